#pragma once

#include <string>

#include "chess/rules/position.h"

namespace chess {

// For F1: a line that names the piece on that square, then lines on its moves, on what it attacks, and on
// what attacks, guards or pins it. They judge no move. "" for an empty square.
std::string piece_words(const Position& position, Square square);

}  // namespace chess
