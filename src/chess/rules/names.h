#pragma once

#include <string>

#include "chess/rules/position.h"

// The names of sides and pieces in the player's language. They are never stored. A sentence about a side has
// one text for White and one for Black, because in many languages the rest of it changes with the side.
namespace chess {

// Labels, which stand alone: "White"; "White knight".
std::string side_name(Side side);
std::string piece_name(Piece piece);

// The form that a name takes within a sentence. The place that it fills is called {subject} or {object}, so
// that a translator knows which form to build the sentence around.
enum class Case { subject, object };

// "the bishop"; "the bishop on c4".
std::string the_piece(Kind kind, Case form);
std::string piece_on(const Position& position, Square square, Case form);

}  // namespace chess
