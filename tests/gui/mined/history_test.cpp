// Files, the replay viewer, the statistics and the high scores, through the real program.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>

#include "base/files.h"
#include "base/storage.h"
#include "gui/mined/player.h"
#include "mined/formats/game_file.h"
#include "mined/formats/games.h"
#include "mined/formats/rawvf.h"
#include "mined/records/history.h"
#include "mined/rules/levels.h"

namespace mined {
namespace {

// The first click opens the left part. The other two are forced guesses, and the last one loses.
constexpr const char* watched_rows = "...*.\n....*\n";

Replay watched_game() {
    Replay replay;
    replay.board = board_from(watched_rows);
    add_click(replay, {0, 0}, 0);
    add_click(replay, {3, 1}, 60'000);
    add_click(replay, {4, 1}, 120'000);
    return replay;
}

class HistoryWindows : public testing::Test {
protected:
    void open_by(const std::string& keys, const std::string& title) {
        desktop.keys(keys);
        desktop.wait_until_active(title);
    }

    void answer_file_dialog(const std::string& keys, const std::string& title, const std::string& path) {
        open_by(keys, title);
        desktop.type(path);
        desktop.keys("Return");
    }

    // The main window's game, by way of Save as.
    std::string saved_as(const std::string& name) {
        answer_file_dialog("ctrl+s", "Save Replay or Board", game.home / name);
        desktop.wait_until_active(main_title);
        EXPECT_TRUE(test::eventually([&] { return base::exists(game.home / name); }));
        return game.home / name;
    }

    // Files and the clipboard are read in a task, so Ctrl+C has to wait until the board shows.
    void expect_position(const std::string& position) {
        desktop.wait_until_active(main_title);
        const std::size_t rows = position.find('\n');
        game.size = parse_size(position.substr(0, rows));
        ASSERT_TRUE(game.comes_to_show(position.substr(rows + 1)));
        desktop.keys("ctrl+c");
        desktop.wait_until_handled(main_title);
        EXPECT_EQ(desktop.clipboard(), position);
    }

    void wait_for_colour(const std::string& title, std::uint32_t colour) {
        ASSERT_TRUE(test::eventually([&] { return desktop.screenshot(title).has(colour); }))
            << std::hex << colour;
    }

    void wait_for_games(std::size_t count) {
        ASSERT_TRUE(test::eventually([&] { return history.games().size() == count; }));
    }

    // Wins on 3x1x1 in 3, 1 and 2 seconds, and a window on that size.
    void start_with_three_wins() {
        for (const int seconds : {3, 1, 2}) {
            Replay win = short_game(seconds * 1000);
            win.player = "=Player" + std::to_string(seconds);
            history.add({win}, seconds);
        }
        game.restart({game.home.write("small.txt", ".*.\n")});
    }

    Player game{default_size};
    test::Desktop& desktop = game.desktop;
    base::Storage storage{[](const std::string& trouble) { ADD_FAILURE() << trouble; }};
    const History history{storage, game.home / ".local/share/mined-game"};
    const std::string replay_file = game.home.write("a @b&.dat", rawvf_text(watched_game()));
    const std::string viewer_title = "Replay - a @b&.dat";
};

TEST_F(HistoryWindows, ALiveGameSavedAndReadBackHasItsFigures) {
    game.restart_on(watched_rows);
    game.click({0, 0});
    game.click({3, 0}, test::Desktop::button_2);
    ASSERT_TRUE(game.comes_to_show("001FH\n001HH\n"));
    desktop.keys("p p");
    expect_position("5x2x2\n001FH\n001HH\n");
    game.click({2, 0}, test::Desktop::middle);
    ASSERT_TRUE(game.comes_to_show("001FH\n0012H\n"));
    desktop.keys("End Up space");
    wait_for_games(1);
    desktop.wait_until_active("You Win");
    open_by("Escape", main_title);

    const Figures stored = history.games().at(0).figures;
    EXPECT_EQ(stored.clicks, (Clicks{2, 1, 1}));
    EXPECT_EQ(figures_of(play(open_game_file(saved_as("won.rawvf")).replay)), stored);
    EXPECT_EQ(test::read(saved_as("won.txt")), watched_rows);
    open_by("ctrl+e", "Replay - this game");
}

TEST_F(HistoryWindows, SavingAnUnfinishedGameMakesItAssisted) {
    // Every safe square touches a mine, so one click cannot win.
    game.restart({"--size", "2x2x2"});
    desktop.keys("Home space");
    const Board board = open_game_file(saved_as("peek.mbf")).replay.board;
    desktop.keys(!board.is_mine({1, 0})   ? "Right space"
                 : !board.is_mine({0, 1}) ? "Down space"
                                          : "End space");
    wait_for_games(1);
    EXPECT_EQ(history.games().at(0).figures.result, Result::won);
    EXPECT_TRUE(history.games().at(0).assisted);
    EXPECT_TRUE(history.score_tables().empty());
}

TEST_F(HistoryWindows, WatchingLeavesTheGameInProgress) {
    game.restart({game.home.write("mine.txt", ".*..*.\n")});
    desktop.keys("Home space");
    expect_position("6x1x2\n1HHHHH\n");
    desktop.keys("F3");
    EXPECT_EQ(game.process().wait(), 0);
    game.restart({replay_file}, viewer_title);
    open_by("End Home Right ctrl+Return", main_title);
    expect_position("5x2x2\n001HH\n001HH\n");
    desktop.keys("ctrl+z");
    expect_position("6x1x2\n1HHHHH\n");
    EXPECT_TRUE(history.games().empty());
}

TEST_F(HistoryWindows, TheViewerStepsAndPlaysOnFromThere) {
    answer_file_dialog("ctrl+o", "Open Replay or Board", replay_file);
    desktop.wait_until_active(viewer_title);
    desktop.keys("End Home Right Right Right Left ctrl+Return");
    desktop.wait_until_closed(viewer_title);
    expect_position("5x2x2\n001HH\n0012H\n");
    desktop.keys("End Up space");
    wait_for_games(1);
    const PastGame finished = history.games().at(0);
    EXPECT_TRUE(finished.assisted);
    EXPECT_EQ(finished.figures.result, Result::won);
    EXPECT_GE(finished.figures.time_ms, 60'000);
}

TEST_F(HistoryWindows, TheViewerPlaysByItselfAndFindsTheGuesses) {
    desktop.drop_file(replay_file, main_title,
                      {desktop.area(main_title).x + 60, desktop.area(main_title).y + 150});
    desktop.wait_until_active(viewer_title);
    wait_for_colour(viewer_title, test::colour::pointer_trail);
    wait_for_colour(viewer_title, test::colour::forced_guess);
    desktop.keys("End Up Up ctrl+Return");
    expect_position("5x2x2\n001HH\n001HH\n");
}

TEST_F(HistoryWindows, TheViewerExplainsItselfAndStepsByTheSignsOnItsButtons) {
    game.restart({replay_file}, viewer_title);
    const test::Rect viewer = desktop.area(viewer_title);
    desktop.move({viewer.x + viewer.w / 3, viewer.y + viewer.h * 2 / 5});
    EXPECT_EQ(game.f1(), "Watching a replay");
    desktop.keys("Home");
    desktop.type(">>><");
    desktop.keys("ctrl+Return");
    expect_position("5x2x2\n001HH\n0012H\n");
}

TEST_F(HistoryWindows, ABoardIsPastedOrRefusedWithAMessage) {
    auto offer = desktop.offer_clipboard("..*\r\n*..\r\n");
    desktop.keys("ctrl+v");
    ASSERT_TRUE(test::eventually([&] { return desktop.area(main_title).h < 300; }));
    expect_position("3x2x2\nHHH\nHHH\n");
    offer = desktop.offer_clipboard("no board");
    open_by("ctrl+v", "Mined Game Message");
    open_by("Return", main_title);

    Replay huge = short_game(1);
    huge.board = Board(255, 255);
    const std::string path = game.home.write("huge.rawvf", rawvf_text(huge));
    answer_file_dialog("ctrl+o", "Open Replay or Board", path);
    desktop.wait_until_active("Mined Game Message");
    const test::Finished refused = test::run({test::built_program("mined"), path}, game.environment);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, testing::HasSubstr("huge.rawvf: the board 255x255x0 is too large"));
}

TEST_F(HistoryWindows, TheDesktopEntrysOptionShowsWhyAFileWillNotOpen) {
    game.restart({"--error-box", game.home.write("bad.avf", "no replay")}, "Mined Game Message");
    open_by("Return", main_title);
    desktop.keys("F3");
    EXPECT_EQ(game.process().wait(), 0);

    game.restart({"--error-box", replay_file}, viewer_title);
    game.restart({"--error-box", game.home.write("good.txt", ".*.\n")});
    expect_position("3x1x1\nHHH\n");
}

TEST_F(HistoryWindows, TheStatisticsFitASmallScreenAtTheLargestScaleOnOffer) {
    test::Desktop small("openbox", "1280x720");
    const Player doubled(default_size, {"--scale", "2"}, small);
    small.keys("ctrl+t");
    small.wait_until_active("Statistics");
    EXPECT_LE(small.area("Statistics").h, 720);
    EXPECT_LE(small.area("Statistics").w, 1280);
}

TEST_F(HistoryWindows, TheListSortsExportsDeletesAndPlays) {
    start_with_three_wins();
    open_by("ctrl+t", "Statistics");
    wait_for_colour("Statistics", test::colour::best_time);
    answer_file_dialog("ctrl+3 alt+e", "Export Games", game.home / "games");
    desktop.wait_until_active("Statistics");
    ASSERT_TRUE(test::eventually([&] { return base::exists(game.home / "games.csv"); }));
    EXPECT_THAT(test::read(game.home / "games.csv"),
                testing::ContainsRegex(",'=Player1,.*,'=Player2,.*,'=Player3,"));

    open_by("Delete", "Delete Games");
    open_by("d Escape", "Statistics");
    open_by("Delete", "Delete Games");
    open_by("alt+d", "Statistics");
    wait_for_games(2);
    desktop.keys("Return");
    EXPECT_THAT(desktop.wait_for_title("Replay - "), testing::EndsWith("=Player2"));
}

TEST_F(HistoryWindows, OpenStatisticsKeepUpWithPlay) {
    game.restart({"--size", "2x2x3"});
    open_by("ctrl+t", "Statistics");
    wait_for_colour("Statistics", test::colour::summary_stripe);
    const auto plot_has_a_dot = [&] {
        const test::Rect whole = desktop.area("Statistics");
        return desktop.screenshot(test::Rect{whole.x, whole.y + 40, whole.w, whole.h - 40})
            .has(test::colour::best_time);
    };
    EXPECT_FALSE(plot_has_a_dot());
    desktop.activate(main_title);
    desktop.wait_until_active(main_title);
    open_by("Home space", "You Win");
    open_by("Return", main_title);
    desktop.activate("Statistics");
    desktop.wait_until_active("Statistics");
    EXPECT_TRUE(test::eventually(plot_has_a_dot));
}

TEST_F(HistoryWindows, AHighScorePlaysAndResetAsksFirst) {
    start_with_three_wins();
    open_by("ctrl+h", "High Scores");
    desktop.keys("Home Down Return");
    EXPECT_THAT(desktop.wait_for_title("Replay - "), testing::EndsWith("=Player2"));
    open_by("Escape", "High Scores");
    open_by("alt+r", "Reset High Scores");
    open_by("r Return", "High Scores");
    EXPECT_EQ(history.score_tables().size(), 1U);
    open_by("alt+r", "Reset High Scores");
    open_by("alt+r", "High Scores");
    EXPECT_TRUE(test::eventually([&] { return history.score_tables().empty(); }));
    EXPECT_EQ(history.games().size(), 3U);
}

TEST_F(HistoryWindows, NothingWaitsForALockedHistory) {
    start_with_three_wins();
    desktop.keys("Home space F3");
    game.process().wait();
    std::optional<Database> lock(std::in_place, game.home / ".local/share/mined-game/mined-history.sqlite",
                                 5000);
    lock->execute("BEGIN EXCLUSIVE");
    game.restart();
    open_by("p End space", "You Win");
    open_by("ctrl+h", "High Scores");
    desktop.keys("F3");
    EXPECT_EQ(game.process().wait(), 0);

    game.restart({game.home / "small.txt"});
    open_by("ctrl+t", "Statistics");
    wait_for_colour("Statistics", test::colour::summary_stripe);
    EXPECT_FALSE(desktop.screenshot("Statistics").has(test::colour::best_time));
    lock.reset();
    wait_for_games(4);
    wait_for_colour("Statistics", test::colour::best_time);
}

TEST_F(HistoryWindows, ImportsShowOnlyOnceTheirNameIsTicked) {
    Replay win = short_game(100);
    win.player = "Ann";
    history.import({PreparedGame({.replay = win, .imported = true})});
    game.restart_on(".*.\n");
    open_by("ctrl+t", "Statistics");
    open_by("alt+n", "My Names");
    wait_for_colour("My Names", test::colour::usual.chosen);
    open_by("space alt+l Return", "Statistics");
    wait_for_colour("Statistics", test::colour::best_time);
    EXPECT_EQ(history.own_names().names, std::set<std::string>{"Ann"});
    EXPECT_EQ(history.high_scores({{3, 1, 1}, {}}).size(), 1U);
    open_by("alt+f", "Filter Games");
    open_by("alt+p Down Return", "Statistics - all players");
}

TEST_F(HistoryWindows, NothingWaitsForAPipe) {
    const std::string pipe = game.home / "pipe.txt";
    ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
    game.restart_on(".*..*.\n");
    answer_file_dialog("ctrl+o", "Open Replay or Board", pipe);
    desktop.wait_until_active(main_title);
    desktop.keys("Home space");
    expect_position("6x1x2\n1HHHHH\n");
    base::write_atomically(pipe, "*..\n");
    expect_position("3x1x1\nHHH\n");

    answer_file_dialog("ctrl+s", "Save Replay or Board", pipe);
    desktop.wait_until_active("Replace File");
    open_by("alt+r", main_title);
    desktop.wait_until_active("Mined Game Message");  // It is not saved yet.
    open_by("Return", main_title);
    game.process().signal(SIGTERM);
    EXPECT_EQ(game.process().wait(), 0);
}

TEST_F(HistoryWindows, TheOpenDialogChoosesTheEncodingOfNames) {
    const std::string path = game.home.write("a", "Player: \xC0\xED\xED\xE0\nBoard:\n0*\n0.0 lc (8 8)\n");
    open_by("ctrl+o", "Open Replay or Board");
    desktop.type(path);
    open_by("alt+e", "Encoding of Names");
    open_by("Right Right Return", "Open Replay or Board");
    desktop.keys("alt+o");
    EXPECT_EQ(desktop.wait_for_title("Replay - a - "), "Анна");
    game.restart({path}, "Replay - a - Анна");
    game.restart({"--encoding", "cp1252", path}, "Replay - a - Àííà");
}

TEST_F(HistoryWindows, UndoBringsBackTheGameAfterAPasteAnOpenAndADrop) {
    const std::string path = game.home.write("other.txt", "*..\n");
    game.restart_on(".*..*.\n");
    desktop.keys("Home space");
    const auto undo_it = [&] {
        expect_position("3x1x1\nHHH\n");
        desktop.keys("ctrl+z");
        expect_position("6x1x2\n1HHHHH\n");
    };
    const auto offer = desktop.offer_clipboard("*..\n");
    desktop.keys("ctrl+v");
    game.size = {3, 1, 1};
    ASSERT_TRUE(game.comes_to_show("HHH\n"));
    undo_it();
    answer_file_dialog("ctrl+o", "Open Replay or Board", path);
    undo_it();
    desktop.drop_file(path, main_title, {desktop.area(main_title).x + 60, desktop.area(main_title).y + 100});
    undo_it();
}

TEST_F(HistoryWindows, APastedPathOpensItsFile) {
    const auto offer = desktop.offer_clipboard(replay_file);
    open_by("ctrl+v", viewer_title);
}

TEST_F(HistoryWindows, AWarningAboutAFileShowsInABox) {
    const auto offer = desktop.offer_clipboard("*..\n\n.*.\n");
    open_by("ctrl+v", "Mined Game Message");
    desktop.keys("Return");
    expect_position("3x1x1\nHHH\n");
}

TEST_F(HistoryWindows, TheFileDialogComesBackAfterAFailure) {
    answer_file_dialog("ctrl+o", "Open Replay or Board", game.home.write("bad.avf", "no replay"));
    desktop.wait_until_active("Mined Game Message");
    open_by("Return", "Open Replay or Board");
}

TEST_F(HistoryWindows, F1ExplainsEachPartOfTheStatistics) {
    start_with_three_wins();
    open_by("ctrl+t", "Statistics");
    desktop.keys("shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab");
    EXPECT_THAT(game.f1_on_controls(12),
                testing::ElementsAre(
                    "Help for the list of levels", "Help for the totals", "Help for the progress chart",
                    "Help for the histogram", "Help for the progress chart", "Help for the list of games",
                    "Help for More columns", "Help for the list of games", "Help for Delete games",
                    "Help for Export", "Help for Filter games", "Help for My names"));
}

}  // namespace
}  // namespace mined
