// The set-up dialog, the list of games, the comment editor and printing to a file.

#include "gui/chess/chess_window.h"

namespace chess {
namespace {

class ChessDialogs : public ChessWindow {
protected:
    testing::AssertionResult starts_from(const std::string& fen) const {
        return comes_to([&](const SavedGame& kept) { return fen_text(kept.game.start()).starts_with(fen); });
    }
    bool has_draft(const std::string& fen) const {
        const std::string folder = app.home / ".local/state/mined-game/chess-setup";
        return test::eventually([&] { return test::shown_game(folder).find(fen) != std::string::npos; });
    }
};

TEST_F(ChessDialogs, KeepsAnUnfinishedPositionThroughEscAndAKill) {
    open_dialog("ctrl+u", "Set Up Position");
    desktop.keys("alt+e shift+k Right shift+q");
    open_dialog("alt+o", "Chess Message");
    open_dialog("Escape", "Set Up Position");
    close_dialog("Escape");
    open_dialog("ctrl+u", "Set Up Position");
    desktop.keys("Up shift+p");
    ASSERT_TRUE(has_draft("8/P7/KQ6 w"));
    app.restart();
    open_dialog("ctrl+u", "Set Up Position");
    close_dialog("Up Up Up k alt+o");
    EXPECT_TRUE(starts_from("8/8/8/8/k7/8/P7/KQ6 w"));
}

TEST_F(ChessDialogs, UndoesClearAndTakesADraggedPiece) {
    open_dialog("ctrl+u", "Set Up Position");
    const pm::Rect dialog = desktop.area("Set Up Position");
    EXPECT_GT(dialog.h, 740) << "of the screen's 800";
    desktop.keys("Up Up Up Up Up Up Delete alt+f alt+e ctrl+z");
    // The button of the black pawn, which stands under the highlighted one of the white pawn.
    const pm::Rect side{dialog.right() - 280, dialog.y + 26, 260, 80};
    ASSERT_TRUE(test::eventually([&] { return desktop.screenshot(side).has(test::colour::hit); }));
    const pm::Rect chosen = desktop.screenshot(side).box_of(test::colour::hit);
    desktop.drag({chosen.x + 15, chosen.bottom() + 20}, {dialog.x + 300, dialog.y + 340});
    close_dialog("alt+o");
    EXPECT_TRUE(starts_from("rnbqkbnr/1ppppppp/8/3p4/8/8/PPPPPPPP/RNBQKBNR w"));
}

TEST_F(ChessDialogs, AddsToACommentAsItIsTypedAndCancelTakesThatBack) {
    app.restart({app.home.write("a.pgn", "1. e4 {[%clk 0:05] About 50 [% or so} *")});
    ASSERT_TRUE(is_titled("Chess: a.pgn"));
    open_dialog("ctrl+k", "Comment");
    desktop.type("!");
    EXPECT_TRUE(has_moves("1. e4 {[%clk 0:05]} {About 50 [% or so!}"));
    desktop.keys("ctrl+a x ctrl+z End Return b Up Home a");
    EXPECT_TRUE(has_moves("1. e4 {[%clk 0:05]} {aAbout 50 [% or so!} {b}"));
    close_dialog("Escape");
    EXPECT_TRUE(is_titled("Chess: a.pgn"));
    open_dialog("ctrl+k", "Comment");
    close_dialog("x ctrl+Return");
    open_dialog("ctrl+k", "Comment");
    close_dialog("y Escape");
    EXPECT_TRUE(has_moves("1. e4 {[%clk 0:05]} {About 50 [% or sox}"));
    EXPECT_TRUE(is_titled("Chess: a.pgn (changed)"));
}

TEST_F(ChessDialogs, KeepsWhatWasTypedThroughAKill) {
    type_moves("e4");
    open_dialog("ctrl+k", "Comment");
    desktop.type("Best");
    ASSERT_TRUE(has_moves("1. e4 {Best}"));
    app.restart();
    open_dialog("ctrl+k", "Comment");
    close_dialog("s ctrl+Return");
    open_dialog("ctrl+i", "Names");
    desktop.type("Anna");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) { return kept.game.tag("White") == "Anna"; }));
    close_dialog("Escape");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) { return kept.game.tag("White") != "Anna"; }));
    EXPECT_TRUE(has_moves("1. e4 {Bests}"));
}

TEST_F(ChessDialogs, ShowsOurNamesTranslatedAndStoresThemInEnglish) {
    app.environment["LANGUAGE"] = "de";
    app.restart({}, "Schach");
    open_dialog("ctrl+i", "Namen");
    desktop.keys("Tab Tab End x");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) { return kept.game.tag("Event") == "Freie Partiex"; }));
    desktop.keys("BackSpace");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) { return kept.game.tag("Event") == "Casual game"; }));
}

TEST_F(ChessDialogs, SearchesAListOfGames) {
    app.restart(
        {app.home.write("a.pgn",
                        "[White \"Tal\"] 1. e4 * [White \"Réti\"][Date \"1923\"] 1. c4 * "
                        "[Black \"Réti\"][Date \"1924\"] 1. d4 * [White \"Réti\"][Date \"1924\"] 1. Nf3 *")},
        "Choose a Game");
    const pm::Rect before = desktop.area("Choose a Game");
    desktop.keys("alt+F10");
    EXPECT_TRUE(test::eventually([&] { return desktop.area("Choose a Game").h > before.h; }));
    desktop.type("1924 RETI");
    close_dialog("Return");
    EXPECT_TRUE(copies("1. d4"));
}

TEST_F(ChessDialogs, PrintsNoPostScriptUnderAnotherFormatsName) {
    open_dialog("ctrl+p", "Print");
    desktop.keys("alt+f alt+n");
    give_path("game.PDF");
    desktop.wait_until_active("Chess Message");
    open_dialog("Return", "Print");
    desktop.keys("ctrl+a");
    give_path("game.ps");
    desktop.wait_until_closed("Print");
    desktop.wait_until_active("Chess Message");
    EXPECT_TRUE(base::exists(app.home / "game.ps"));
    EXPECT_FALSE(base::exists(app.home / "game.PDF"));
}

}  // namespace
}  // namespace chess
