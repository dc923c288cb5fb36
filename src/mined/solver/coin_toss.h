#pragma once

#include <vector>

#include "mined/solver/analysis.h"

namespace mined::solver {

// A coin toss is two layouts that no number can ever tell apart, so half such games are lost whenever it is
// taken. Taking it early costs nothing more, and may show something.
struct CoinTosses {
    // A cell that is a mine only as one side of a coin toss. No guess is better.
    Cell unavoidable = no_cell;
    // By cell: the chance that it is in a coin toss, or is one of the mines that wall one in.
    std::vector<double> chances;
};

CoinTosses find_coin_tosses(Analysis& analysis, base::Budget& budget);

}  // namespace mined::solver
