#pragma once

#include "mined/solver/coin_toss.h"

namespace mined::solver {

// The guess whose outcomes are worth the most, weighted by their exact chances. Every candidate is looked at
// one move deep, and ever fewer of the best are followed ever further.
Cell look_ahead(Analysis& analysis, const CoinTosses& tosses, base::Budget& budget);

}  // namespace mined::solver
