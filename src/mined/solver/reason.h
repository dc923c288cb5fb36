#pragma once

#include <string>
#include <vector>

#include "base/budget.h"
#include "mined/rules/position.h"

namespace mined {

// Why a square is safe or a mine, step by step, for a learner. Unlike a hint it builds on the flags.
struct Reason {
    std::string text;                // It calls the square "this square".
    std::vector<Square> numbers{};   // to be lit
    std::vector<Square> lettered{};  // to be shown as A, B and so on
    int effort = 0;                  // for choosing the plainest of several
};

// The least effort of a chain that is too long to be told step by step.
constexpr int untold_effort = 100;

// For a square that can be proved so, in a position whose flags all can be.
Reason reason_for(const Position& position, Square square, bool mine, const base::Budget& budget = {});

}  // namespace mined
