#include <gmock/gmock.h>

#include <csignal>

#include "base/version.h"
#include "gui/mined/player.h"
#include "mined/rules/levels.h"
#include "pm/frame/trim.h"
#include "support/damage.h"

namespace mined {
namespace {

class EveryManager : public testing::TestWithParam<const char*> {
protected:
    bool comes_to_be(const std::function<bool(const test::Rect&)>& condition) const {
        return test::eventually([&] { return condition(desktop.area(main_title)); });
    }

    // It has, if `key` moves the cursor to that corner.
    bool manager_lets_go(const Player& game, const char* key, Square corner) const {
        desktop.wait_for_manager();
        desktop.keys(key);
        return test::eventually([&] {
            const test::Point middle = game.centre(corner);
            return desktop.screenshot(test::Rect{middle.x - 20, middle.y, 40, 1})
                .has(test::colour::board_cursor);
        });
    }

    test::Desktop desktop{GetParam()};
};

TEST_P(EveryManager, KeysWorkFromTheStartAfterADialogAndAfterARestore) {
    Player game({3, 2, 1}, {"--size", "3x2x1"}, desktop);
    desktop.keys("Home f alt+h r");
    desktop.wait_until_active("Product Information");
    // Stopped, so that all three keys are sent to the dialog.
    game.process().signal(SIGSTOP);
    desktop.keys("Escape Right f");
    game.process().signal(SIGCONT);
    desktop.wait_until_active(main_title);
    EXPECT_TRUE(game.comes_to_show("FFH\nHHH\n"));
    EXPECT_EQ(game.f1(), "Flagged square");

    for (const char* minimize : {"alt+F9", "Alt_L Left n"}) {
        desktop.keys(minimize);
        ASSERT_TRUE(test::eventually([&] { return !desktop.is_visible(main_title); })) << minimize;
        desktop.activate(main_title);
        desktop.keys("Down f");
    }
    desktop.keys("End f");
    EXPECT_TRUE(game.comes_to_show("FFH\nHHF\n"));
    desktop.keys("alt+F4");
    EXPECT_EQ(game.process().wait(), 0);
}

TEST_P(EveryManager, TheSystemKeysMaximizeRestoreMoveAndSize) {
    Player game(default_size, {}, desktop);
    const test::Rect normal = desktop.area(main_title);
    desktop.keys("alt+F10");
    EXPECT_TRUE(test::eventually([&] { return game.board().w > 600; }));
    desktop.keys("alt+F5");
    ASSERT_TRUE(comes_to_be([&](const test::Rect& now) { return now == normal; }));
    EXPECT_TRUE(test::eventually([&] { return game.board().w == 240; }));

    // The manager takes the arrows only once the program has asked it to.
    desktop.keys("alt+F7");
    desktop.wait_until_handled(main_title);
    desktop.keys("Right");
    EXPECT_TRUE(comes_to_be([&](const test::Rect& now) { return now.x > normal.x; }));
    desktop.keys("Return");
    ASSERT_TRUE(manager_lets_go(game, "End", {9, 9}));
    desktop.keys("alt+F8");
    desktop.wait_until_handled(main_title);
    desktop.keys("Right Right");  // The first may only choose the edge.
    EXPECT_TRUE(comes_to_be([&](const test::Rect& now) { return now.w > normal.w; }));
    desktop.keys("Return");
}

TEST_P(EveryManager, AltF9InADialogMinimizesTheGameAndBothComeBack) {
    Player game(default_size, {}, desktop);
    for (const auto& [keys, dialog] : {std::pair{"h", "Hint"}, {"alt+h r", "Product Information"}}) {
        desktop.keys(keys);
        desktop.wait_until_active(dialog);
        desktop.keys("alt+F9");
        ASSERT_TRUE(test::eventually([&] { return !desktop.is_visible(main_title); })) << dialog;
        desktop.ask_to_activate(main_title);
        ASSERT_TRUE(test::eventually([&] { return desktop.is_visible(main_title); })) << dialog;
        if (keys != std::string("h")) {  // The pause has closed the hint.
            desktop.wait_until_active(dialog);
            desktop.keys("Escape");
        }
        desktop.wait_until_active(main_title);
    }
}

TEST_P(EveryManager, ALevelChosenWhileMaximizedGetsItsSizeAtRestore) {
    Player game(default_size, {}, desktop);
    desktop.keys("alt+F10");
    ASSERT_TRUE(test::eventually([&] { return game.board().w > 600; }));
    desktop.keys("alt+g l a");
    game.size = level_named("advanced").size;
    EXPECT_GT(game.board().w, 1000);
    desktop.keys("alt+F5");
    EXPECT_TRUE(test::eventually([&] { return game.board().w == 30 * 24; }));
    EXPECT_TRUE(comes_to_be([](const test::Rect& now) {
        return now.overlap({0, 0, 1280, 800}) == now && now.w < 800;
    }));
}

TEST_P(EveryManager, TheFrameWorksByMouse) {
    Player game(default_size, {}, desktop);
    game.board();
    const auto drag = [&](test::Point from, const char* key, Square corner,
                          const std::function<bool(const test::Rect&)>& done) {
        desktop.move(from);
        desktop.press();
        int step = 0;
        EXPECT_TRUE(comes_to_be([&](const test::Rect& now) {
            step = step % 60 + 1;
            if (!done(now)) desktop.move({from.x + step, from.y + step});
            return done(now);
        }));
        desktop.release();
        EXPECT_TRUE(manager_lets_go(game, key, corner));
    };
    const test::Rect first = desktop.area(main_title);
    drag({first.x + 120, first.y + 14}, "End", {9, 9},
         [&](const test::Rect& now) { return now.x > first.x + 20; });
    const test::Rect moved = desktop.area(main_title);
    drag({moved.right() - 2, moved.bottom() - 2}, "Home", {0, 0},
         [&](const test::Rect& now) { return now.h > moved.h + 20; });
    EXPECT_GT(game.board().w, 240);

    const test::Rect sized = desktop.area(main_title);
    desktop.click({sized.right() - 35, sized.y + 14});
    EXPECT_TRUE(test::eventually([&] { return !desktop.is_visible(main_title); }));
    desktop.activate(main_title);
    desktop.double_click({sized.x + 14, sized.y + 14});
    EXPECT_EQ(game.process().wait(), 0);

    game.restart();
    EXPECT_EQ(desktop.area(main_title), sized);
}

INSTANTIATE_TEST_SUITE_P(Window, EveryManager, testing::Values("openbox", "icewm"));

TEST(Window, ALevelChosenByMouseResizesItAndKeepsItOnTheDesktop) {
    Player game(default_size);
    game.kill();
    game.home.write(".config/mined-game/mined.xml",
                    "<settings version='1'><setting key='window' value='1000 430 268 366 1 0'/></settings>");
    game.restart();
    game.board();
    const test::Rect before = game.desktop.area(main_title);
    EXPECT_EQ(before.x, 1000);
    game.desktop.click({before.x + 25, before.y + 35});
    const auto click_row = [&](std::size_t level, int row) {
        ASSERT_TRUE(test::eventually([&] { return game.desktop.menus().size() > level; }));
        const test::Rect menu = game.desktop.menus()[level];
        // The submenu has no room at the right, so it opens at the left.
        EXPECT_TRUE(level == 0 || menu.x < before.x);
        game.desktop.click({menu.x + 30, menu.y + 10 + 18 * row});
    };
    click_row(0, 1);  // Level
    click_row(1, 3);  // Advanced
    game.size = level_named("advanced").size;
    EXPECT_TRUE(test::eventually([&] { return game.board().w == 30 * 24; }));
    const test::Rect after = game.desktop.area(main_title);
    EXPECT_EQ(after.overlap({0, 0, 1280, 800}), after);
}

TEST(Window, ASmallScreenShrinksTheSquaresAndGreysWhatCannotFit) {
    test::Desktop desktop("openbox", "500x480");
    Player game(level_named("intermediate").size, {"--level", "intermediate"}, desktop);
    EXPECT_EQ(game.board().w, 20 * 23);
    desktop.keys("alt+g l a");
    EXPECT_EQ(game.f1(), "Help for Advanced");  // Still lit: it was not chosen.
    const auto refused = test::run({test::built_program("mined"), "--size", "40x40x9"}, game.environment);
    EXPECT_EQ(refused.status, 1);
    EXPECT_NE(refused.errors.find("40x40x9 is too large for this screen"), std::string::npos);
}

TEST(Window, AGameFromALargerScreenIsResumedWhollyInView) {
    Player game({64, 36, 9}, {"--size", "64x36x9"});
    game.desktop.keys("Home f F3");
    game.process().wait();
    test::Desktop small("openbox", "1024x600");
    const test::Process resumed({test::built_program("mined")}, small.environment(game.home.path()));
    small.wait_until_active(main_title);
    EXPECT_EQ(small.area(main_title).overlap({0, 0, 1024, 600}), small.area(main_title));
    EXPECT_TRUE(
        test::eventually([&] { return small.screenshot(main_title).has(test::colour::paused_board); }));
}

TEST(Window, ASchemeAppliesAtOnceToEveryWindowAndIsRemembered) {
    Player game(default_size);
    const std::string settings = "Mined Game - Settings";
    const auto comes_to_have = [&](const std::string& title, desk::Colour colour) {
        return test::eventually([&] { return game.desktop.screenshot(title).has(colour); });
    };
    game.desktop.keys("alt+o s");
    game.desktop.wait_until_active(settings);
    game.desktop.keys("ctrl+Tab alt+t");
    EXPECT_TRUE(comes_to_have(settings, desk::smooth_scheme.title));
    game.desktop.keys("alt+i");
    EXPECT_TRUE(comes_to_have(settings, desk::high_contrast_scheme.title));
    EXPECT_TRUE(comes_to_have(main_title, desk::high_contrast_scheme.label));
    game.desktop.keys("Escape");
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("F3");
    game.desktop.wait_until_closed(main_title);
    EXPECT_EQ(game.process().wait(), 0);
    game.restart();
    EXPECT_TRUE(comes_to_have(main_title, desk::high_contrast_scheme.title));
}

TEST(Window, TheLettersOfTheSettingsTabsWorkFromTheLookPage) {
    Player game(default_size);
    game.desktop.keys("alt+o s");
    game.desktop.wait_until_active("Mined Game - Settings");
    game.desktop.keys("alt+l alt+p");
    EXPECT_EQ(game.f1(), "Help for the Play page");
    game.desktop.keys("alt+l alt+e");
    EXPECT_THAT(game.f1(), testing::HasSubstr("Game stats"));
}

TEST(Window, TheDesktopsFrameLeavesTheBoardItsSize) {
    Player game(default_size);
    game.kill();
    game.home.write(".config/mined-game/mined.xml",
                    "<settings version='1'><setting key='window' value='50 50 428 526 1 0'/></settings>");
    game.restart();
    game.desktop.keys("alt+o s");
    game.desktop.wait_until_active("Mined Game - Settings");
    game.desktop.keys("ctrl+Tab alt+f");
    EXPECT_TRUE(test::eventually([&] {
        return game.desktop.area(main_title).extent() ==
               pm::Extent{428 - 2 * pm::border_width, 526 - 2 * pm::border_width - pm::title_height};
    }));
    EXPECT_TRUE(test::eventually([&] { return game.board().w == 400; }));
}

TEST(Window, AClickRedrawsOnlyWhatChanged) {
    Player game(level_named("advanced").size, {"--level", "advanced"});
    Field field(game.size, false);
    const auto mark = [&](Square square) {
        game.click(square, test::Desktop::button_2);
        field.apply({Move::Kind::mark, square});
        EXPECT_TRUE(game.comes_to_show(field));
    };
    mark({0, 0});
    test::Damage drawn(game.desktop, main_title);
    mark({20, 9});
    EXPECT_EQ(drawn.take_pixels(), 24 * 24);
}

TEST(Window, ADenseScreenDoublesEverything) {
    test::Desktop desktop("openbox", "2700x1200");
    Player game(default_size, {}, desktop);
    const auto widths = [&] {
        desktop.keys("alt+h r");
        desktop.wait_until_active("Product Information");
        const int dialog = desktop.area("Product Information").w;
        desktop.keys("F1");
        const int help =
            desktop.area(main_title + " Help - " + desktop.wait_for_title(main_title + " Help - ")).w;
        return std::array{desktop.area(main_title).w, dialog, help};
    };
    const auto single = widths();
    ASSERT_EQ(test::run({"xrdb", "-nocpp", "-merge"}, game.environment, "Xft.dpi: 192\n").status, 0);
    game.restart();
    const auto doubled = widths();
    for (std::size_t index = 0; index < single.size(); ++index)
        EXPECT_NEAR(doubled[index], 2 * single[index], 30);
}

TEST(Window, KeysWorkWithCapsLockAndOtherScripts) {
    test::Desktop desktop;
    Player game({3, 2, 1}, {"--size", "3x2x1"}, desktop);
    desktop.keys("Caps_Lock Num_Lock Home f");
    EXPECT_TRUE(game.comes_to_show("FHH\nHHH\n"));
    ASSERT_EQ(test::run({"setxkbmap", "ru"}, game.environment).status, 0);
    // By key code: Right, then the key where a US keyboard has F.
    ASSERT_EQ(test::run({"xdotool", "key", "114", "41"}, game.environment).status, 0);
    EXPECT_TRUE(game.comes_to_show("FFH\nHHH\n"));
    ASSERT_EQ(test::run({"setxkbmap", "gr"}, game.environment).status, 0);
    // Alt+O, then Q for Question marks, which types a sign here; then F.
    ASSERT_EQ(test::run({"xdotool", "key", "64+32", "24", "41"}, game.environment).status, 0);
    EXPECT_TRUE(game.comes_to_show("F?H\nHHH\n"));
}

TEST(CommandLine, WorksWithoutADisplay) {
    EXPECT_EQ(test::run_program("mined", {"--version"}).output,
              "mined " + std::string(base::version()) + "\n");
    EXPECT_NE(test::run_program("mined", {"--help"}).output.find("--level"), std::string::npos);
    const auto windowless = test::run_program("mined", {});
    EXPECT_EQ(windowless.status, 1);
    EXPECT_NE(windowless.errors.find("no display"), std::string::npos);
}

TEST(CommandLine, AWrongOptionExits2AndABadFile1) {
    using Words = std::vector<std::string>;
    for (const Words& wrong : {Words{"--nope"},
                               {"--level", "easy"},
                               {"--size", "65x2x1"},
                               {"--size", "2x2x4"},
                               {"--scale", "5"},
                               {"--seed", "-1"},
                               {"--level", "learn", "--size", "9x9x9"}}) {
        EXPECT_EQ(test::run_program("mined", wrong).status, 2) << wrong.back();
    }
    const auto missing = test::run_program("mined", {"/no/such/board.txt"});
    EXPECT_EQ(missing.status, 1);
    EXPECT_EQ(missing.errors, "mined: /no/such/board.txt: No such file or directory\n");
}

}  // namespace
}  // namespace mined
