#pragma once

#include <functional>

namespace pm {

// Calls a function once, some time after start(). Destroying the timer cancels that.
class Timer {
public:
    explicit Timer(std::function<void()> action) : action_(std::move(action)) {}
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer() { stop(); }

    // Starts afresh if it is running.
    void start(long long milliseconds);
    void stop();
    bool running() const { return running_; }

private:
    static void fire(void* timer);

    std::function<void()> action_;
    bool running_ = false;
};

}  // namespace pm
