// Monitors, panels, a tiling manager, drops and the clipboard. The code that is tried here serves all three
// games.
#include <fmt/core.h>

#include "gui/mined/player.h"
#include "mined/formats/games.h"
#include "mined/formats/rawvf.h"
#include "mined/rules/levels.h"
#include "support/desktop_checks.h"

namespace mined {
namespace {

bool comes_inside(const test::Desktop& desktop, const std::string& title, const test::Rect& room) {
    return test::eventually([&] { return desktop.area(title).overlap(room) == desktop.area(title); });
}

TEST(Desktops, PanelsAreKeptClearOnTwoMonitors) {
    test::Desktop desktop("openbox", "2000x700");
    test::run_tool(desktop, {"xrandr", "--setmonitor", "left", "1000/260x700/180+0+0", "screen"});
    test::run_tool(desktop, {"xrandr", "--setmonitor", "right", "1000/260x700/180+1000+0", "none"});
    test::add_panels(desktop, 60);
    Player game(default_size, {}, desktop);
    for (const int left : {0, 1000}) {
        game.kill();
        desktop.move({left + 500, 300});
        game.restart({"--size", "30x24x100"});
        EXPECT_TRUE(comes_inside(desktop, main_title, {left, 60, 1000, 580})) << left;
    }
}

TEST(Desktops, WindowsComeBackWhenTheScreenShrinks) {
    test::Desktop desktop;
    const Player game(default_size, {"--size", "30x24x100"}, desktop);
    desktop.keys("alt+h r");
    desktop.wait_until_active("Product Information");
    test::resize_screen(desktop, {700, 560});
    EXPECT_TRUE(comes_inside(desktop, main_title, {0, 0, 700, 560}));
    EXPECT_TRUE(comes_inside(desktop, "Product Information", {0, 0, 700, 560}));
}

TEST(Desktops, TheBoardHasTheSizeThatTheDensityAsksFor) {
    test::Desktop desktop("openbox", "1920x1080");
    Player game(default_size, {}, desktop);
    for (const int dots : {120, 144, 168}) {
        test::set_density(desktop, dots);
        game.restart();
        EXPECT_EQ(game.board().w, 240 * dots / 96);
    }
}

// FLTK 1.4 reads the density again whenever the work area changes, and would scale the window by it.
TEST(Desktops, ADensityThatChangesDuringPlayScalesNothingTwice) {
    test::Desktop desktop;
    const Player game(default_size, {}, desktop);
    test::set_density(desktop, 144);
    test::add_panels(desktop, 20);
    desktop.wait_until_handled(main_title);
    desktop.wait_until_handled(main_title);  // By now a new size would have come back from the manager.
    EXPECT_EQ(game.board().w, 240);
}

TEST(Desktops, ALongDropArrivesWholeThoughTheMouseMoves) {
    constexpr int games = 40;
    const Player game(default_size);
    std::string paths;
    for (int number = 1; number <= games; ++number) {
        if (number > 1) paths += "\r\nfile://";
        paths += game.home.write(fmt::format("{:0200}.rawvf", number), rawvf_text(short_game(100 * number)));
    }
    game.desktop.drop_file(paths, main_title, game.centre({0, 0}));
    EXPECT_EQ(std::ranges::count(game.history(games), '\n'), games);
}

TEST(Desktops, TheClipboardIsHandedToItsManagerAtExit) {
    test::Desktop desktop;
    const test::ClipboardManager manager(desktop);
    Player game({3, 2, 1}, {"--size", "3x2x1"}, desktop);
    desktop.keys("ctrl+c F3");
    EXPECT_EQ(manager.take(), "3x2x1\nHHH\nHHH\n");
    EXPECT_EQ(game.process().wait(), 0);
}

class Tiling : public testing::Test {
protected:
    void SetUp() override {
        game.restart_on("*..*\n....\n");
        desktop.keys("Home Right space");
        ASSERT_TRUE(game.comes_to_show(playing));
    }

    const std::string playing = "H1HH\nHHHH\n";
    test::Desktop desktop{"i3"};
    Player game{default_size, {}, desktop};
};

TEST_F(Tiling, KeysDialogsAndHelpWork) {
    desktop.keys("alt+h r");
    desktop.wait_until_active("Product Information");
    desktop.keys("Escape Left f");
    EXPECT_TRUE(game.comes_to_show("F1HH\nHHHH\n"));
    EXPECT_NE(game.f1(), "");
    desktop.keys("alt+F4");
    EXPECT_EQ(game.process().wait(), 0);
    EXPECT_EQ(game.process().errors(), "");
}

TEST_F(Tiling, AltF9PausesThoughNothingCanBeMinimized) {
    const test::Rect board = game.board();
    const auto before = desktop.screenshot(board).pixels;
    desktop.keys("alt+F9");
    EXPECT_TRUE(test::eventually([&] { return desktop.screenshot(board).pixels != before; }));
    desktop.keys("p");
    EXPECT_TRUE(game.comes_to_show(playing));
}

// A pause saves the game, with its time.
TEST_F(Tiling, TheGamePausesOnAnotherWorkspace) {
    ASSERT_TRUE(test::eventually([&] { return game.saved_game().find("<game ") != std::string::npos; }));
    const std::string before = game.saved_game();
    test::on_another_workspace(desktop, main_title, [&] {
        EXPECT_TRUE(test::eventually([&] { return game.saved_game() != before; }));
    });
    EXPECT_TRUE(game.comes_to_show(playing));
}

}  // namespace
}  // namespace mined
