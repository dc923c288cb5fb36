// Quick play, figures, imports and pasted positions, through the real program.
#include <gmock/gmock.h>

#include <thread>

#include "base/files.h"
#include "desk/scheme.h"
#include "gui/mined/player.h"
#include "mined/formats/games.h"
#include "mined/formats/rawvf.h"
#include "mined/rules/levels.h"

namespace mined {
namespace {

class DailyPlay : public testing::Test {
protected:
    void open_by(const std::string& keys, const std::string& title) const {
        desktop.keys(keys);
        desktop.wait_until_active(title);
    }

    // Esc would only stop an import that still runs. Until it has ended, the second button is grey.
    void close_import() const {
        EXPECT_TRUE(test::eventually([&] {
            const test::Rect box = desktop.area("Import");
            return desktop.screenshot(test::Rect{box.x + 110, box.bottom() - 32, 50, 12})
                .has(test::colour::usual.text);
        }));
        desktop.keys("Escape");
        desktop.wait_until_active(main_title);
    }

    // The pixels below the board, at its left or right end.
    std::vector<std::uint32_t> corner(bool right) const {
        const test::Rect window = desktop.area(main_title);
        return desktop
            .screenshot(test::Rect{right ? window.right() - 65 : window.x + 10, window.bottom() - 30, 55, 20})
            .pixels;
    }

