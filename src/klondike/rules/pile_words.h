#pragma once

#include <string>

#include "klondike/rules/position.h"

// What a screen reader says of the table. It tells only what a sighted player can see.
namespace klondike {

// "Column 3".
std::string pile_label(PileId pile);
// The index of the lowest card that shows, face up or face down. The others are hidden under it.
int first_in_view(const Position& position, PileId pile);
// "7 of hearts, Column 3".
std::string place_words(const Position& position, Place place);

enum class Detail { brief, every_card };
// "Column 3: 9 of clubs to 7 of spades, 2 face down."
std::string pile_words(const Position& position, PileId pile, Detail detail = Detail::brief);
// Every pile, briefly.
std::string table_words(const Position& position);

}  // namespace klondike
