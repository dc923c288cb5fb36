#include "pm/timer.h"

#include <FL/Fl.H>

#include "pm/application.h"

namespace pm {

void Timer::start(long long milliseconds) {
    stop();
    running_ = true;
    Fl::add_timeout(static_cast<double>(milliseconds) / 1000, fire, this);
}

void Timer::stop() {
    running_ = false;
    Fl::remove_timeout(fire, this);
}

void Timer::fire(void* timer) {
    auto& self = *static_cast<Timer*>(timer);
    self.running_ = false;
    const auto action = self.action_;  // The action may destroy its timer.
    app().guarded(action);
}

}  // namespace pm
