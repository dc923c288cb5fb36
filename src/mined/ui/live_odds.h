#pragma once

#include "mined/rules/field.h"
#include "mined/solver/odds.h"
#include "pm/core/program.h"

namespace mined {

// The odds over a field that changes. They are worked out off the interface thread.
class LiveOdds {
public:
    bool is_on() const { return on_; }
    void set_on(bool on, const Field& field);
    void follow(const Field& field);
    // Null while there are none to show.
    const Odds* get() const { return odds_ ? &*odds_ : nullptr; }

private:
    bool on_ = false;
    Position asked_for_;
    std::optional<Odds> odds_;
    base::Task reckoning_{base::Scope(pm::program().loop)};
    base::Timer expiry_{base::Scope(pm::program().loop), [this] { odds_.reset(); }};
};

}  // namespace mined
