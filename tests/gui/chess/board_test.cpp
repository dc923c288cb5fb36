#include "desk/scheme.h"
#include "gui/chess/chess_window.h"

namespace chess {
namespace {

TEST_F(ChessWindow, MovesBetweenTheMiddlesOfSquaresAndCastlesOnTheRook) {
    desktop.drag(at("e2"), at("e3"));
    desktop.drag(at("e7", 0.3), at("e5"));
    desktop.click(at("g1"));
    desktop.click(at("e2"));
    desktop.drag(at("f8"), at("c5"));
    type_moves("g3 Nf6 Bg2");
    desktop.click(at("e8"));
    desktop.click(at("h8"));
    desktop.drag(at("e1", 0.6), at("h1"));
    EXPECT_TRUE(has_moves("1. e3 e5 2. Ne2 Bc5 3. g3 Nf6 4. Bg2 O-O 5. O-O"));
}

TEST_F(ChessWindow, LightsTheSquareThatWillGetThePiece) {
    const pm::Point beside_piece{at("e4").x + (at("f4").x - at("e4").x) * 3 / 8, at("e4").y};
    const auto is_green = [&] {
        const std::uint32_t colour = desktop.screenshot(table).at(beside_piece);
        return (colour >> 8 & 0xFF) > (colour >> 16);
    };
    desktop.move(at("e2"));
    desktop.press();
    desktop.move(at("e4"));
    EXPECT_TRUE(test::eventually(is_green));
    desktop.move(at("e3"));
    EXPECT_TRUE(test::eventually([&] { return !is_green(); }));
    desktop.release();
    EXPECT_TRUE(has_moves("1. e3"));
}

TEST_F(ChessWindow, ACapturedBlackPieceShowsInHighContrast) {
    app.kill();
    app.home.write(".config/mined-game/chess.xml",
                   "<settings version='1'><setting key='players' value='2'/>"
                   "<setting key='scheme' value='2'/></settings>");
    app.restart();
    ASSERT_TRUE(shows(table_colour));
    type_moves("e4 d5 exd5");
    // White's captures stand at the foot of the panel, where nothing else is greyed.
    const auto is_backed = [&] {
        const pm::Rect captures{table.right(), table.bottom() - 30, 60, 26};
        return desktop.screenshot(captures).has(desk::high_contrast_scheme.faint);
    };
    EXPECT_TRUE(test::eventually(is_backed));
}

TEST_F(ChessWindow, ASetUpPositionOutlastsTheExit) {
    type_moves("e4");
    open_dialog("ctrl+u", "Set Up Position");
    close_dialog("Delete Return");
    desktop.keys("F3");
    ASSERT_TRUE(test::eventually([&] { return !app.process().running(); }));
    app.restart();
    EXPECT_TRUE(copies_position("/1NBQKBNR b Kkq"));
    open_dialog("alt+g g", "Unfinished Games");
    close_dialog("Return");
    EXPECT_TRUE(copies("1. e4"));
}

TEST_F(ChessWindow, F1KnowsThePieceUnderThePointerOrTheCursor) {
    desktop.move(at("g1"));
    EXPECT_THAT(app.f1_text(), HasSubstr("It can move to f3 or h3."));
    desktop.keys("Up");
    EXPECT_THAT(app.f1_text(), HasSubstr("White pawn on e2"));
}

}  // namespace
}  // namespace chess
