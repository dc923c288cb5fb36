#pragma once

#include <string>

#include "klondike/rules/position.h"

// Sentences about the position. They tell only what the player can see.
namespace klondike {

// For F1: a heading that names the card or the empty pile at that place, then lines on where the card can go
// or what it needs.
std::string card_words(const Position& position, Place place);

// For a face-up card that has no best_move().
std::string why_card_stays(const Position& position, Card card);
// For a position that allows no draw.
std::string why_no_draw(const Position& position);

// "Move the 7 of hearts onto the 8 of clubs."
std::string move_in_words(const Position& position, const Move& move);

}  // namespace klondike
