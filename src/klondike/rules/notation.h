#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "klondike/rules/position.h"

namespace klondike {

// "D", "7H>3", "7H>F", and "T3" for turning the top card of column 3.
std::string move_text(const Move& move);
// The same, but naming the foundation too: "AH>F2".
std::string exact_move_text(const Move& move);
// Either form, in any letter case. Nothing unless the position allows the move.
std::optional<Move> parse_move(const Position& position, std::string_view text);

// "Move the 7 of hearts onto the 8 of clubs."
std::string move_in_words(const Position& position, const Move& move);

// The stock in drawing order, then a line for each column; <7H> is face down.
std::string layout_text(const Position& position);

}  // namespace klondike