    Player game{default_size};
    test::Desktop& desktop = game.desktop;
};

TEST_F(DailyPlay, F2AndSpaceStartTheNextGame) {
    game.restart_on(".*.\n");
    desktop.keys("Home space F2");
    EXPECT_EQ(desktop.copied_by("ctrl+c"), "3x1x1\nHHH\n");

    for (const bool from_the_box : {true, false}) {
        game.restart({game.home.write("lose.txt", "*..\n")});
        open_by("Home space", "You Lose");
        if (!from_the_box) open_by("Escape", main_title);
        // Space does nothing in the first 400 ms after the end.
        std::this_thread::sleep_for(std::chrono::milliseconds(450));
        desktop.keys("space");
        EXPECT_TRUE(game.comes_to_show("HHH\n"));
    }
}

TEST_F(DailyPlay, AWordShowsWhileTheGameIsAssistedOrNoGuess) {
    game.board();
    const auto blank = corner(false);
    const auto newcomers_note = corner(true);
    EXPECT_NE(newcomers_note, blank);
    desktop.keys("o o");
    EXPECT_TRUE(test::eventually([&] { return corner(true) != blank && corner(true) != newcomers_note; }));
    desktop.move({desktop.area(main_title).right() - 30, desktop.area(main_title).bottom() - 20});
    EXPECT_EQ(game.f1(), "Assisted games");
    desktop.keys("F2 alt+o n a");
    EXPECT_TRUE(test::eventually([&] { return corner(true) == blank && corner(false) != blank; }));
}

TEST_F(DailyPlay, TheFiguresWindowLeavesTheKeysAndTellsNothingOfTheHiddenBoard) {
    // Both show a 1 at the first click. Only in the first is that a click of the 3BV.
    std::vector<std::vector<std::uint32_t>> during;
    std::vector<std::vector<std::uint32_t>> after;
    desktop.keys("alt+o g");
    ASSERT_TRUE(test::eventually([&] { return desktop.is_open("Game stats"); }));
    desktop.wait_until_active(main_title);
    desktop.keys("F3");
    game.process().wait();
    const auto below_the_time = [&] {
        const test::Rect window = desktop.area("Game stats");
        return desktop.screenshot(test::Rect{window.x + 10, window.y + 52, window.w - 20, window.h - 62});
    };
    const auto shown_after = [&](const std::string& keys) {
        const auto before = below_the_time().pixels;
        desktop.keys(keys);
        EXPECT_TRUE(test::eventually([&] { return below_the_time().pixels != before; }));
        return below_the_time().pixels;
    };
    for (const char* rows : {"..*..*\n", "*.*...\n"}) {
        game.restart_on(rows);
        ASSERT_TRUE(test::eventually(
            [&] { return desktop.is_open("Game stats") && below_the_time().has(desk::schemes[0].label); }));
        during.push_back(shown_after("End Left Left space"));
        after.push_back(shown_after("Left space"));
    }
    EXPECT_TRUE(during[0] == during[1]);
    EXPECT_FALSE(after[0] == after[1]);
}

TEST_F(DailyPlay, APositionIsPastedOrOpenedAndABoardCopiedAsALink) {
    const std::string position = "5x2x2\n001FH\n001HH\n";
    const auto offer = desktop.offer_clipboard(position);
    desktop.keys("ctrl+v");
    game.size = {5, 2, 2};
    ASSERT_TRUE(game.comes_to_show("001FH\n001HH\n"));
    open_by("h", "Hint");

    game.restart({game.home.write("a.mine", "3x1x1\n1hh\n")});
    EXPECT_EQ(desktop.copied_by("ctrl+c"), "3x1x1\n1HH\n");
    open_by("End space", "You Win");
    EXPECT_THAT(desktop.copied_by("ctrl+l"), testing::EndsWith("?b=31&m=8"));
    EXPECT_THAT(game.history(1), testing::HasSubstr(R"("assisted":true)"));

    const test::Finished refused = test::run(
        {test::built_program("mined"), game.home.write("bad.txt", "3x1x1\n2HH\n")}, game.environment);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, testing::HasSubstr("bad.txt: impossible position"));
}

TEST_F(DailyPlay, AGamesOwnPositionIsPastedButThenTheGameDoesNotRank) {
    game.restart({"--size", "9x9x70"});
    desktop.keys("Home space");
    ASSERT_THAT(desktop.copied_by("ctrl+c"), testing::ContainsRegex("\n[0-3]"));
    desktop.keys("ctrl+v");
    EXPECT_TRUE(
        test::eventually([&] { return game.saved_game().find(R"(assisted="yes")") != std::string::npos; }));
    EXPECT_EQ(desktop.titles(), std::vector{main_title});
}

TEST_F(DailyPlay, EveryFileAndFolderOfADropIsImported) {
    game.board();
    const std::string first = game.home.write("a.rawvf", rawvf_text(short_game(100)));
    game.home.write("more/b.rawvf", rawvf_text(short_game(200)));
    const std::string last = game.home.write("c.rawvf", rawvf_text(short_game(300)));
    desktop.drop_file(first + "\r\nfile://" + game.home / "more" + "\r\nfile://" + last, main_title,
                      game.centre({0, 0}));
    const std::string games = game.history(3);
    for (const char* time : {":100,", ":200,", ":300,"})
        EXPECT_THAT(games, testing::HasSubstr(std::string(R"("time_ms")") + time));
}

TEST_F(DailyPlay, AFolderIsImportedByADropOrTheMenuAndCountsByChoice) {
    game.restart({"--size", "3x2x1"});
    Replay lost{board_from(".*.\n...\n")};
    add_click(lost, {1, 0}, 0);
    game.home.write("dropped/deep/a.rawvf", rawvf_text(lost));
    game.home.write("dropped/bad.avf", "no replay");
    game.home.write("chosen/b.rawvf", rawvf_text(short_game(100)));
    desktop.drop_file(game.home / "dropped", main_title,
                      {desktop.area(main_title).x + 60, desktop.area(main_title).y + 50});
    desktop.wait_until_active("Import");
    EXPECT_THAT(game.history(1), testing::HasSubstr(R"("imported":true)"));
    close_import();

    open_by("alt+g f i", "Import a Folder or a Replay");
    desktop.type(game.home / "chosen");
    open_by("Return Return", "Import");
    EXPECT_THAT(game.history(2), testing::HasSubstr(R"("time_ms":100,)"));
    close_import();

    open_by("ctrl+t", "Statistics");
    // Imported games are not listed, so there is nothing to export and the next key finds this window.
    open_by("alt+e alt+f", "Filter Games");
    desktop.keys("alt+n alt+p Down alt+f");
    desktop.type("soon");
    open_by("Return", "Mined Game Message");
    open_by("Return", "Filter Games");
    open_by("alt+d Return", "Statistics - no flags, today, all players");
    game.open_when_idle("alt+e", "Export Games");
}

}  // namespace
}  // namespace mined
