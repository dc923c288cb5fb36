#pragma once

#include "base/budget.h"
#include "mined/rules/board.h"
#include "mined/solver/grid.h"

namespace mined {

// A layout that fits every number and the total of mines. All such are equally likely, unless the position is
// too tangled to count. Throws a base::Error if there is none, or if none turns up in a few seconds.
Board fitting_board(const Position& position, base::Rng& rng, const std::stop_token& stop = {});
// The same, with what is settled there. If it does not use the total, only cells beside numbers get mines.
Board fitting_board(solver::Grid known, base::Rng& rng, const std::stop_token& stop = {});

}  // namespace mined
