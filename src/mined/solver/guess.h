#pragma once

#include "mined/solver/analysis.h"

namespace mined::solver {

// The unknown cell that gives the best chance of winning, for an analysis that has unknown cells and has
// proved none safe. It depends on the position alone, not on the moves that led there.
Cell choose_guess(Analysis& analysis, base::Budget& budget);

}  // namespace mined::solver
