#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "klondike/rules/game.h"

namespace klondike {

// "7H", "TS".
std::string card_text(Card card);
// In any letter case.
std::optional<Card> parse_card(std::string_view text);

// "D", "7H>3", "7H>F", and "T3" for turning the top card of column 3.
std::string move_text(const Move& move);
// The same, but naming the foundation too: "AH>F2".
std::string exact_move_text(const Move& move);
// Either form, in any letter case. Nothing unless the position allows the move.
std::optional<Move> parse_move(const Position& position, std::string_view text);

// The stock in drawing order, then a line for each column; <7H> is face down.
std::string layout_text(const Position& position);

// "135"; "-$37" for Vegas.
std::string score_text(Scoring scoring, long long score);

}  // namespace klondike
