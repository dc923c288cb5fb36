#pragma once

#include <string>

#include "chess/rules/position.h"

namespace chess {

// "White knight on f3".
std::string piece_heading(const Position& position, Square square);

// "White knight from g1 to f3." It does not mention check.
std::string move_words(const Position& position, Move move);
// "It can move to e3 or e4."
std::string moves_in_words(const Position& now, Square square);
// "White: King on g1. Rooks on a1 and f1."
std::string army_words(const Position& position, Side side);

// For F1: a line that names the piece on that square, then lines on its moves, on what it attacks, and on
// what attacks, guards or pins it. They judge no move. "" for an empty square.
std::string piece_words(const Position& position, Square square);

}  // namespace chess
