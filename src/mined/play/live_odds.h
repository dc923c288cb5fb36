#pragma once

#include "base/scope.h"
#include "mined/rules/field.h"
#include "mined/solver/odds.h"

namespace mined {

// The odds over a field that changes. They are worked out off the interface thread.
class LiveOdds {
public:
    explicit LiveOdds(const base::Scope& scope)
        : reckoning_(scope), expiry_(scope, [this] { odds_.reset(); }) {}

    bool is_on() const { return on_; }
    void set_on(bool on, const Field& field);
    void follow(const Field& field);
    // Null while there are none to show.
    const Odds* get() const { return odds_ ? &*odds_ : nullptr; }

private:
    bool on_ = false;
    Position asked_for_;
    std::optional<Odds> odds_;
    base::Task reckoning_;
    base::Timer expiry_;
};

}  // namespace mined
