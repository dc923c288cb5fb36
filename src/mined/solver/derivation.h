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

    bool is_pair() const { return other.number != no_cell; }
};

constexpr int most_steps = 6;

enum class Means : std::uint8_t { single_numbers, pairs_too };

// Only the steps that lead from `known` to the cell, by those numbers alone. None if they do not get there.
std::vector<Deduction> derive(const Grid& known, const std::vector<Rule>& numbers, Cell cell, Means means);

// The same from a supposition about one cell, to a number that cannot be met.
std::vector<Deduction> refute(const Grid& known, const std::vector<Rule>& numbers, const Rule& supposed);

// Whether there are steps, and few enough to read. More are harder to follow than the numbers themselves.
bool is_short(const std::vector<Deduction>& steps, const Position& position, const Grid& known, Cell subject);

}  // namespace mined::solver
