#pragma once

#include "base/budget.h"
#include "mined/rules/board.h"
#include "mined/rules/position.h"

namespace mined {

// A layout that fits every number and the total of mines. All such are equally likely, unless the position is
// too tangled to count. Throws a base::Error if there is none, or if none turns up in a few seconds.
Board fitting_board(const Position& position, base::Rng& rng, const std::stop_token& stop = {});

}  // namespace mined
