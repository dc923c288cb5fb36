#pragma once

#include <vector>

#include "klondike/solver/shape.h"

// From the steps that the search has found to the moves that a player makes.
namespace klondike {

// Drops each trip of a card to its foundation and back that the win can do without.
void drop_detours(const ShapeRules& rules, std::vector<Step>& steps);

// The real moves for the steps: with the draws, the flips and the shifts between twins put back.
std::vector<Move> moves_for(Position position, const std::vector<Step>& steps);

}  // namespace klondike
