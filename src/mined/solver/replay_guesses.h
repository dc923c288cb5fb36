#pragma once

#include "base/budget.h"
#include "mined/rules/position.h"
#include "mined/rules/replay.h"

// Finds where a player guessed.
namespace mined {

enum class MoveClass : std::uint8_t {
    proved_safe,     // or the first square of a game
    needless_guess,  // a safe square could be proved, or this one was provably a mine
    forced_guess,
    undecided,  // past the budget
};

// For a move that uncovers those squares: Field::targets(). Most moves take microseconds.
MoveClass classify_move(const Position& before, const std::vector<Square>& uncovered,
                        base::Budget budget = {});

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
