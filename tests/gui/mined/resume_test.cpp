#include <csignal>

#include "base/files.h"
#include "gui/mined/player.h"
#include "mined/records/saved_game.h"
#include "mined/rules/game.h"
#include "mined/rules/levels.h"

namespace mined {
namespace {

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
    // A save that was cut off leaves nothing behind for long.
    game.desktop.keys("End f F3");
    game.process().wait();
    EXPECT_EQ(base::list_folder(game.home / ".local/state/mined-game"),
              (std::vector<std::string>{"mined-1.xml", "mined-1.xml.lock"}));
}

TEST(Resume, AnExitBeforeTheFirstMoveLeadsBackToTheGameBefore) {
    Player game(default_size);
    make_two_moves(game);
    game.desktop.keys("ctrl+r F3");
    game.process().wait();
    game.restart();
    expect_resumed(game);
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
    game.home.write(".local/state/mined-game/mined-1.xml", "<mined-save version='1'><game");
    game.restart({}, "Mined Game Message");
    EXPECT_NE(game.process().errors().find("mined-1.xml is damaged"), std::string::npos);
    EXPECT_EQ(test::read(game.home / ".local/state/mined-game/mined-1.xml.damaged"),
              "<mined-save version='1'><game");
}

TEST(Resume, WithNowhereToSaveItSaysSoOnceAndPlaysOn) {
    Player game(default_size);
    game.environment["HOME"] = game.home.write("not-a-folder", "");
    game.restart_on(resumed_board);
    game.desktop.keys("Home f");
    game.desktop.wait_until_active("Mined Game Message");
    game.desktop.keys("Return");
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("Right Down space Left Up f space");
    game.desktop.wait_until_active("You Lose");
    game.desktop.keys("F3");
    EXPECT_EQ(game.process().wait(), 0);
    const std::string errors = game.process().errors();
    EXPECT_EQ(errors.rfind("mined: "), 0U) << errors;
}

TEST(Resume, MinimizingStopsTheClockUntilTheWindowIsBack) {
    Player game(default_size);
    make_two_moves(game);
    const std::string before = game.saved_game();
    game.desktop.keys("alt+F9");
    ASSERT_TRUE(test::eventually([&] { return game.saved_game() != before; }));  // Pausing saves.
    const std::string paused = game.saved_game();
    game.process().signal(SIGTERM);
    game.process().wait();
    EXPECT_EQ(game.saved_game(), paused);
}

}  // namespace
}  // namespace mined
