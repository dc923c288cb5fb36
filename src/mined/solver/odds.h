#pragma once

#include <string>
#include <vector>

#include "base/budget.h"
#include "mined/rules/position.h"

// All of the solver's functions share no state, so any thread may call them. Those that take a Position
// throw a base::Error if no board fits it, which cannot happen in a real game. They ignore flags as evidence.
namespace mined {

struct Odds {
    Size size;
    std::vector<double> risks;  // row by row
    // If not, the budget ran out, and the risks between 0 and 1 are estimates.
    bool exact = true;

    bool operator==(const Odds&) const = default;

    // The chance of a mine: exactly 0 or 1 only where that is proved, and 0 on uncovered squares.
    double risk(Square square) const { return risks[size.index(square)]; }
};

// Without the total of mines, only risks of 0 and 1 mean anything.
Odds odds_of(const Position& position, base::Budget budget = {}, bool uses_total = true);

// A whole percentage that is 0 or 100 only for a certainty.
int risk_percent(double risk);

enum class Precision : std::uint8_t { exact, estimated };
// "12%", "about 12%" for an estimate, and "under 1%" where a whole number would claim a certainty.
std::string risk_text(double risk, Precision precision = Precision::exact);

}  // namespace mined
