#include "chess/rules/piece_words.h"

#include "chess/core/helpers.h"

namespace chess {
namespace {

std::string words_on(const char* square, const char* fen) {
    return piece_words(parse_fen(fen), parse_square(square).value_or(0));
}

TEST(PieceWords, NameItsMovesWhatItAttacksAndWhatAttacksOrGuardsIt) {
    EXPECT_EQ(words_on("f3", "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"),
              "White knight on f3\n"
              "It can move to g1, d4, h4 or g5. It can capture the pawn on e5.\n"
              "It attacks the pawn on e5. It protects the pawn on d2 and the pawn on h2.\n"
              "Nothing attacks it. It is protected by the queen on d1 and the pawn on g2.");
    EXPECT_EQ(piece_words(Position(), square_at(4, 4)), "");
    EXPECT_THAT(piece_words(Position(), square_at(4, 6)),
                HasSubstr("Suppose it is Black's move. It can move to e5 or e6."));
}

TEST(PieceWords, TellOfPinsButNotOfALesserPieceBehind) {
    const std::string to_king = words_on("c3", "4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1");
    EXPECT_THAT(to_king, HasSubstr("It cannot move now."));
    EXPECT_THAT(to_king,
                HasSubstr("the bishop on b4 would attack the king on e1. The rules do not allow that."));
    EXPECT_THAT(words_on("c3", "k7/8/8/8/1b6/2N5/8/4Q2K w - - 0 1"),
                testing::EndsWith("would attack the queen on e1."));
    EXPECT_THAT(words_on("c3", "4k3/8/8/8/1b6/2N5/3P4/4K3 w - - 0 1"), Not(HasSubstr("pinned")));
}

TEST(PieceWords, KnowTheSpecialMovesAndCheck) {
    EXPECT_THAT(words_on("e1", busy_fen), HasSubstr("castle kingside"));
    EXPECT_THAT(words_on("e5", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"), HasSubstr("capture en passant on d6"));
    EXPECT_THAT(words_on("a7", "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"),
                HasSubstr("move to a8. It will then be promoted."));
    const char* check = "4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1";
    EXPECT_THAT(words_on("e1", check), HasSubstr("It is in check from the rook on e8."));
    EXPECT_THAT(words_on("a2", check), HasSubstr("It has no move that ends the check."));
    EXPECT_THAT(words_on("e8", check), HasSubstr("White must first get out of check."));
}

TEST(PieceWords, CountACaptureEnPassantAsAnAttack) {
    const char* just_passed = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2";
    EXPECT_THAT(words_on("e5", just_passed), HasSubstr("It attacks the pawn on d5."));
    EXPECT_THAT(words_on("d5", just_passed), HasSubstr("It is attacked by the pawn on e5."));
    EXPECT_THAT(words_on("d5", "4k3/8/8/3pP3/8/8/8/4K3 w - - 0 2"), HasSubstr("Nothing attacks it."));
}

TEST(PieceWords, ListJustTheLegalMovesOfAnyPiece) {
    test::check_property([] {
        const Position position = pick_game().position();
        const MoveList moves = legal_moves(position);
        for (Squares movers = position.of(position.turn()) & ~position.of(king); movers != 0;) {
            const Square from = take_first(movers);
            const std::string words = piece_words(position, from);
            const std::string_view line = base::split(words, '\n').at(1);
            for (Square to = 0; to < 64; ++to) {
                RC_ASSERT((line.find(square_name(to)) != line.npos) ==
                          (moves.contains({from, to}) || moves.contains({from, to, queen})));
            }
        }
    });
}

}  // namespace
}  // namespace chess
