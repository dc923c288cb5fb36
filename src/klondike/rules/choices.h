#pragma once

#include "klondike/rules/position.h"

// The choices that a practised player makes without thinking. They look at no hidden card.
namespace klondike {

// Whether no column can have a use for the card any more: every card that could lie on it is on a foundation.
bool is_spare(const Position& position, Card card);
// Whether playing the top card of the waste changes which cards the next pass shows.
bool shifts_next_pass(const Position& position);
// The moves to a foundation that cannot lose the game.
std::vector<Move> safe_moves_home(const Position& position);

// To its foundation, or else to a column. A king that starts a column stays there, as does a card on a
// foundation.
std::optional<Move> best_move(const Position& position, Card card);

}  // namespace klondike
