#include "desk/media/wallpaper.h"
#include "media/helpers.h"

namespace media_test {
namespace {

TEST(Scaling, KeepsAnEvenColourAtEverySize) {
    test::check_property([] {
        Rgba colour = opaque(test::pick(0, 0xFFFFFF));
        colour.alpha = static_cast<std::uint8_t>(test::pick(1, 255));
        const Image image(test::pick(1, 60), test::pick(1, 60), colour);
        const Image expected(test::pick(1, 40), test::pick(1, 40), colour);
        for (const desk::Scaling scaling : {desk::Scaling::smooth, desk::Scaling::crisp}) {
            RC_ASSERT(scaled(image, expected.width(), expected.height(), scaling) == expected);
            RC_ASSERT(covering(image, expected.width(), expected.height(), scaling) == expected);
        }
    });
}

TEST(Scaling, AveragesFineDetailInsteadOfDroppingIt) {
    Image stripes(64, 1, opaque(0));
    for (int x = 0; x < 64; x += 2) stripes.at(x, 0) = opaque(0xFEFEFE);
    EXPECT_EQ(scaled(stripes, 8, 1), Image(8, 1, opaque(0x7F7F7F)));
    EXPECT_EQ(scaled(stripes, 32, 1).at(16, 0), opaque(0x7F7F7F));
}

TEST(Scaling, KeepsPixelArtSquare) {
    EXPECT_EQ(scaled(image_of(2, {red, blue}), 4, 1, desk::Scaling::crisp),
              image_of(4, {red, red, blue, blue}));
}

TEST(Scaling, LetsNoHiddenColourBleed) {
    EXPECT_EQ(scaled(image_of(2, {{255, 0, 255, 0}, green}), 1, 1).at(0, 0), (Rgba{0, 255, 0, 128}));
}

TEST(Scaling, KeepsProportions) {
    EXPECT_EQ(fitted(Image(30, 10, red), 12, 12), Image(12, 4, red));
    EXPECT_EQ(fitted(Image(8192, 1, red), 10, 10), Image(10, 1, red));
    EXPECT_EQ(covering(image_of(3, {red, green, blue}), 2, 2, desk::Scaling::crisp), Image(2, 2, green));
}

TEST(Image, DrawsWithAlphaInsideItsEdges) {
    Image image(2, 1, blue);
    image.draw(Image(3, 3, {255, 0, 0, 51}), 1, -1);
    EXPECT_EQ(image, image_of(2, {blue, opaque(0x3300CC)}));
    EXPECT_EQ(cropped(image, -1, 0, 2, 1), image_of(2, {{}, blue}));
    EXPECT_EQ(upside_down(image_of(1, {red, green})), image_of(1, {green, red}));
    EXPECT_EQ(without_colour(image_of(2, {red, green}), red), image_of(2, {{}, green}));
}

TEST(Wallpaper, TilesCentresOrScalesOverTheColour) {
    const Image bitmap = image_of(2, {red, {}});
    EXPECT_EQ(wallpaper(bitmap, desk::Placing::tiled, blue, 3, 2),
              image_of(3, {red, blue, red, red, blue, red}));
    EXPECT_EQ(wallpaper(bitmap, desk::Placing::centred, blue, 4, 1), image_of(4, {blue, red, blue, blue}));
    EXPECT_EQ(wallpaper(Image(1, 5, red), desk::Placing::scaled, blue, 9, 2), Image(9, 2, red));
    EXPECT_EQ(wallpaper({}, desk::Placing::tiled, blue, 2, 2), Image(2, 2, blue));
}

TEST(Wallpaper, TrimmingLosesNothingThatCanShow) {
    test::check_property([] {
        Image bitmap(test::pick(1, 30), test::pick(1, 30));
        base::Rng rng = test::pick_rng();
        for (Rgba& pixel : bitmap.pixels()) pixel = opaque(rng.below(1 << 24));
        const int most = test::pick(1, 20);
        const int width = test::pick(1, most);
        for (const desk::Placing placing : {desk::Placing::tiled, desk::Placing::centred}) {
            RC_ASSERT(wallpaper(trimmed_for_wallpaper(bitmap, placing, most, most), placing, blue, width,
                                most) == wallpaper(bitmap, placing, blue, width, most));
        }
    });
    EXPECT_EQ(trimmed_for_wallpaper(Image(400, 100, red), desk::Placing::scaled, 20, 20), Image(80, 20, red));
}

TEST(Art, TheDefaultDeckIsWholeAndLeavesRoomForTheIndices) {
    const desk::PictureSet deck = desk::read_set(test::source_file("bitmaps/klondike"), cards);
    for (int back = 4201; back <= 4209; ++back) EXPECT_EQ(deck.pictures.at(back).width(), 360);
    for (const int id : {4410, 4411, 4412, 4423, 4424, 4425, 4426, 4436, 4437, 4438, 4449, 4450, 4451}) {
        const Image face = desk::picture_or_default(std::nullopt, {id}, "klondike");
        ASSERT_EQ(face.width(), 324) << id;
        for (const int x : {0, 324 - 68}) EXPECT_TRUE(cropped(face, x, 0, 68, 82) == Image(68, 82)) << id;
    }
    EXPECT_TRUE(desk::picture_or_default(std::nullopt, {4401}, "klondike").empty());
}

}  // namespace
}  // namespace media_test
