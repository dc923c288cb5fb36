#pragma once

#include "mined/rules/board.h"

namespace mined {

// The greedy ZiNi: an estimate of the clicks that a board needs with flags and chords. It is the figure of
// ms-toollib and of the RAWVF parser.
int zini_of(const Board& board);

}  // namespace mined
