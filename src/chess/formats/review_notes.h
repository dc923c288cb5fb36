#pragma once

#include "chess/engine/review.h"

// A review is kept in the game itself, as PGN notes that other programs read too.
namespace chess {

// As "[%eval]" has it: "0.35", or "#-2" if Black mates in two.
std::string evaluation_text(int score);

// Gives the main line its evaluations, signs, sentences and better lines, as far as it still has these moves.
// They replace those of an earlier review, but no annotator's.
void annotate(Game& game, const std::vector<ReviewedMove>& moves);

// These read a move's remarks, ours or another program's. The score is for White.
std::optional<int> score_in(std::string_view remarks);
Verdict verdict_in(std::string_view remarks);
// The move that our review has put in its place, in coordinates, or "".
std::string better_move_in(std::string_view remarks);

}  // namespace chess
