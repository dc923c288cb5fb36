#pragma once

#include <vector>

#include "mined/solver/exact_odds.h"
#include "mined/solver/grid.h"

namespace mined::solver {

// A grid and the odds of its unknown cells.
struct Analysis {
    explicit Analysis(Grid known) : grid(std::move(known)), exact_odds(grid.end()), risks(grid.end()) {}

    // Settles every cell that can be proved, and works out the risks of the others: estimates, if the
    // outcome is `too_hard`.
    Outcome reckon(base::Budget& budget);

    double risk(Cell cell) const {
        return grid.is_unknown(cell) ? risks[cell] : grid.state(cell) == Grid::State::mine ? 1 : 0;
    }
    // The first of the unknown cells with the least risk, or no_cell.
    Cell safest() const;

    Grid grid;
    ExactOdds exact_odds;
    std::vector<double> risks;  // by cell
    Outcome outcome = Outcome::too_hard;
    // Whether the exact odds still count cells that it has proved since.
    bool stale = false;
};

// Has reckoned already. Throws a base::Error that says why, if no board fits the position. Without the total
// of mines, only risks of 0 and 1 mean anything.
Analysis analyse(const Position& position, base::Budget& budget, bool uses_total = true);

}  // namespace mined::solver
