#pragma once

#include "chess/rules/position.h"

namespace chess {

// In hundredths of a pawn, by Kind.
constexpr int piece_values[] = {100, 325, 335, 500, 975, 0, 0};

// How good the position is for the side to move, without looking ahead.
int evaluate(const Position& position);

// The material that a move wins if both sides go on capturing on its square for as long as that pays.
int exchange_value(const Position& position, Move move);

}  // namespace chess
