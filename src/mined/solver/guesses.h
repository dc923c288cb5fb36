#pragma once

#include "mined/rules/replay.h"
#include "mined/solver/odds.h"

namespace mined {

struct Guess {
    std::size_t event = 0;  // its index in the replay
    Square square;
    bool forced = false;

    bool operator==(const Guess&) const = default;
};

// Each click of a replay that uncovered a square not proved safe. One that the solver cannot judge within
// a tenth of its usual budget is left out.
std::vector<Guess> guesses_in(const Replay& replay, const std::stop_token& stop = {});

}  // namespace mined
