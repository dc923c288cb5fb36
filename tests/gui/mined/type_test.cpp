#include <set>

#include "gui/mined/player.h"
#include "mined/ui/tile_colours.h"
#include "support/contrast.h"

namespace mined {
namespace {

bool has_read_fonts(Player& game) {
    // Fontconfig maps its caches, and FreeType its fonts.
    const std::string maps =
        test::run({"cat", "/proc/" + std::to_string(game.process().id()) + "/maps"}).output;
    return maps.find("/fontconfig/") != std::string::npos || maps.find("/fonts/") != std::string::npos;
}

TEST(Type, DeadKeysAndComposeWorkAndOnlyAForeignLetterReadsTheSystemFonts) {
    test::Desktop desktop;
    Player game({3, 2, 1}, {"--size", "3x2x1"}, desktop);
    game.environment["LC_ALL"] = "C.UTF-8";  // The locale chooses the Compose table.
    ASSERT_EQ(test::run({"setxkbmap", "de", "-option", "compose:menu"}, game.environment).status, 0);
    game.restart({"--size", "3x2x1"});
    desktop.keys("ctrl+o");
    desktop.wait_until_active("Open Replay or Board");
    desktop.keys("dead_acute e dead_circumflex o Multi_key o e Multi_key a e Home shift+Right ctrl+x");
    EXPECT_EQ(desktop.copied_by("ctrl+a ctrl+c"), "ôœæ");
    EXPECT_FALSE(has_read_fonts(game));

    desktop.keys("Escape");
    desktop.wait_until_active(main_title);
    const auto offer = desktop.offer_clipboard("Ζευς\n");
    desktop.keys("ctrl+o");
    desktop.wait_until_active("Open Replay or Board");
    desktop.keys("ctrl+v");
    EXPECT_TRUE(test::eventually([&] { return has_read_fonts(game); }));
    EXPECT_EQ(desktop.copied_by("ctrl+a ctrl+c"), "Ζευς");
}

void choose(Player& game, int scheme, int square_size) {
    game.kill();
    game.home.write(".config/mined-game/mined.xml", "<settings version='1'><setting key='scheme' value='" +
                                                        std::to_string(scheme) +
                                                        "'/><setting key='square-size' value='" +
                                                        std::to_string(square_size) + "'/></settings>");
}

std::set<std::uint32_t> colours_in(const test::Screenshot& shot) {
    return {shot.pixels.begin(), shot.pixels.end()};
}

// A 1, a 2 and a 3 stand under the mines.
void open_numbers(Player& game) {
    game.restart_on("***..\n.....\n.....\n*....\n*.*..\n");
    for (const int x : {0, 1, 3}) game.click({x, 1});
}

bool comes_to_show_numbers(const Player& game, const TileColours& colours) {
    return game.comes_to_have({0, 1}, colours.numbers[1]) && game.comes_to_have({1, 1}, colours.numbers[2]) &&
           game.comes_to_have({3, 1}, colours.numbers[0]);
}

TEST(Type, TheMainWindowHoldsNoSmoothedPixelUnlessTheSchemeIsSmooth) {
    Player game({3, 2, 1}, {"--size", "3x2x1"});
    for (const auto& [scheme, side] : {std::pair{0, 16}, {0, 24}, {0, 37}, {0, 90}, {1, 24}}) {
        choose(game, scheme, side);
        open_numbers(game);
        ASSERT_TRUE(comes_to_show_numbers(game, light_tiles));
        // The scheme, the board, the counters and the pictures have some thirty colours between them.
        const std::size_t colours = colours_in(game.desktop.screenshot(main_title)).size();
        EXPECT_EQ(colours <= 36, scheme == 0) << colours << " colours with squares of " << side;
        EXPECT_EQ(has_read_fonts(game), scheme == 1);
    }
}

void expect_readable(const TileColours& dark, double ratio) {
    for (const desk::Colour face : {dark.ground, dark.subject, dark.safe, dark.mine, dark.reason}) {
        for (const desk::Colour number : dark.numbers)
            EXPECT_GE(test::contrast(number, face), ratio) << std::hex << number << " on " << face;
        EXPECT_GE(test::contrast(dark.ink, face), ratio);
    }
    EXPECT_GE(test::contrast(dark.ink, dark.covered), ratio);
    for (int percent = 0; percent <= 100; ++percent)
        EXPECT_GE(test::contrast(dark.ink, dark.shade_of(percent)), ratio) << percent;
}

TEST(Type, TheDarkBoardIsReadable) {
    expect_readable(dark_tiles, 4.5);
    Player game({3, 2, 1}, {"--size", "3x2x1"});
    choose(game, 3, 24);
    open_numbers(game);
    EXPECT_TRUE(comes_to_show_numbers(game, dark_tiles));
}

TEST(Type, HighContrastHasEverySignOfTheBoardAtSevenToOne) {
    const TileColours& dark = black_tiles;
    expect_readable(dark, 7);

    Player game({3, 2, 1}, {"--size", "3x2x1"});
    choose(game, 2, 24);
    open_numbers(game);
    ASSERT_TRUE(comes_to_show_numbers(game, dark));
    const test::Point middle = game.centre({0, 1});
    EXPECT_EQ(colours_in(game.desktop.screenshot(test::Rect{middle.x - 9, middle.y - 9, 18, 18})),
              (std::set{dark.ground, dark.numbers[1]}));
}

TEST(Type, ASystemFontIsNotABarOnADisplayWithAPalette) {
    test::Desktop desktop("openbox", "1024x600x8");
    Player game({3, 2, 1}, {"--size", "3x2x1"}, desktop);
    choose(game, 1, 24);
    game.restart();
    // Letters break a row of pixels far more often than a bar behind each word of the menu does.
    EXPECT_TRUE(test::eventually([&] {
        const test::Rect window = desktop.area(main_title);
        std::ptrdiff_t most = 0;
        for (int y = 26; y < 40; ++y) {
            auto row = desktop.screenshot(test::Rect{window.x, window.y + y, window.w, 1}).pixels;
            most = std::max(most, std::unique(row.begin(), row.end()) - row.begin());
        }
        return most > 50 &&
               colours_in(desktop.screenshot(test::Rect{window.x + 10, window.y + 26, 180, 12})).size() == 2;
    }));
}

}  // namespace
}  // namespace mined
