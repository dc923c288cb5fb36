#include "support/desktop_checks.h"

namespace klondike {
namespace {

// The column keys of a French keyboard type &, é, ", ', (, - and è.
TEST(Desktops, TheColumnKeysOfAFrenchKeyboardNeedNoShift) {
    test::Desktop desktop;
    test::use_keyboard(desktop, {"fr"});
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
    test::check_that_the_table_follows_the_density("klondike", "Klondike", test::colour::felt);
}

}  // namespace
}  // namespace klondike
