#pragma once

#include <string>
#include <string_view>

#include "chess/rules/position.h"

namespace chess {

// Standard algebraic notation of a legal move: "Nbd7", "exd8=Q#", "O-O".
// The first form saves time where the position after the move is at hand.
std::string algebraic(const Position& position, Move move, const Position& next);
inline std::string algebraic(const Position& position, Move move) {
    return algebraic(position, move, after(position, move));
}
// "12." or "12...".
std::string move_number_text(const Position& position);

// As UCI writes it: "e2e4", "e7e8q".
std::string coordinates(Move move);
// The legal move that is written so, or no move.
Move from_coordinates(const Position& position, std::string_view text);

// Reads either form as people write it: "0-0", "Ng1-f3", "e8Q", "nf3", "♘f3", with or without "x" and "+".
// Throws an Error that starts with the move and says why it is illegal, ambiguous or no move at all.
Move parse_move(const Position& position, std::string_view text);

}  // namespace chess
