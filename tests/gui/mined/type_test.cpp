#include "gui/mined/player.h"

namespace mined {
namespace {

bool has_read_fonts(Player& game) {
    // Fontconfig maps its caches, and FreeType its fonts.
    const std::string maps =
        test::run({"cat", "/proc/" + std::to_string(game.process().id()) + "/maps"}).output;
    return maps.find("/fontconfig/") != std::string::npos || maps.find("/fonts/") != std::string::npos;
}

bool field_comes_to_hold(const test::Desktop& desktop, const std::string& text) {
    return test::eventually([&] {
        desktop.keys("ctrl+a ctrl+c");
        return desktop.clipboard() == text;
    });
}

TEST(Type, DeadKeysAndComposeWorkAndOnlyAForeignLetterReadsTheSystemFonts) {
    test::Desktop desktop;
    Player game({3, 2, 1}, {"--size", "3x2x1"}, desktop);
    ASSERT_EQ(test::run({"setxkbmap", "de", "-option", "compose:menu"}, game.environment).status, 0);
    game.restart({"--size", "3x2x1"});
    desktop.keys("ctrl+o");
    desktop.wait_until_active("Open Replay or Board");
    desktop.keys("dead_acute e dead_circumflex o Multi_key o e Multi_key s s Home shift+Right ctrl+x");
    EXPECT_TRUE(field_comes_to_hold(desktop, "ôœß"));
    EXPECT_FALSE(has_read_fonts(game));

    // Once it has closed, no late Ctrl+C can take the clipboard back.
    desktop.keys("Escape");
    desktop.wait_until_active(main_title);
    const auto offer = desktop.offer_clipboard("Жук\n");
    desktop.keys("ctrl+o");
    desktop.wait_until_active("Open Replay or Board");
    desktop.keys("ctrl+v");
    EXPECT_TRUE(test::eventually([&] { return has_read_fonts(game); }));
    EXPECT_TRUE(field_comes_to_hold(desktop, "Жук"));
}

}  // namespace
}  // namespace mined
