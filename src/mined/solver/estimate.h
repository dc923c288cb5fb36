#pragma once

#include <vector>

#include "base/budget.h"
#include "mined/solver/grid.h"

namespace mined::solver {

// Risks by cell for a grid too tangled to count. They prove nothing, so none is 0 or 1.
std::vector<double> estimate_risks(const Grid& grid, const std::stop_token& stop);

}  // namespace mined::solver
