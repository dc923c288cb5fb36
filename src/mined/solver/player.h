#pragma once

#include <functional>
#include <optional>

#include "base/budget.h"
#include "mined/rules/field.h"

namespace mined {

// The square that autoplay uncovers next: one that is proved safe, or else its best guess. Nothing if only
// mines are left.
std::optional<Square> next_square(const Position& position, const base::Budget& budget = {});

// The same play, to be watched: it also flags the mines that it proves and takes a flag off a square before
// uncovering it, and it works outwards from `last`, the square of its move before. Nothing if all is done.
std::optional<Move> next_move(const Position& position, Square last, const base::Budget& budget = {});

// Autoplay starts in this corner.
constexpr Square autoplay_start{0, 0};

// Plays a whole game as next_square() would, but much faster. The board only tells it the numbers of the
// squares that it uncovers. `on_stuck` sees each position that one or two numbers take no further.
bool autoplay_wins(const Board& board, const std::function<void(const Position&)>& on_stuck = {});

}  // namespace mined
