#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "base/clock.h"

namespace base {

// What the interface thread has to do between events: posted calls and timers. It also keeps the threads
// of tasks. Use it through a Scope. It knows no display, and a test gives it a clock of its own.
class Loop {
public:
    using Action = std::function<void()>;

    Loop() = default;
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    virtual ~Loop() = default;

    virtual Milliseconds now() const { return steady_ms(); }
    // Runs `work` on a thread of its own.
    virtual void launch(Action work);
    // Returns whether all those threads have ended.
    bool wait_for_threads(Milliseconds at_most);

    // Any thread may call it.
    void post(Action action);
    // An owner has one timer at a time.
    void set_timer(const void* owner, Milliseconds delay, Action action);
    void clear_timer(const void* owner) { timers_.erase(owner); }
    bool has_timer(const void* owner) const { return timers_.contains(owner); }
    std::optional<Milliseconds> time_to_next_timer() const;

    // Runs what was posted, and the timers that are due. Returns whether there was any.
    bool run_due();
    // Runs the action. Whatever it throws goes to on_error, and the program goes on.
    void guarded(const Action& action) const;

    std::function<void(const std::string& message)> on_error;
    // Called after post(), on the thread that posts.
    Action wake;

private:
    struct Alarm {
        Milliseconds due = 0;
        long long serial = 0;
        Action action;
    };
    using Alarms = std::map<const void*, Alarm>;

    Alarms::const_iterator next_alarm() const;

    Alarms timers_;
    long long timers_set_ = 0;
    std::mutex mutex_;
    std::vector<Action> posted_;
    std::condition_variable thread_ended_;
    int busy_threads_ = 0;
    std::list<std::jthread> threads_;
};

}  // namespace base
