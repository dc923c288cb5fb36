#include <gtest/gtest.h>

#include "support/desktop_parts.h"
#include "support/running.h"

namespace klondike {
namespace {

// The column keys of a French keyboard type &, é, ", ', (, - and è.
TEST(Desktops, TheColumnKeysOfAFrenchKeyboardNeedNoShift) {
    test::Desktop desktop;
    desktop.keys("Home");
    test::run_tool(desktop, {"setxkbmap", "fr"});
    const test::Running game("klondike", "Klondike", {"--deal", "1"}, desktop);
    const auto table_after = [&](const std::string& keys) {
        desktop.keys(keys);
        EXPECT_TRUE(test::eventually([&] { return desktop.screenshot("Klondike").has(test::colour::felt); }));
        desktop.wait_until_handled("Klondike");
        return desktop.screenshot(desktop.screenshot("Klondike").box_of(test::colour::felt)).pixels;
    };
    for (int code = 10; code <= 16; ++code) {
        const std::string key = "#" + std::to_string(code);
        const auto without_shift = table_after("Escape " + key);
        EXPECT_FALSE(without_shift == table_after("Escape")) << code;
        EXPECT_TRUE(without_shift == table_after("shift+" + key)) << code;
    }
}

TEST(Desktops, TheTableHasTheSizeThatTheDensityAsksFor) {
    test::Desktop desktop("openbox", "1920x1080");
    const auto height = [&] {
        const test::Running game("klondike", "Klondike", {}, desktop);
        desktop.wait_until_handled("Klondike");
        return desktop.screenshot("Klondike").box_of(test::colour::felt).h;
    };
    const int usual = height();
    ASSERT_GT(usual, 400);
    for (const int dots : {120, 144}) {
        test::run_tool(desktop, {"xrdb", "-nocpp", "-merge"}, "Xft.dpi: " + std::to_string(dots) + "\n");
        EXPECT_NEAR(height(), usual * dots / 96.0, 10);
    }
}

}  // namespace
}  // namespace klondike
