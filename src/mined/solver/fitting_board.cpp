#include "mined/solver/fitting_board.h"

#include "base/error.h"
#include "base/index.h"
#include "base/words.h"
#include "mined/solver/analysis.h"

namespace mined {
namespace {

using solver::Cell;
using solver::Grid;
using solver::Outcome;

Board with_the_rest_at_random(const Grid& grid, base::Rng& rng) {
    Board board(grid.size().width, grid.size().height);
    for (Cell cell = 0; cell < grid.end(); ++cell) {
        if (grid.state(cell) == Grid::State::mine) board.set_mine(grid.square(cell));
    }
    std::vector<Cell> free = grid.unknown_cells();
    rng.shuffle(free);
    for (int mine = 0; grid.uses_total() && mine < grid.mines_left(); ++mine)
        board.set_mine(grid.square(base::nth(free, mine)));
    return board;
}

}  // namespace

Board fitting_board(const Position& position, base::Rng& rng, const std::stop_token& stop) {
    base::Budget budget{stop};
    return fitting_board(solver::analyse(position, budget).grid, rng, stop);
}

// One cell beside a number is decided at a time, by its odds. Exact odds never lead to a dead end. Estimates
// may, so there the other choice is kept to come back to.
Board fitting_board(Grid known, base::Rng& rng, const std::stop_token& stop) {
    constexpr std::int64_t steps_a_choice = base::Budget::usual_steps / 30;
    base::Budget whole{stop, 10 * base::Budget::usual_steps};
    base::Budget first{stop};
    solver::Analysis analysis(std::move(known));
    analysis.reckon(first);
    Grid& grid = analysis.grid;
    std::vector<Grid> other_choices;
    while (analysis.outcome != Outcome::impossible || !other_choices.empty()) {
        if (analysis.outcome == Outcome::impossible) {
            grid = std::move(other_choices.back());
            other_choices.pop_back();
        } else if (const std::vector<solver::Rule> rules = grid.rules(); rules.empty()) {
            return with_the_rest_at_random(grid, rng);
        } else {
            constexpr int fineness = 1 << 30;
            const Cell cell = *rules.front().begin();
            const bool exact = analysis.outcome == Outcome::counted;
            const bool mine = analysis.risk(cell) * fineness > (exact ? rng.below(fineness) : fineness / 2);
            if (!exact) other_choices.emplace_back(grid).settle(cell, !mine);
            grid.settle(cell, mine);
        }
        base::Budget budget{stop, steps_a_choice};
        analysis.reckon(budget);
        if (!whole.spend(steps_a_choice - budget.steps + std::int64_t{100} * grid.end()))
            throw base::Error(tr("the position is too complex to find a layout that fits it"));
    }
    throw base::Error(tr("impossible position: no layout fits its numbers"));
}

}  // namespace mined
