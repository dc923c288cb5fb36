#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "base/clock.h"
#include "chess/rules/types.h"

namespace chess {

using base::Milliseconds;

// A chess clock. It is told the time, and at most one of its two faces runs.
class Clocks {
public:
    Clocks(Milliseconds white_left, Milliseconds black_left, Milliseconds increment)
        : left_{white_left, black_left}, increment_(increment) {}

    Milliseconds left(Side side, Milliseconds now) const {
        return std::max<Milliseconds>(0, left_[side] - (running_ == side ? now - since_ : 0));
    }
    Milliseconds increment() const { return increment_; }
    std::optional<Side> running() const { return running_; }

    // Nothing stops both faces.
    void run(std::optional<Side> side, Milliseconds now) {
        left_ = {left(white, now), left(black, now)};
        running_ = side;
        since_ = now;
    }
    void add_increment(Side side) { left_[side] += increment_; }

private:
    std::array<Milliseconds, 2> left_;
    Milliseconds increment_;
    std::optional<Side> running_;
    Milliseconds since_ = 0;
};

}  // namespace chess
