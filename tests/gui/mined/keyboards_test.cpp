// Layouts, locales, input methods and held keys. The code that is tried here serves all three games.
#include <unistd.h>

#include "gui/mined/player.h"
#include "support/desktop_checks.h"

namespace mined {
namespace {

class Keyboards : public testing::Test {
protected:
    // What the field of the Open dialog holds after those keys. The dialog is closed again.
    std::string typed_by(const std::string& keys) const {
        desktop.keys("ctrl+o");
        desktop.wait_until_active("Open Replay or Board");
        desktop.keys(keys);
        std::string text = desktop.copied_by("ctrl+a ctrl+c");
        desktop.keys("Escape");
        desktop.wait_until_active(main_title);
        return text;
    }

    void restart_with(const test::Environment& variables) {
        for (const auto& [name, value] : variables) game.environment[name] = value;
        game.restart(small);
    }

    const std::vector<std::string> small{"--size", "3x2x1"};
    test::Desktop desktop;
    Player game{{3, 2, 1}, small, desktop};
};

TEST_F(Keyboards, KeysFollowTheActiveOfTwoLatinLayouts) {
    test::use_dvorak_as_second_layout(desktop);
    // Dvorak's F, Right, and Dvorak's U, where a US keyboard has F.
    desktop.keys("#29 Right #41");
    EXPECT_EQ(desktop.copied_by("ctrl+#31"), "3x2x1\nFHH\nHHH\n");
}

TEST_F(Keyboards, TheTurkishLocaleLeavesTheKeyIAlone) {
    test::run_tool(desktop, {"localedef", "-i", "tr_TR", "-f", "ISO-8859-9", game.home / "tr_TR"});
    restart_with({{"LOCPATH", game.home.path()}, {"LC_ALL", "tr_TR"}});
    ASSERT_NE(test::read("/proc/" + std::to_string(game.process().id()) + "/maps").find("tr_TR/LC_CTYPE"),
              std::string::npos);
    desktop.keys("alt+g l i");
    EXPECT_EQ(desktop.copied_by("ctrl+c").substr(0, 6), "20x15x");
}

// Xlib's own input method stands in for a Chinese one: with this table it takes F for the start of a word.
TEST_F(Keyboards, TheInputMethodGetsKeysOnlyInATextField) {
    restart_with({{"LC_ALL", "C.UTF-8"}, {"XCOMPOSEFILE", game.home.write("compose", "<f> <g> : \"ß\"\n")}});
    EXPECT_EQ(typed_by("f g"), "ß");
    desktop.keys("Home f");
    EXPECT_TRUE(game.comes_to_show("FHH\nHHH\n"));
    EXPECT_EQ(typed_by("f g a"), "ßa");
}

TEST_F(Keyboards, DeadKeysWorkThoughTheNamedInputMethodIsNotRunning) {
    test::run_tool(desktop, {"setxkbmap", "de"});
    restart_with({{"LC_ALL", "C.UTF-8"}, {"XMODIFIERS", "@im=ibus"}});
    EXPECT_EQ(typed_by("#21 e"), "é");
    EXPECT_EQ(game.process().errors(), "");
}

TEST_F(Keyboards, DeadKeysWorkThoughTheLocaleIsNotInstalled) {
    test::use_keyboard(desktop, {"de"});
    restart_with({{"LC_ALL", "xx_XX.UTF-8"}});
    EXPECT_EQ(typed_by("#21 c"), "ć");
}

TEST_F(Keyboards, DeadKeysWorkFromTheCachedComposeTable) {
    test::use_keyboard(desktop, {"de"});
    const test::TempFolder runtime;
    restart_with({{"LC_ALL", "C.UTF-8"}, {"XDG_RUNTIME_DIR", runtime.path()}});
    game.restart(small);
    EXPECT_EQ(typed_by("#21 e"), "é");
    const std::string mapped = test::read("/proc/" + std::to_string(game.process().id()) + "/maps");
    // Xlib keeps no cache for root.
    EXPECT_EQ(mapped.find(runtime / "mined-game/") != std::string::npos, ::geteuid() != 0);
}

TEST_F(Keyboards, OnlyKeysThatStepOrTypeRepeat) {
    desktop.keys("Home");
    desktop.hold_until_it_repeats("Right", main_title);
    desktop.keys("f");
    EXPECT_TRUE(game.comes_to_show("HHF\nHHH\n"));

    desktop.keys("Home");
    desktop.hold_until_it_repeats("f", main_title, [&] {
        desktop.wait_until_handled(main_title);
        EXPECT_EQ(game.seen(), "FHF\nHHH\n");
    });

    desktop.keys("ctrl+o");
    desktop.wait_until_active("Open Replay or Board");
    desktop.hold_until_it_repeats("f", "Open Replay or Board");
    EXPECT_TRUE(desktop.copied_by("ctrl+a ctrl+c").starts_with("fff"));
}

TEST_F(Keyboards, TheMousesBackButtonIsPreviousInTheHelp) {
    constexpr int back_button = 8;
    const std::string help = main_title + " Help - ";
    desktop.keys("alt+h u");
    const std::string first = help + desktop.wait_for_title(help);
    desktop.keys("ctrl+Next");
    desktop.wait_until_closed(first);
    const test::Rect window = desktop.area(desktop.active_title()).centred({});
    desktop.click({window.x, window.y}, back_button);
    desktop.wait_until_active(first);
}

}  // namespace
}  // namespace mined
