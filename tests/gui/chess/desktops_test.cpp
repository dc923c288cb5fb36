// Keyboard layouts, held keys, a tiling manager and the screen's density.
#include <csignal>

#include "gui/chess/chess_window.h"
#include "support/desktop_checks.h"

namespace chess {
namespace {

struct TilingDesktop {
    test::Desktop i3{"i3"};
};

class ChessDesktops : private TilingDesktop, public ChessWindow {
protected:
    ChessDesktops() : ChessWindow(i3) {}

    bool is_paused() const {
        desktop.wait_until_handled("Chess");
        return desktop.screenshot("Chess").has(test::colour::notice);
    }

    // `absence` is to keep the player away while it calls its argument.
    void check_that_no_time_is_charged(const std::function<void(std::function<void()>)>& absence) const {
        constexpr Milliseconds away = 1500;
        desktop.keys("alt+o c");
        const Milliseconds start = base::steady_ms();
        type_moves("e4");
        ASSERT_TRUE(has_moves("1. e4"));
        absence([] {
            const Milliseconds left = base::steady_ms();
            test::eventually([&] { return base::steady_ms() - left > away; });
        });
        type_moves("e5");
        ASSERT_TRUE(has_moves("1. e4 e5"));
        const Milliseconds charged = 600'000 - saved().clocks.value_or(Clocks(0, 0, 0)).left(black, 0);
        EXPECT_LT(charged, base::steady_ms() - start - away / 3);
    }
};

TEST_F(ChessDesktops, TypedMovesAndKeysFollowTheActiveLayout) {
    test::use_dvorak_as_second_layout(desktop);
    // On a US keyboard: d4, Enter, Ctrl+I.
    desktop.keys("#40 #13 Return");
    EXPECT_THAT(desktop.copied_by("ctrl+#31"), HasSubstr("1. e4"));
}

TEST_F(ChessDesktops, MovesAreTypedOnARussianKeyboardInALocaleThatLacksItsLetters) {
    test::use_keyboard(desktop, {"ru"});
    app.environment["LC_ALL"] = "C";
    app.restart();
    desktop.keys("#26 #13 Return");
    EXPECT_THAT(desktop.copied_by("ctrl+#54"), HasSubstr("1. e4"));
}

TEST_F(ChessDesktops, TheRanksOfAFrenchKeyboardNeedNoShift) {
    test::use_keyboard(desktop, {"fr"});
    // The key of 6 types a dash: e4, e6, and g1-f3.
    desktop.keys("#26 #13 Return #26 #15 Return #42 #10 #15 #41 shift+#12 Return");
    EXPECT_TRUE(has_moves("1. e4 e6 2. Nf3"));
}

TEST_F(ChessDesktops, OnlyKeysThatStepRepeat) {
    type_moves("e4 e5");
    desktop.hold_until_it_repeats("p", "Chess", [&] { EXPECT_TRUE(is_paused()); });
    desktop.hold_until_it_repeats("Prior", "Chess");
    EXPECT_TRUE(has_moves("1. e4 e5") && shows_plies(0));
}

TEST_F(ChessDesktops, AltF9PausesThoughNothingCanBeMinimized) {
    desktop.keys("alt+F9");
    EXPECT_TRUE(test::eventually([&] { return is_paused(); }));
    desktop.keys("Return");
    type_moves("e4");
    EXPECT_TRUE(has_moves("1. e4"));
}

TEST_F(ChessDesktops, TheClockStopsOnAnotherWorkspace) {
    check_that_no_time_is_charged(
        [&](const auto& wait) { test::on_another_workspace(desktop, "Chess", wait); });
}

TEST_F(ChessDesktops, TheClockStopsWhileTheProgramIsStopped) {
    check_that_no_time_is_charged([&](const auto& wait) {
        app.process().signal(SIGSTOP);
        wait();
        app.process().signal(SIGCONT);
    });
}

TEST(ChessTable, HasTheSizeThatTheDensityAsksFor) {
    test::check_that_the_table_follows_the_density("os2chess", "Chess", table_colour);
}

}  // namespace
}  // namespace chess
