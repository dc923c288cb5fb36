#include "base/loop.h"

#include <algorithm>
#include <utility>

#include "base/error.h"

namespace base {

void Loop::launch(Action work) {
    std::list<std::jthread> one(1);
    const std::lock_guard lock(mutex_);
    one.front() = std::jthread([this, thread = one.begin(), work = std::move(work)]() mutable {
        std::exchange(work, nullptr)();
        post([this, thread] { threads_.erase(thread); });
        const std::lock_guard counting(mutex_);
        --busy_threads_;
        thread_ended_.notify_all();
    });
    ++busy_threads_;
    threads_.splice(threads_.end(), one);
}

bool Loop::wait_for_threads(Milliseconds at_most) {
    std::unique_lock lock(mutex_);
    return thread_ended_.wait_for(lock, std::chrono::milliseconds(at_most),
                                  [this] { return busy_threads_ == 0; });
}

void Loop::post(Action action) {
    const std::lock_guard lock(mutex_);
    posted_.push_back(std::move(action));
    if (wake) wake();
}

void Loop::set_timer(const void* owner, Milliseconds delay, Action action) {
    timers_[owner] = {now() + delay, ++timers_set_, std::move(action)};
}

Loop::Alarms::const_iterator Loop::next_alarm() const {
    return std::ranges::min_element(
        timers_, {}, [](const auto& timer) { return std::pair(timer.second.due, timer.second.serial); });
}

std::optional<Milliseconds> Loop::time_to_next_timer() const {
    if (timers_.empty()) return std::nullopt;
    return std::max<Milliseconds>(0, next_alarm()->second.due - now());
}

bool Loop::run_due() {
    std::vector<Action> actions;
    {
        const std::lock_guard lock(mutex_);
        actions.swap(posted_);
    }
    for (const Action& action : actions) guarded(action);
    bool ran = !actions.empty();
    // A timer that starts itself again waits for the next round, so that events get their turn.
    const long long newest = timers_set_;
    while (time_to_next_timer() == 0 && next_alarm()->second.serial <= newest) {
        guarded(timers_.extract(next_alarm()).mapped().action);
        ran = true;
    }
    return ran;
}

void Loop::guarded(const Action& action) const {
    try {
        action();
    } catch (...) {
        on_error(present_error_text());
    }
}

}  // namespace base
