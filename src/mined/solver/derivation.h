#pragma once

#include <vector>

#include "mined/solver/grid.h"

namespace mined::solver {

// One small step of an argument, as a player would take it.
struct Deduction {
    Rule key;      // the number that decides the cells
    Rule other{};  // a second number, if it takes two
    bool mine = false;
    // None if the numbers cannot be met: `key` then has too few mines, or with `mine` too many.
    std::vector<Cell> cells{};
    std::vector<Cell> given{};  // what it rests on, of the cells that were supposed or deduced before
};

// Only the steps that lead from `known` to the cell, by those numbers alone. None if they do not get there.
std::vector<Deduction> derive(const Grid& known, const std::vector<Cell>& numbers, Cell cell, bool by_pairs);

// The same from supposing the cell to be a mine, or safe, to a number that cannot be met.
std::vector<Deduction> refute(const Grid& known, const std::vector<Cell>& numbers, Cell cell,
                              bool supposed_mine);

}  // namespace mined::solver
