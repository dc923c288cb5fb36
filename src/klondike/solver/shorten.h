#pragma once

#include <vector>

#include "klondike/solver/solver.h"

namespace klondike {

// Another win from that position, with as few draws as some short searches find. The solver counts any card
// of the stock as one step away, so its own win may go round the stock for every card.
std::vector<Move> shortened(const Position& start, std::vector<Move> win, const std::stop_token& stop);

}  // namespace klondike
