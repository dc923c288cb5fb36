#include <sys/stat.h>
#include <unistd.h>

#include "media/helpers.h"
#include "media/made_jpeg.h"

namespace media_test {
namespace {

using desk::decode_picture;

const std::string rgb_palette = little(0xFF0000, 4) + little(0x00FF00, 4) + little(0x0000FF, 4);

std::string picture_error(const std::string& bytes) {
    return error_of([&] { decode_picture(bytes); });
}

std::vector<std::string> sample_bitmaps() {
    std::vector<std::string> stems;
    for (const std::string& name : base::list_folder(test::shared_file("samples/bitmaps"))) {
        if (name.ends_with(".bmp"))
            stems.push_back(test::shared_file("samples/bitmaps/" + base::stem_of(name)));
    }
    return stems;
}

Image white_with_black_quarter(int width, int height, bool right, bool bottom) {
    Image image(width, height, opaque(0xFFFFFF));
    image.draw(Image(width / 2, height / 2, opaque(0)), right ? width / 2 : 0, bottom ? height / 2 : 0);
    return image;
}

TEST(Bmp, EverySampleDecodesToItsExpectedPixels) {
    SKIP_WITHOUT_SHARED();
    ASSERT_GE(sample_bitmaps().size(), 20U);
    for (const std::string& stem : sample_bitmaps()) {
        EXPECT_TRUE(desk::read_picture(stem + ".bmp") == desk::read_picture(stem + ".png")) << stem;
    }
}

TEST(Bmp, ACutSampleIsRefusedUnlessNoPixelIsLost) {
    SKIP_WITHOUT_SHARED();
    for (const std::string& stem : sample_bitmaps()) {
        for (const char* ending : {".bmp", ".png"}) {
            const std::string bytes = test::read(stem + ending);
            const Image whole = decode_picture(bytes);
            for (std::size_t size = 4; size < bytes.size(); size += size < 80 ? 1 : bytes.size() / 30) {
                const std::string cut = bytes.substr(0, size);
                if (picture_error(cut) == "the file is cut off") continue;
                EXPECT_TRUE(decode_picture(cut) == whole) << stem << ending << " cut to " << size;
            }
        }
    }
}

TEST(Bmp, ADamagedSampleGivesAnErrorOrAPictureOfItsStatedSize) {
    SKIP_WITHOUT_SHARED();
    for (const std::string& stem : sample_bitmaps()) {
        const std::string whole = test::read(stem + ".bmp");
        test::check_property([&] {
            const std::string bytes = with_random_damage(whole);
            error_of([&] {
                const Image image = decode_picture(bytes);
                RC_ASSERT(image.width() == desk::measure_picture(bytes).width);
            });
        });
    }
}

TEST(Bmp, ReadsRunsWithOddLiteralsAndJumps) {
    const std::string runs = bytes_of({0, 3, 0x12, 0x10, 0, 0, 0, 2, 1, 0, 2, 0x21, 0, 1});
    EXPECT_EQ(decode_picture(bmp_file(40, 3, 2, 4, 2, rgb_palette, runs)),
              image_of(3, {red, blue, green, green, blue, green}));
    const std::string rle24 = bytes_of({2, 255, 0, 0, 0, 3, 0, 0, 255, 0, 255, 0, 0, 0, 255, 0, 0, 1});
    for (const int header_size : {20, 40, 64}) {
        EXPECT_EQ(decode_picture(bmp_file(header_size, 5, 1, 24, 4, "", rle24)),
                  image_of(5, {blue, blue, red, green, red}));
    }
}

TEST(Bmp, ReadsTwoAndSixteenBitsAndShortPalettes) {
    EXPECT_EQ(decode_picture(bmp_file(16, 4, 1, 2, 0, rgb_palette, little(0b00011011, 4))),
              image_of(4, {red, green, blue, opaque(0)}));
    EXPECT_EQ(decode_picture(bmp_file(40, 1, -2, 16, 0, "", little(0x7C00, 4) + little(3, 4))),
              image_of(1, {red, opaque(25)}));
}

TEST(Bmp, UsesAnAlphaMaskUnlessItHidesEverything) {
    const auto with_pixel = [](std::int64_t pixel) {
        return decode_picture(bmp_file(124, 1, 1, 32, 3, "", little(pixel, 4))
                                  .replace(54, 16, rgb_palette + little(0xFF000000, 4)));
    };
    EXPECT_EQ(with_pixel(0x80FF0000).at(0, 0), (Rgba{255, 0, 0, 128}));
    EXPECT_EQ(with_pixel(0x00FF0000).at(0, 0), red);
}

TEST(Bmp, AnArrayGivesItsMostColouredThenLargestMember) {
    std::string array;
    const auto add = [&](int width, int bits, const std::string& pixels, bool last) {
        const int start = static_cast<int>(array.size()) + 14;
        const std::string member = bmp_file(64, width, 1, bits, 0, rgb_palette, pixels, start);
        array +=
            "BA" + little(0, 4) + little(last ? 0 : start + std::ssize(member), 4) + little(0, 4) + member;
    };
    add(8, 4, little(0, 4), false);
    add(2, 8, little(0x0201, 4), false);
    add(1, 8, little(0, 4), true);
    EXPECT_EQ(decode_picture(array), image_of(2, {green, blue}));
    array.replace(array.rfind("BA") + 6, 4, little(static_cast<int>(array.rfind("BA")), 4));
    EXPECT_THAT(picture_error(array), HasSubstr("list of pictures"));
}

TEST(Bmp, TellsTheCause) {
    EXPECT_THAT(picture_error(bmp_file(64, 8, 1, 1, 3, rgb_palette, "abcd")), HasSubstr("Huffman"));
    EXPECT_THAT(picture_error(bmp_file(40, 8, 1, 1, 3, rgb_palette, "abcd")), HasSubstr("Huffman"));
    EXPECT_THAT(picture_error(bmp_file(40, 1, 1, 7, 0, rgb_palette, "abcd")), HasSubstr("color depth of 7"));
    EXPECT_THAT(picture_error(bmp_file(40, 1, 1, 0, 5, "", "abcd")), HasSubstr("inside a BMP"));
    EXPECT_THAT(picture_error(bmp_file(40, 1, 1, 4, 1, rgb_palette, "abcd")), HasSubstr("compression 1"));
    EXPECT_THAT(picture_error(bmp_file(66, 1, 1, 24, 0, "", "abcd")), HasSubstr("header size 66"));
    EXPECT_THAT(picture_error(bmp_file(40, 1, 1, 8, 0, "", "abcd")), HasSubstr("palette"));
    EXPECT_THAT(picture_error(bmp_file(40, -1, 1, 24, 0, "", "abcd")), HasSubstr("-1 by 1"));
    EXPECT_THAT(picture_error(bmp_file(40, 2, 2, 8, 1, rgb_palette, bytes_of({200, 1, 0, 1}))),
                HasSubstr("row of pixels is too long"));
}

TEST(PictureFile, RefusesASidePastTheLimit) {
    EXPECT_EQ(decode_picture(desk::encode_png(Image(8192, 1))).width(), 8192);
    EXPECT_THAT(picture_error(desk::encode_png(Image(1, 8193))), HasSubstr("limit is 8192"));
    EXPECT_THAT(picture_error(bmp_file(40, 1, INT32_MIN, 24, 0, "", "")), HasSubstr("limit is 8192"));
    std::string jpeg = jpeg_file(JCS_RGB, 3, false);
    jpeg.replace(jpeg.find("\xFF\xC0") + 5, 2, bytes_of({0x20, 1}));
    EXPECT_THAT(picture_error(jpeg), HasSubstr("limit is 8192"));
}

TEST(PictureFile, NamesTheFileAndTheCause) {
    const test::TempFolder folder;
    const auto error = [&](const std::string& name) {
        return error_of([&] { desk::read_picture(folder / name); });
    };
    folder.write("text.png", "hello");
    folder.write("empty.bmp", "");
    ASSERT_EQ(::truncate(folder.write("huge.bmp", one_pixel_bmp(red)).c_str(), (64 << 20) + 1), 0);
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_EQ(error("text.png"), folder / "text.png: not a BMP, PNG or JPEG picture");
    EXPECT_EQ(error("empty.bmp"), folder / "empty.bmp: the file is empty");
    EXPECT_EQ(error("huge.bmp"), folder / "huge.bmp: larger than the limit of 64 MiB");
    EXPECT_EQ(error("pipe"), folder / "pipe: not an ordinary file");
    EXPECT_THAT(error("absent"), StartsWith(folder / "absent: No such"));
}

TEST(Png, KeepsEveryPixel) {
    test::check_property([] {
        Image image(test::pick(1, 40), test::pick(1, 40));
        base::Rng rng = test::pick_rng();
        for (Rgba& pixel : image.pixels())
            pixel = std::bit_cast<Rgba>(static_cast<std::uint32_t>(rng.next()));
        RC_ASSERT(decode_picture(desk::encode_png(image)) == image);
    });
}

TEST(Png, RefusesDamage) {
    std::string bytes = desk::encode_png(Image(20, 20, red));
    bytes[bytes.find("IDAT") + 9] ^= 0x55;
    EXPECT_THAT(picture_error(bytes), HasSubstr("damaged"));
}

TEST(Jpeg, ReadsColourGreyInksAndProgressive) {
    const Image expected = white_with_black_quarter(32, 16, false, false);
    EXPECT_EQ(decode_picture(jpeg_file(JCS_RGB, 3, false)), expected);
    EXPECT_EQ(decode_picture(jpeg_file(JCS_RGB, 3, true)), expected);
    EXPECT_EQ(decode_picture(jpeg_file(JCS_GRAYSCALE, 1, false)), expected);
    EXPECT_EQ(decode_picture(jpeg_file(JCS_CMYK, 4, false)), expected);
}

TEST(Jpeg, TurnsAPhotographUpright) {
    EXPECT_EQ(decode_picture(jpeg_file(JCS_RGB, 3, false, 3)), white_with_black_quarter(32, 16, true, true));
    EXPECT_EQ(decode_picture(jpeg_file(JCS_RGB, 3, false, 6)), white_with_black_quarter(16, 32, true, false));
    EXPECT_EQ(decode_picture(jpeg_file(JCS_RGB, 3, false, 8)), white_with_black_quarter(16, 32, false, true));
}

TEST(Jpeg, FindsTheExifNoteAmongOthers) {
    const std::string other_notes = "\xFF\xE1" + bytes_of({0, 2}) + "\xFF\xE1" + bytes_of({0, 6}) + "http";
    EXPECT_EQ(decode_picture(jpeg_file(JCS_RGB, 3, false, 6).insert(2, other_notes)),
              white_with_black_quarter(16, 32, true, false));
}

TEST(Jpeg, RefusesScansPastTheLimit) {
    const std::string whole = jpeg_file(JCS_GRAYSCALE, 1, true);
    const std::size_t start = whole.find("\xFF\xDA");
    std::string first_scan = whole.substr(start, whole.find("\xFF\xC4", start) - start);
    first_scan[9] = 0;  // With no bits left for later, it may come again.
    std::string bytes = whole.substr(0, start);
    for (int scan = 0; scan < 100; ++scan) bytes += first_scan;
    EXPECT_EQ(decode_picture(bytes + "\xFF\xD9").width(), 32);
    EXPECT_EQ(picture_error(bytes + first_scan + "\xFF\xD9"),
              "the picture has more scans than the limit of 100");
}

TEST(Jpeg, RefusesEveryCut) {
    for (const bool progressive : {false, true}) {
        const std::string bytes = jpeg_file(JCS_RGB, 3, progressive);
        for (std::size_t size = 2; size < bytes.size() - 2; ++size) {
            EXPECT_EQ(picture_error(bytes.substr(0, size)), "the file is cut off") << size;
        }
    }
}

}  // namespace
}  // namespace media_test
