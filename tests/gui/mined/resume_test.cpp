#include <algorithm>
#include <csignal>
#include <cstdio>

#include "base/files.h"
#include "gui/mined/player.h"
#include "mined/records/saved_game.h"
#include "mined/rules/game.h"
#include "mined/rules/levels.h"

namespace mined {
namespace {

const std::string records_folder = ".local/state/mined-game/mined/";
const std::string resumed_board = "*..*.\n...*.\n...*.\n";

std::optional<SavedGame> saved_by(const Player& game) {
    const std::string xml = game.saved_game();
    if (xml.empty()) return std::nullopt;
    tinyxml2::XMLDocument document;
    return read_saved_game(base::parse_xml(document, xml, "mined-save"));
}

std::size_t saved_moves(const Player& game) {
    const auto saved = saved_by(game);
    return saved ? play(saved->replay, saved->size).moves().size() : 0;
}

void make_two_moves(Player& game) {
    game.restart_on(resumed_board);
    game.desktop.keys("Home f Right Down space");
    ASSERT_TRUE(test::eventually([&] { return saved_moves(game) == 2; }));
}

void expect_resumed(const Player& game) {
    EXPECT_TRUE(game.comes_to_have({0, 0}, test::colour::paused_board));
    game.click({3, 0});  // A mine.
    EXPECT_TRUE(game.comes_to_show("FHHHH\nH1HHH\nHHHHH\n"));
}

TEST(Resume, AfterKillExitAndTerminate) {
    Player game(default_size);
    make_two_moves(game);
    game.restart();
    expect_resumed(game);
    game.desktop.keys("F3");
    EXPECT_EQ(game.process().wait(), 0);
    game.restart();
    expect_resumed(game);
    game.process().signal(SIGTERM);
    EXPECT_EQ(game.process().wait(), 0);
    game.restart();
    expect_resumed(game);
}

TEST(Resume, AfterTheDisplayEnds) {
    test::Desktop own;
    Player game(default_size, {}, own);
    make_two_moves(game);
    const std::string before = game.saved_game();
    own.shut_down();
    game.process().wait();
    EXPECT_EQ(saved_moves(game), 2U);
    EXPECT_NE(game.saved_game(), before);  // The time since the last move is kept too.
}

TEST(Resume, KillsInTheMiddleOfSavingLeaveAWholeGame) {
    Player game(default_size);
    make_two_moves(game);
    for (int round = 0; round < 12; ++round) {
        const std::size_t before = saved_moves(game);
        for (int key = 0; key < 40; ++key) game.desktop.keys("End f");
        ASSERT_TRUE(test::eventually([&] { return saved_moves(game) > before; }));
        for (int key = 0; key < round * 3; ++key) game.desktop.keys("f");
        game.restart();
        ASSERT_TRUE(game.comes_to_have({0, 0}, test::colour::paused_board));
        EXPECT_EQ(game.process().errors(), "");
        game.desktop.keys("p");
    }
    game.desktop.keys("End f F3");
    game.process().wait();
    EXPECT_EQ(std::ranges::count(base::list_folder(game.home / records_folder), ".xml", base::ending_of), 1);
}

TEST(Resume, AnExitBeforeTheFirstMoveOfARetryLeadsBackToTheGameBefore) {
    Player game(default_size);
    make_two_moves(game);
    game.desktop.keys("ctrl+r F3");
    game.process().wait();
    game.restart();
    expect_resumed(game);
}

TEST(Resume, AnExitFromANewGameLeadsToANewGameAndTheOneBeforeIsListed) {
    Player game(default_size);
    make_two_moves(game);
    const Size before = game.size;
    game.desktop.keys("alt+g l b F3");
    EXPECT_EQ(game.process().wait(), 0);
    game.restart();
    game.size = default_size;
    EXPECT_TRUE(game.comes_to_show(Field(default_size, false)));
    game.desktop.keys("alt+g f f");
    game.desktop.wait_until_active("Unfinished Games");
    game.desktop.keys("Return");
    game.size = before;
    EXPECT_TRUE(game.comes_to_show("FHHHH\nH1HHH\nHHHHH\n"));
}

TEST(Resume, ALevelOnTheCommandLineStartsAfresh) {
    Player game(default_size);
    make_two_moves(game);
    game.restart({"--size", "3x2x1"});
    game.size = {3, 2, 1};
    EXPECT_TRUE(game.comes_to_show("HHH\nHHH\n"));
}

TEST(Resume, ASecondCopyDoesNotTakeUpTheSameGame) {
    Player game(default_size);
    make_two_moves(game);
    test::Desktop other;
    Player second(default_size, {}, other);
    second.environment["HOME"] = game.home.path();
    second.restart();
    EXPECT_TRUE(second.comes_to_show(Field(default_size, false)));

    game.kill();
    other.keys("alt+g f f");
    other.wait_until_active("Unfinished Games");
    other.keys("Return");
    second.size = game.size;
    EXPECT_TRUE(second.comes_to_show("FHHHH\nH1HHH\nHHHHH\n"));
}

TEST(Resume, ADamagedSaveIsSetAsideWithAMessage) {
    Player game(default_size);
    game.home.write(records_folder + "shown-1.xml", "<mined-save version='1'><game");
    game.restart({}, "Mined Game Message");
    // A start renames the file before it reads it, so its number is new.
    const std::vector<std::string> names = base::list_folder(game.home / records_folder);
    const auto aside = std::ranges::find(names, ".damaged", base::ending_of);
    ASSERT_NE(aside, names.end());
    EXPECT_NE(game.process().errors().find("It has been kept as " + *aside), std::string::npos);
    EXPECT_EQ(test::read(game.home / (records_folder + *aside)), "<mined-save version='1'><game");
}

const std::string unsaved_title = "Mined Game (not saved)";

// Returns the file that stands where the folder of saved games should be.
std::string play_with_nowhere_to_save(Player& game) {
    game.environment["XDG_STATE_HOME"] = game.home.write("not-a-folder", "");
    game.restart_on(resumed_board);
    game.desktop.keys("Home f");
    game.desktop.wait_until_active("Mined Game Message");
    game.desktop.keys("Return");
    game.desktop.wait_until_active(unsaved_title);
    game.desktop.keys("Right Down space F3");
    game.desktop.wait_until_active("Game Not Saved");
    return game.environment["XDG_STATE_HOME"];
}

TEST(Unsaved, ExitAsksAndTryAgainSavesOnceItCan) {
    Player game(default_size);
    const std::string in_the_way = play_with_nowhere_to_save(game);
    EXPECT_EQ(game.f1(), "When a game cannot be saved");
    std::remove(in_the_way.c_str());
    game.desktop.keys("alt+t");
    EXPECT_EQ(game.process().wait(), 0);
    game.restart();
    expect_resumed(game);
}

TEST(Unsaved, CancelPlaysOnAndExitAnywayEndsWithAnError) {
    Player game(default_size);
    play_with_nowhere_to_save(game);
    game.desktop.keys("Escape");
    game.desktop.wait_until_active(unsaved_title);
    game.desktop.keys("alt+F4");
    game.desktop.wait_until_active("Game Not Saved");
    game.desktop.keys("alt+x");
    EXPECT_EQ(game.process().wait(), 1);
    EXPECT_NE(game.process().errors().find("were not saved"), std::string::npos);
}

TEST(Unsaved, SaveAsKeepsTheGameForUnfinishedGamesToAdd) {
    Player game(default_size);
    play_with_nowhere_to_save(game);
    const auto choose_file = [&](const std::string& title) {
        game.desktop.wait_until_active(title);
        game.desktop.type(game.home / "rescue.xml");
        game.desktop.keys("Return");
    };
    game.desktop.keys("alt+s");
    choose_file("Save Games As");
    EXPECT_EQ(game.process().wait(), 0);
    game.environment.erase("XDG_STATE_HOME");
    game.restart();
    game.desktop.keys("alt+g f f");
    game.desktop.wait_until_active("Unfinished Games");
    const int height_when_empty = game.desktop.area("Unfinished Games").h;
    game.desktop.keys("alt+a");
    choose_file("Add Games from a File");
    game.desktop.wait_until_active("Unfinished Games");
    ASSERT_TRUE(
        test::eventually([&] { return game.desktop.area("Unfinished Games").h > height_when_empty; }));
    game.desktop.keys("Return");
    game.desktop.wait_until_active(main_title);
    EXPECT_TRUE(game.comes_to_show("FHHHH\nH1HHH\nHHHHH\n"));
}

TEST(Resume, ADeletedGameCountsAsNotWon) {
    Player game(default_size);
    make_two_moves(game);
    game.desktop.keys("End f F2 alt+g f f");
    game.desktop.wait_until_active("Unfinished Games");
    game.desktop.keys("Delete");
    game.desktop.wait_until_active("Delete Game");
    game.desktop.keys("alt+d");
    EXPECT_TRUE(test::eventually([&] {
        const auto history = test::run({test::built_program("mined"), "history", "--all"}, game.environment);
        return history.output.find("unfinished") != std::string::npos;
    }));
    EXPECT_EQ(game.saved_game(), "");
}

TEST(Resume, MinimizingStopsTheClockUntilTheWindowIsBack) {
    Player game(default_size);
    make_two_moves(game);
    const std::string before = game.saved_game();
    game.desktop.keys("alt+F9");
    ASSERT_TRUE(test::eventually([&] { return game.saved_game() != before; }));  // Pausing saves.
    const auto paused = saved_by(game).value().time_ms;
    game.process().signal(SIGTERM);
    game.process().wait();
    EXPECT_EQ(saved_by(game).value().time_ms, paused);
}

}  // namespace
}  // namespace mined
