#include <csignal>

#include "base/file_lock.h"
#include "base/paths.h"
#include "desk/media/picture_file.h"
#include "gui/chess/chess_window.h"
#include "support/dialog_size.h"

namespace chess {
namespace {

std::string png_of(std::uint32_t colour) {
    desk::Image image(32, 64, desk::opaque(static_cast<int>(colour)));
    image.at(0, 63) = desk::opaque(test::colour::own_see_through);
    return desk::encode_png(image);
}

TEST_F(ChessWindow, OpensOneGameOfAFileAndSavesItBack) {
    const std::string first = "[White \"a\"]\n1.d4 {first} *\n\n";
    const std::string path = app.home.write("two.pgn", first + "[White \"b\"]\n1.e4 e5 {note} (1...c5) *\n");
    app.restart({path}, "Choose a Game");
    close_dialog("Down Return");
    desktop.keys("Prior");
    type_moves("e6");
    desktop.keys("ctrl+s");
    ASSERT_TRUE(test::comes_to_hold(path, "e6"));
    EXPECT_THAT(test::read(path),
                testing::AllOf(testing::StartsWith(first), HasSubstr("e5 {note} (1... c5) (1... e6) *")));

    desktop.keys("ctrl+n");
    type_moves("c4");
    open_dialog("ctrl+s", "Save Game");
    give_path(path);
    desktop.wait_until_active("Add or Replace");
    close_dialog("Return");
    ASSERT_TRUE(test::eventually([&] { return PgnFile::read(path).size() == 3; }));
    EXPECT_EQ(PgnFile::read(path).game(2).movetext(), "1. c4");
    EXPECT_THAT(test::read(path), testing::StartsWith(first));
}

TEST_F(ChessWindow, ReplacesAFileOnlyOnPurpose) {
    const std::string old = "1. a3 * 1. b3 *";
    const std::string path = app.home.write("Smith vs. Jones.pgn", old);
    type_moves("e4");
    open_dialog("ctrl+s", "Save Game");
    give_path(app.home / "Smith vs. Jones");
    desktop.wait_until_active("Add or Replace");
    open_dialog("r", "Replace All");
    open_dialog("e 1 r y Return", "Add or Replace");
    EXPECT_EQ(test::read(path), old);
    open_dialog("r", "Replace All");
    close_dialog("alt+y");
    EXPECT_TRUE(test::eventually([&] { return PgnFile::read(path).size() == 1; }));
    EXPECT_EQ(test::read(app.home / "Smith vs. Jones (old).pgn"), old);
}

TEST_F(ChessWindow, OpensAFileThatWasCopied) {
    const std::string path = app.home.write("a b.pgn", "1. b3 *");
    for (const std::string& text : {path, "file://" + app.home / "a%20b.pgn\r\n"}) {
        const auto clipboard = desktop.offer_clipboard(text);
        desktop.keys("ctrl+v");
        EXPECT_TRUE(is_titled("Chess: a b.pgn") && copies("1. b3")) << text;
        desktop.keys("ctrl+n");
        ASSERT_TRUE(is_titled("Chess"));
    }
}

TEST_F(ChessWindow, OpensAFileInTheChosenCodePage) {
    const std::string path = app.home.write("a.pgn", "[White \"\xCF\xE5\xF2\xF0\"] 1. d4 *");
    app.restart({"--encoding", "koi8-r", path});
    EXPECT_TRUE(copies("оЕРП"));
    desktop.keys("alt+o f Down Down Down Return");
    ASSERT_TRUE(test::comes_to_hold(app.home / ".config/mined-game/chess.xml", "1251"));
    app.restart({path});
    EXPECT_TRUE(copies("Петр"));
}

TEST_F(ChessWindow, PlaysOnAndEndsWhileAnotherProgramLocksTheFolder) {
    const std::string path = app.home.write("club/a.pgn", "1. e4 *");
    app.restart({path});
    ASSERT_TRUE(is_titled("Chess: a.pgn"));
    std::optional<base::FileLock> lock(std::in_place, app.home / "club/");
    type_moves("e5");
    desktop.keys("ctrl+s");
    type_moves("Nf3");
    ASSERT_TRUE(has_moves("1. e4 e5 2. Nf3"));
    EXPECT_EQ(test::read(path), "1. e4 *");
    lock.reset();
    EXPECT_TRUE(test::eventually([&] { return test::read(path).ends_with("1. e4 e5 *"); }));

    lock.emplace(app.home / "club/");
    desktop.keys("ctrl+s");
    type_moves("Nc6");
    ASSERT_TRUE(shows_plies(4));
    app.process().signal(SIGTERM);
    EXPECT_TRUE(test::eventually([&] { return !app.process().running(); }));
    EXPECT_EQ(saved().work, Work::unsaved);
}

TEST_F(ChessWindow, FinishesASaveAtTheExit) {
    std::string games;
    for (int count = 0; count < 200'000; ++count) games += "1. d4 *\n";
    const std::string path = app.home.write("a.pgn", games);
    app.restart({path}, "Choose a Game");
    close_dialog("Return");
    type_moves("d5");
    desktop.keys("ctrl+s F3");
    ASSERT_TRUE(test::eventually([&] { return !app.process().running(); }));
    EXPECT_EQ(PgnFile::read(path).game(0).movetext(), "1. d4 d5");
}

TEST_F(ChessWindow, KeepsTheGameWhenAFileIsBad) {
    const std::string path = app.home.write("bad.pgn", "1. e4 Ke7");
    EXPECT_EQ(test::run({test::built_program("os2chess"), path}, app.environment).status, 1);
    type_moves("d4");
    open_dialog("ctrl+o", "Open Game");
    give_path(path);
    desktop.wait_until_active("Chess Message");
    close_dialog("Return");
    app.restart({"--error-box", path}, "Chess Message");
    close_dialog("Return");
    type_moves("d5");
    EXPECT_TRUE(has_moves("1. d4 d5"));
}

TEST_F(ChessWindow, TakesDroppedGamesBackgroundsAndSets) {
    desktop.drop_file(app.home.write("a b.pgn", "1. b3 *"), "Chess", at("d4"));
    EXPECT_TRUE(copies("1. b3"));
    desktop.drop_file(app.home.write("cloth.png", png_of(test::colour::own_table)), "Chess", at("d4"));
    EXPECT_TRUE(shows(test::colour::own_table));
    app.home.write("set/6.png", png_of(test::colour::own_piece));
    desktop.drop_file(app.home / "set", "Chess", at("d4"));
    EXPECT_TRUE(shows(test::colour::own_piece));
    app.restart();
    EXPECT_TRUE(shows(test::colour::own_piece) && shows(test::colour::own_table));
}

TEST_F(ChessWindow, PrintsALongGameOnSeveralPages) {
    std::string game;
    for (int round = 0; round < 100; ++round) game += "Nf3 Nf6 Ng1 Ng8 ";
    app.restart({app.home.write("long.pgn", game + "e4 {A (last) word\\} *")});
    ASSERT_TRUE(is_titled("Chess: long.pgn"));
    open_dialog("ctrl+p", "Print");
    open_dialog("alt+f alt+p", "Chess Message");
    const test::Finished pages = test::run({base::find_program("gs"), "-q", "-dBATCH", "-dNOPAUSE",
                                            "-sDEVICE=txtwrite", "-o", "-", app.home / "chess-game.ps"});
    EXPECT_EQ(pages.status, 0);
    EXPECT_THAT(pages.output,
                testing::AllOf(HasSubstr("After 201. e4"), HasSubstr("200."), HasSubstr("A (last) word\\")));
    EXPECT_THAT(test::read(app.home / "chess-game.ps"), HasSubstr("%%Page: 2"));
}

TEST_F(ChessWindow, TakesItsColoursFromTheNotebook) {
    app.kill();
    app.home.write(".config/mined-game/chess.xml",
                   "<settings version='1'><setting key='dark-squares' value='" +
                       std::to_string(test::colour::own_table) + "'/></settings>");
    app.restart();
    EXPECT_TRUE(shows(test::colour::own_table));
    open_dialog("alt+o s", "Chess - Settings");
    close_dialog("alt+c alt+d Escape");
    EXPECT_TRUE(shows(dark_squares_setting.initial) && shows(test::colour::own_table, false));
}

TEST_F(ChessWindow, ExplainsEveryMenuItem) {
    const std::vector<std::string> titles = app.f1_on_menus();
    EXPECT_THAT(titles, testing::Each(testing::StartsWith("Help for ")));
    EXPECT_THAT(titles, testing::IsSupersetOf(
                            {"Help for Move now", "Help for Level", "Help for Engine", "Help for Print"}));
}

TEST_F(ChessWindow, KeepsItsDialogsSmallEnoughForEveryScaleOnOffer) {
    app.restart({app.home.write("two.pgn", "1. e4 * 1. d4 *")}, "Choose a Game");
    EXPECT_TRUE(test::fits_every_scale(desktop.area("Choose a Game")));
    close_dialog("Return");
    for (const auto& [keys, title] : {std::pair{"alt+o s", "Chess - Settings"},
                                      {"ctrl+shift+n", "New Game"},
                                      {"alt+e m", "Comment"},
                                      {"alt+e n", "Names"},
                                      {"ctrl+o", "Open Game"},
                                      {"ctrl+shift+s", "Save Game"},
                                      {"ctrl+p", "Print"}}) {
        open_dialog(keys, title);
        EXPECT_TRUE(test::fits_every_scale(desktop.area(title))) << title;
        close_dialog("Escape");
    }
}

TEST_F(ChessWindow, ExplainsTheFieldsOfItsDialogs) {
    open_dialog("ctrl+u", "Set Up Position");
    EXPECT_THAT(app.f1_on_controls(3),
                testing::ElementsAre("Help for the set-up board", "Help for the side to move",
                                     "Help for Castling is still allowed"));
    close_dialog("Escape");
    open_dialog("ctrl+shift+n", "New Game");
    EXPECT_THAT(app.f1_on_controls(2),
                testing::ElementsAre("Help for the choice of players", "Help for the clocks"));
    EXPECT_EQ(app.process().errors(), "");
}

}  // namespace
}  // namespace chess
