#pragma once

#include "chess/engine/review.h"

// A review is kept in the game itself, as PGN notes that other programs read too.
namespace chess {

// As "[%eval]" has it: "0.35", or "#-2" if Black mates in two.
std::string evaluation_text(int score);

// Gives the main line its evaluations, signs, sentences and better lines, as far as it still has these moves.
// They replace those of an earlier review, but no annotator's.
void annotate(Game& game, const std::vector<ReviewedMove>& moves);

// The sentences that a review wrote into a move's comment. Files always have them in English.
struct ReviewWords {
    std::string stored;
    std::string shown;  // in the player's language

    // These exchange the one form for the other, wherever it stands whole in the text.
    std::string as_shown(std::string text) const;
    std::string as_stored(std::string text) const;
};
ReviewWords review_words(std::string_view remarks, const Position& before);

// These read a move's remarks, ours or another program's. The score is for White.
std::optional<int> score_in(std::string_view remarks);
Verdict verdict_in(std::string_view remarks);
// The move that our review has put in its place, in coordinates, or "".
std::string better_move_in(std::string_view remarks);

}  // namespace chess
