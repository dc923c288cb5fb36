#pragma once

#include "klondike/rules/position.h"

// The choices that a practised player makes without thinking. They look at no hidden card.
namespace klondike {

// Whether no column can have a use for the card any more: all that could lie on it is home.
bool is_spare(const Position& position, Card card);
// Whether playing the top card of the waste changes which cards the next pass shows.
bool shifts_next_pass(const Position& position);
// The moves home that cannot cost the game.
std::vector<Move> safe_moves_home(const Position& position);

// Home, or else to a column. A king that has a column to itself stays there, as does a card that is home.
std::optional<Move> best_move(const Position& position, Card card);

}  // namespace klondike
