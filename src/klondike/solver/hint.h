#pragma once

#include <string>

#include "klondike/solver/advice.h"

namespace klondike {

struct Hint {
    Advice advice;             // Its plan starts with the move.
    std::optional<Move> move;  // nothing if no move is left
    std::string reason;
};

// The first of the moves that a person would make that is found to keep the game winnable, or else the next
// move of a win. Hand it the plan of the last hint: then hint after hint wins.
Hint find_hint(const Position& position, const Plan& known, const base::Budget& budget);

}  // namespace klondike
