#include "base/scope.h"

#include <utility>

#include "base/storage.h"

namespace base {

void Scope::post(Loop::Action action) const {
    loop_->post([scope = *this, action = std::move(action)] {
        if (!scope.has_ended()) action();
    });
}

void Timer::start(Milliseconds delay) {
    // Copies, because the action may destroy its timer.
    scope_.loop_->set_timer(this, delay, [scope = scope_, action = action_] {
        if (!scope.has_ended()) action();
    });
}

void Task::launch(Storage* storage, Job job) {
    cancel();
    if (scope_.has_ended()) return;
    std::stop_source source;
    auto work = [this, scope = scope_, job = std::move(job), stop = source.get_token()] {
        if (stop.stop_requested()) return;
        Loop::Action done;
        try {
            done = job(stop);
        } catch (...) {
            done = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        scope.post([this, stop, done = std::move(done)] {
            if (stop.stop_requested()) return;  // The task may be gone.
            source_ = std::stop_source(std::nostopstate);
            done();
        });
    };
    storage != nullptr ? storage->later("", std::move(work)) : scope_.loop_->launch(std::move(work));
    source_ = source;
}

void Task::cancel() {
    std::exchange(source_, std::stop_source(std::nostopstate)).request_stop();
}

}  // namespace base
