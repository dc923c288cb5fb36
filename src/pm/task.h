#pragma once

#include <functional>
#include <memory>
#include <stop_token>

namespace pm {

// Runs the action on the interface thread, after the event in hand. Any thread may call it.
void post(std::function<void()> action);

// Work off the interface thread, one piece at a time. Nothing here waits for it.
class Task {
public:
    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() { cancel(); }

    // Cancels the work before. `work(std::stop_token)` must own what it reads; `done(result)` runs on the
    // interface thread, unless the task is cancelled first. An exception from either is shown as a message.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const std::stop_token& stop) mutable {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            return std::function<void()>([result, done]() mutable { done(std::move(*result)); });
        });
    }
    void cancel();
    bool running() const { return source_.stop_possible(); }

private:
    using Job = std::function<std::function<void()>(const std::stop_token&)>;

    void launch(Job job);

    std::stop_source source_{std::nostopstate};
};

// For the application: `on_signal` runs on the interface thread after SIGTERM, SIGINT or SIGHUP.
void start_posting(std::function<void()> on_signal);
// Stops every task and waits for its thread.
void finish_tasks();

}  // namespace pm
