#pragma once

#include <memory>
#include <stop_token>

#include "base/loop.h"

// The one rule of lifetime: whatever is to happen later belongs to a scope, and never happens once that has
// ended. Each window has a scope, which ends as the window closes.
namespace base {

class Storage;

// A copy stands for the same scope.
class Scope {
public:
    explicit Scope(Loop& loop) : loop_(&loop) {}

    Milliseconds now() const { return loop_->now(); }
    // Runs the action on the interface thread, after the event in hand. Any thread may call it.
    void post(Loop::Action action) const;

    void end() { life_.request_stop(); }
    bool has_ended() const { return life_.stop_requested(); }

private:
    friend class Task;
    friend class Timer;

    Loop* loop_;
    std::stop_source life_;
};

// Calls a function once, some time after start().
class Timer {
public:
    // With no action it only wakes the program, whose controls then read the time.
    explicit Timer(
        Scope scope, Loop::Action action = [] {})
        : scope_(std::move(scope)), action_(std::move(action)) {}
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer() { stop(); }

    // Starts afresh if it is running.
    void start(Milliseconds delay);
    void stop() { scope_.loop_->clear_timer(this); }
    bool running() const { return !scope_.has_ended() && scope_.loop_->has_timer(this); }

private:
    Scope scope_;
    Loop::Action action_;
};

// Reads or writes a file off the interface thread, and returns what is then left to do on it.
using FileWork = std::function<Loop::Action(const std::string& path)>;

// A question that is answered off the interface thread, one at a time. Nothing waits for it.
class Task {
public:
    explicit Task(Scope scope) : scope_(std::move(scope)) {}
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() { cancel(); }

    // Cancels the work before. `work(std::stop_token)` must own what it reads; `done(result)` runs on the
    // interface thread, unless the task is cancelled first. An exception from either is shown as a message.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch(nullptr, job_of(std::move(work), std::move(done)));
    }
    // The same on the storage thread, so that `work` reads what was saved before it. Keep it short.
    template <typename Work, typename Done>
    void start_after_writes(Storage& storage, Work work, Done done) {
        launch(&storage, job_of(std::move(work), std::move(done)));
    }

    void start_on_file(const FileWork& work, const std::string& path) {
        launch(nullptr, [work, path](const std::stop_token&) { return work(path); });
    }

    void cancel();
    bool running() const { return source_.stop_possible(); }

private:
    // Does the work, and returns what is left for the interface thread.
    using Job = std::function<Loop::Action(const std::stop_token&)>;

    template <typename Work, typename Done>
    static Job job_of(Work work, Done done) {
        return [work = std::move(work), done = std::move(done)](const std::stop_token& stop) mutable {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            return Loop::Action([result, done]() mutable { done(std::move(*result)); });
        };
    }
    void launch(Storage* storage, Job job);

    Scope scope_;
    std::stop_source source_{std::nostopstate};
    std::stop_callback<Loop::Action> on_scope_end_{scope_.life_.get_token(), [this] { cancel(); }};
};

}  // namespace base
