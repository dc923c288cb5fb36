#include "klondike/view/card_art.h"

#include <set>

#include "desk/scheme.h"
#include "klondike/core/helpers.h"
#include "support/contrast.h"

namespace klondike {
namespace {

constexpr desk::Rgba marker = desk::opaque(0x008040);

// A queen of hearts with a block where its rank would be.
desk::PictureSet one_face(int width, int height, bool has_index = true) {
    desk::Image face(width, height, desk::opaque(0xFFFFF0));
    if (has_index) face.draw(desk::Image(width / 8, height / 8, marker), width / 12, height / 16);
    return {"", {{4411, face}}};
}

TEST(CardArt, TellsWholeCardsFromTheMiddlesOfCards) {
    for (const auto& [width, height] : {std::pair{71, 96}, {72, 108}, {500, 726}, {169, 245}})
        EXPECT_TRUE(has_whole_cards(one_face(width, height))) << width;
    for (const auto& [width, height] : {std::pair{54, 90}, {36, 60}, {100, 100}, {1, 1}})
        EXPECT_FALSE(has_whole_cards(one_face(width, height))) << width;
    desk::PictureSet blank = one_face(72, 108, false);
    EXPECT_FALSE(has_whole_cards(blank));
    blank.whole_faces = true;
    EXPECT_TRUE(has_whole_cards(blank));
    // A picture in the shape of a card is none yet.
    EXPECT_FALSE(has_whole_cards({"", {{4411, back_picture({}, 3)}}}));
}

TEST(CardArt, ShowsAWholeCardAsItIs) {
    const desk::PictureSet set = one_face(72, 108);
    const auto inside = [](const desk::Image& image) { return desk::cropped(image, 4, 4, 64, 100); };
    for (const bool large : {false, true}) {
        CardArt art(72, {.large_index = large, .whole_cards = true});
        EXPECT_TRUE(inside(art.face(card("QH"), set)) == inside(set.pictures.at(4411)));
        EXPECT_TRUE(art.face(card("7H"), set) == CardArt(72, {.large_index = large}).face(card("7H"), {}));
    }
}

TEST(CardArt, ALargeIndexIsHalfAsHighAgainAndFitsItsStrip) {
    const auto lowest_ink = [](bool large) {
        const desk::Image face = CardArt(84, {.large_index = large}).face(card("2S"), {});
        int y = 8;
        const auto is_inked = [&] {
            for (int x = 3; x < 30; ++x) {
                if (face.at(x, y).red < 128) return true;
            }
            return false;
        };
        while (is_inked()) ++y;
        return y;
    };
    EXPECT_GE(2 * lowest_ink(true), 3 * lowest_ink(false));
    EXPECT_LE(lowest_ink(true), index_height(84, true));
}

TEST(CardArt, ARingHidesNoIndexOfItsOwnCardOrOfTheOneAbove) {
    for (const int width : {44, 56, 84, 131, 240}) {
        CardArt art(width);
        const desk::Image face = art.face(card("4S"), {});
        const int reach = mark_reach(width);
        const int side = width / 20;
        const int step = index_height(width);
        // As much of the indices as has ink: the ring may touch their smoothed edge.
        const auto ink_in = [&](const desk::Image& image) {
            const desk::Image index =
                desk::cropped(image, side + 1, side + 1, width - 2 * side - 2, step - side - 1);
            return std::ranges::count(index.pixels(), desk::opaque(0x1A1A24));
        };
        for (const int top : {0, step}) {
            desk::Image ringed = face;
            ringed.draw(art.mark(Mark::cursor), -reach, top - reach);
            EXPECT_EQ(ink_in(ringed), ink_in(face)) << width << " " << top;
        }
    }
}

TEST(CardArt, TheDimmedCardsOfTheDarkSchemeStayReadable) {
    const auto colour_of = [](desk::Rgba pixel) {
        return desk::Colour{pixel.red} << 16 | desk::Colour{pixel.green} << 8 | pixel.blue;
    };
    for (const bool four : {false, true}) {
        for (const char* name : {"AC", "AD", "AH", "3S"}) {
            const desk::Image face = desk::dimmed(CardArt(84, {.four_colours = four}).face(card(name), {}),
                                                  desk::dark_scheme.game_brightness);
            EXPECT_GE(test::contrast(colour_of(face.at(42, 63)), colour_of(face.at(8, 63))), 4.5)
                << name << four;
        }
    }
}

TEST(CardArt, FourColoursGiveEachSuitItsOwn) {
    for (const bool four : {false, true}) {
        std::set<std::tuple<int, int, int>> inks;
        for (const char* name : {"3C", "3D", "3H", "3S"}) {
            const desk::Rgba ink = CardArt(84, {.four_colours = four}).face(card(name), {}).at(42, 63);
            inks.emplace(ink.red, ink.green, ink.blue);
        }
        EXPECT_EQ(inks.size(), four ? 4U : 2U);
    }
    for (const char* court : {"JC", "QC", "KC", "JD", "QD", "KD"}) {
        const auto middle = [&](bool four) {
            return desk::cropped(CardArt(84, {.four_colours = four}).face(card(court), {}), 12, 30, 60, 60);
        };
        EXPECT_FALSE(middle(true) == middle(false)) << court;
    }
}

}  // namespace
}  // namespace klondike
