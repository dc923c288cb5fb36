#include "chess/rules/names.h"

#include "base/words.h"

namespace chess {

std::string side_name(Side side) {
    return side == white ? tr_in("chess side", "White") : tr_in("chess side", "Black");
}

std::string piece_name(Piece piece) {
    constexpr const char* names[2][6] = {
        {tr_later("White pawn"), tr_later("White knight"), tr_later("White bishop"), tr_later("White rook"),
         tr_later("White queen"), tr_later("White king")},
        {tr_later("Black pawn"), tr_later("Black knight"), tr_later("Black bishop"), tr_later("Black rook"),
         tr_later("Black queen"), tr_later("Black king")}};
    return tr(names[piece.side][piece.kind]);
}

std::string the_piece(Kind kind, Case form) {
    // Translators: The "subject" forms (nominative) fill the place {subject} in other texts, and the "object"
    // forms (accusative) fill {object}. Neither should start a sentence.
    const std::string names[2][6] = {
        {tr_in("subject", "the pawn"), tr_in("subject", "the knight"), tr_in("subject", "the bishop"),
         tr_in("subject", "the rook"), tr_in("subject", "the queen"), tr_in("subject", "the king")},
        {tr_in("object", "the pawn"), tr_in("object", "the knight"), tr_in("object", "the bishop"),
         tr_in("object", "the rook"), tr_in("object", "the queen"), tr_in("object", "the king")}};
    return names[static_cast<int>(form)][kind];
}

std::string piece_on(const Position& position, Square square, Case form) {
    // Translators: As in "the bishop on c4". The whole fills a place {subject} or {object}.
    return tr("{piece} on {square}",
              {{"piece", the_piece(position.kind_at(square), form)}, {"square", square_name(square)}});
}

}  // namespace chess
