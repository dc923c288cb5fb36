// What Mutter and Xfwm do differently, acted out under Openbox.
#include "gui/mined/player.h"
#include "mined/rules/levels.h"

namespace mined {
namespace {

TEST(OtherManagers, AWindowThatIsOnlyMarkedAsMinimizedPausesToo) {
    Player game({3, 2, 1}, {"--size", "3x2x1"});
    const test::Rect board = game.board();
    const auto playing = game.desktop.screenshot(board).pixels;
    game.desktop.mark_minimized(main_title, true);
    EXPECT_TRUE(test::eventually([&] { return game.desktop.screenshot(board).pixels != playing; }));
    game.desktop.mark_minimized(main_title, false);
    EXPECT_TRUE(test::eventually([&] { return game.desktop.screenshot(board).pixels == playing; }));
}

TEST(OtherManagers, AltF9InADialogMinimizesThoughTheManagerKeepsTheKey) {
    test::Desktop desktop;
    const Player game(default_size, {}, desktop);
    desktop.keep_alt_key("F9");
    desktop.keys("alt+h r");
    desktop.wait_until_active("Product Information");
    desktop.hold("alt", true);
    desktop.hold("F9", true);
    EXPECT_TRUE(test::eventually([&] { return !desktop.is_visible(main_title); }));
}

TEST(OtherManagers, AWindowGetsTheKeysThoughTheManagerIsQuickerThanTheProgram) {
    test::Running game("mined", main_title);
    game.environment["LD_PRELOAD"] = test::built_program("../tests/libslow_map.so");
    game.restart();
    EXPECT_EQ(game.desktop.active_title(), main_title);
    EXPECT_NE(game.f1(), "");
    EXPECT_EQ(game.process().errors(), "");  // The loader complains if it cannot preload.
}

TEST(OtherManagers, TheLimitsOfAMaximizedWindowWaitUntilItIsRestored) {
    Player game(default_size);
    const auto least_width = [&] {
        return game.desktop.numbers_in(game.desktop.find(main_title), "WM_NORMAL_HINTS").at(5);
    };
    const auto before = least_width();
    game.desktop.keys("alt+F10");
    ASSERT_TRUE(test::eventually([&] { return game.board().w > 600; }));
    game.desktop.keys("alt+g l a");
    game.size = level_named("advanced").size;
    ASSERT_GT(game.board().w, 1000);
    EXPECT_EQ(least_width(), before);
    game.desktop.keys("alt+F5");
    EXPECT_TRUE(test::eventually([&] { return least_width() > 30 * 16; }));
}

}  // namespace
}  // namespace mined
