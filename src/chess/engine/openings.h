#pragma once

#include <vector>

#include "base/rng.h"
#include "chess/rules/game.h"

namespace chess {

// Fifty well-known openings, eight plies each.
const std::vector<Game>& openings();

// A move that one of them plays in the position, or no move.
Move opening_move(const Position& position, base::Rng& rng);

}  // namespace chess
