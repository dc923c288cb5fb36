#include "chess/formats/remarks.h"
#include "gui/chess/chess_window.h"

namespace chess {
namespace {

TEST_F(ChessWindow, KeepsAFinishedGameThroughSideLinesAndInTheArchive) {
    type_moves("f3 e5 g4 Qh4");
    desktop.wait_until_active("Game Over");
    close_dialog("Escape");
    desktop.keys("Left Left");
    type_moves("e4");
    const std::string tree = "1. f3 e5 2. g4 (2. e4) 2... Qh4#";
    ASSERT_TRUE(has_moves(tree));
    desktop.keys("ctrl+Up");
    desktop.click(at("d4"), 5);  // a notch of the wheel
    ASSERT_TRUE(shows_plies(4));
    desktop.keys("ctrl+n");
    open_dialog("ctrl+shift+o", "Archive");
    close_dialog("Return");
    desktop.keys("Left Left");
    type_moves("e4");
    desktop.keys("ctrl+l");
    EXPECT_TRUE(has_moves("1. f3 e5 2. e4 (2. g4 Qh4# {0-1})"));
}

TEST_F(ChessWindow, GoesToAClickedMoveAndEditsItsCommentAndTheNames) {
    app.restart({app.home.write("a.pgn", "1. e4 (1. d4) e5 * 1. c4 *")}, "Choose a Game");
    close_dialog("Return");
    ASSERT_TRUE(is_titled("Chess: a.pgn"));
    // The record's second row.
    desktop.click({table.right() + 40, table.y + 84});
    open_dialog("ctrl+k", "Comment");
    desktop.type("Solid");
    close_dialog("alt+i Return");
    EXPECT_TRUE(has_moves("1. e4 (1. d4 $5 {Solid}) 1... e5"));
    open_dialog("ctrl+i", "Names");
    desktop.type("Anna");
    close_dialog("Return");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) { return kept.game.tag("White") == "Anna"; }));
    desktop.keys("ctrl+Next");
    ASSERT_TRUE(copies("1. c4"));
    desktop.keys("ctrl+z");
    open_dialog("alt+e d", "Delete Variation");
    close_dialog("alt+d");
    EXPECT_TRUE(has_moves("1. e4 e5"));
}

TEST_F(ChessWindow, WidensTheRecordByItsBar) {
    const pm::Point bar{table.right() + 3, table.y + 200};
    desktop.drag(bar, {bar.x - 100, bar.y});
    EXPECT_TRUE(test::eventually(
        [&] { return desktop.screenshot("Chess").box_of(table_colour).w == table.w - 100; }));
}

TEST_F(ChessWindow, ReviewsAGameAndTakesABetterMove) {
    type_moves("f3 e5 g4");
    desktop.keys("ctrl+e");
    ASSERT_TRUE(comes_to(
        [](const SavedGame& kept) { return sign_in(kept.game.node(kept.game.shown_node()).remarks) == 4; }));
    desktop.keys("ctrl+t");
    ASSERT_TRUE(shows_plies(2));
    type_moves("e4");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) { return kept.game.last_move_text() == "2. e4"; }));
}

TEST_F(ChessWindow, KeepsTheFileDialogOpenAfterAFailedSave) {
    type_moves("e4");
    open_dialog("ctrl+s", "Save Game");
    give_path(app.home / "no/such.pgn");
    desktop.wait_until_active("Chess Message");
    open_dialog("Return", "Save Game");
    desktop.keys("ctrl+a");
    give_path(app.home / "a.pgn");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) { return kept.source && kept.work == Work::saved; }));
}

}  // namespace
}  // namespace chess
