#include "chess/play/speech.h"

#include "chess/play/chess_run.h"
#include "chess/rules/piece_words.h"
#include "support/announcements.h"

namespace chess {
namespace {

TEST(Speech, TellsEachKindOfMove) {
    const std::pair<const char*, const char*> games[] = {
        {"e4", "White pawn from e2 to e4."},
        {"e4 d5 Bb5+", "White bishop from f1 to b5. Check!"},
        {"e4 d5 exd5 Qxd5", "Black queen from d8 captures the pawn on d5."},
        {"e4 a6 e5 d5 exd6", "White pawn from e5 captures en passant on d6."},
        {"[FEN \"r3k3/8/8/8/8/8/8/4K3 b q\"] O-O-O", "Black castles queenside."},
        {"[FEN \"7k/P7/8/8/8/8/8/4K3 w\"] a8=R", "White pawn from a7 to a8. Promoted: White rook. Check!"},
        {"e4 --", "Black passes."},
        {"f3 e5 g4 Qh4#", "Black queen from d8 to h4. Checkmate. Black wins."}};
    for (const auto& [pgn, words] : games) {
        const Game game = parse_pgn(pgn);
        EXPECT_EQ(ply_words(game, game.length()), words);
    }
}

TEST(Speech, ReadsTheRecordWithItsNotesUnlessTheyAreHidden) {
    const Game game = parse_pgn("1. e4! {Best by test.} (1. d4) e5");
    EXPECT_EQ(record_words(game, 0), "Start of the game.");
    EXPECT_EQ(record_words(game, 1),
              "Move 1: White pawn from e2 to e4. Good move. Best by test. It has a variation.");
    EXPECT_EQ(record_words(game, 1, Notes::hidden), "Move 1: White pawn from e2 to e4.");
}

TEST(Speech, SaysWhereThePiecesStand) {
    EXPECT_EQ(army_words(parse_fen("4k3/8/8/8/8/P7/1P6/R3K2R w"), white),
              "White: King on e1. Rooks on a1 and h1. Pawns on a3 and b2.");
}

TEST(Speech, AnnouncesBothSidesMovesUndoAndTheResult) {
    const test::TempFolder home;
    ChessRun run(home);
    test::Announcements heard;
    run.moves("e4");
    run.rest();
    EXPECT_THAT(heard.take(),
                testing::ElementsAre("White pawn from e2 to e4.", ply_words(run.play.game(), 2)));
    take_back(run.play);
    EXPECT_THAT(heard.take(), testing::ElementsAre("Undone.", "Start of the game."));
    end_game(run.play, {Result::black_wins, Cause::resignation});
    EXPECT_THAT(heard.take(), testing::ElementsAre("White resigns. Black wins."));
}

}  // namespace
}  // namespace chess
