#include <gtest/gtest.h>

#include "base/clock.h"
#include "base/text.h"
#include "base/xml.h"
#include "support/errors.h"
#include "support/property.h"

namespace base {
namespace {

TEST(Text, EveryUsualEncodingDecodesAlike) {
    using namespace std::string_view_literals;
    for (const std::string_view bytes :
         {"é€\nx"sv, "\xEF\xBB\xBFé€\r\nx"sv, "\xE9\x80\rx\x1A"sv, "\xFF\xFE\xE9\0\xAC\x20\r\0\n\0x\0"sv,
          "\xFE\xFF\0\xE9\x20\xAC\0\n\0x"sv}) {
        EXPECT_EQ(decode_text(bytes), "é€\nx");
    }
}

TEST(Text, AnyBytesDecodeToCleanText) {
    test::check_property([](const std::string& bytes) {
        const std::string text = decode_text(bytes);
        std::string again;
        for (std::string_view rest = text; !rest.empty();) append_character(again, take_character(rest));
        RC_ASSERT(again == text);
        RC_ASSERT(text.find('\r') == std::string::npos);
    });
}

TEST(Text, UnmarkedBytesMayMixUtf8AndWindows1252) {
    EXPECT_EQ(decode_text("Zoë Zo\xEB \x92 \x81 \xC3"), "Zoë Zoë ’ \u0081 Ã");
    // Too long a form, half of a UTF-16 pair, and past the last character.
    EXPECT_EQ(decode_text("\xC0\xAF \xED\xA0\x80 \xF4\xA1\xA1\xA1"), "À¯ í\u00A0€ ô¡¡¡");
    EXPECT_EQ(decode_text("\xEF\xBB\xBFZo\xEB"), "Zoë");
}

TEST(Text, DamageInUtf16CostsOneCharacter) {
    using namespace std::string_view_literals;
    EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8\xA3\xDC\x3D\xD8x\0y"sv), "💣\uFFFDx");
}

TEST(Text, ANamedEncodingIsUsedUnlessThereIsABom) {
    EXPECT_EQ(decode_text("\xD2\xE0\xEB\xFC\r\n", "windows-1251"), "Таль\n");
    EXPECT_EQ(decode_text("\xB5\xD8\xC0\xD7\xB5", "GBK"), "地雷\uFFFD");
    EXPECT_EQ(decode_text("Vi\xEA", "Windows-1258"), "Viê");
    EXPECT_EQ(decode_text("\xEF\xBB\xBFТаль", "Windows-1251"), "Таль");
}

TEST(Text, AnUnknownEncodingIsNamed) {
    for (const std::string name : {"Klingon", "ASCII//IGNORE", " "}) {
        const std::string message = "there is no encoding called '" + name + "'";
        EXPECT_EQ(test::error_of([&] { check_encoding(name); }), message);
        EXPECT_EQ(test::error_of([&] { decode_text("", name); }), message);
        EXPECT_EQ(test::error_of([&] { encode_text("x", name); }), message);
    }
}

TEST(Text, EncodingNamesTheCharacterThatItLacks) {
    EXPECT_EQ(encode_text("Zoë’s", "Windows-1252"), "Zo\xEB\x92s");
    EXPECT_EQ(test::error_of([] { encode_text("a Жук", "Windows-1252"); }),
              "Windows-1252 has no character 'Ж' (U+0416)");
}

TEST(Text, EveryCommonEncodingKeepsPgnsSigns) {
    std::string signs;
    for (char sign = ' '; sign <= '~'; ++sign) signs += sign;
    for (const char* encoding : common_encodings) {
        EXPECT_EQ(decode_text(signs, encoding), signs) << encoding;
        EXPECT_EQ(encode_text(signs, encoding), signs) << encoding;
    }
}

TEST(Text, LongTextIsConvertedWhole) {
    std::string text;
    for (int count = 0; count < 50'000; ++count) text += "地雷x";
    EXPECT_TRUE(decode_text(encode_text(text, "GBK"), "GBK") == text);
}

TEST(Text, Windows1252GivesEveryByteBack) {
    std::string bytes;
    for (int byte = 255; byte >= ' '; --byte) bytes += {static_cast<char>(byte), ' '};
    EXPECT_EQ(encode_text(decode_text(bytes), "Windows-1252"), bytes);
}

TEST(Text, FoldingDropsCaseAndAccents) {
    EXPECT_EQ(fold("ÉCOLE Straße Łódź e\xCC\x81 ЖУК"), "ecole strasse lodz e жук");
    EXPECT_EQ(fold("Nguyễn’s Ø Zo\xCB İ"), "nguyen's o zoe i");
}

TEST(Text, WordsComeOffTheFront) {
    std::string_view text = " go\t depth 3\r\n";
    EXPECT_EQ(take_word(text), "go");
    EXPECT_EQ(text, "depth 3");
    for (const char* word : {"depth", "3", ""}) EXPECT_EQ(take_word(text), word);
}

TEST(Text, ANameBecomesOneShortLine) {
    EXPECT_EQ(one_line("  Zo\xEB\nand more", 8), "Zoë and");
    EXPECT_EQ(base::quoted("\t" + std::string(40, 'x')), "'?" + std::string(39, 'x') + "...'");
}

TEST(Text, ANumberMustBeWholeAndFit) {
    EXPECT_EQ(parse_number<int>("-12"), -12);
    for (const char* wrong : {"", "1x", " 1", "99999999999"}) EXPECT_FALSE(parse_number<int>(wrong)) << wrong;
}

TEST(Rng, GivesSplitMix64sPublishedSequence) {
    Rng rng(1234567);
    EXPECT_EQ(rng.next(), 6457827717110365317U);
    EXPECT_EQ(rng.next(), 3203168211198807973U);
}

TEST(Stopwatch, CountsOnlyWhileItRuns) {
    Stopwatch watch(100);
    watch.start(1000);
    watch.start(1200);
    watch.stop(1500);
    EXPECT_EQ(watch.elapsed(9000), 600);
}

TEST(Text, BytesComeBackFromHexadecimal) {
    const std::string bytes("\0\xFFz", 3);
    EXPECT_EQ(to_hex(bytes), "00ff7a");
    EXPECT_EQ(from_hex("00FF7a"), bytes);
    for (const char* text : {"0", "0g", "-1", " 1"}) EXPECT_EQ(from_hex(text), std::nullopt) << text;
}

TEST(Clock, TimesAreCutAndNeverRoundedUp) {
    EXPECT_EQ(seconds_text(47'219), "47.21");
    EXPECT_EQ(clock_text(247'999), "4:07");
    EXPECT_EQ(clock_text(3'723'000), "1:02:03");
}

TEST(Xml, ATagHasAHundredAttributesAtMost) {
    std::string attributes;
    for (int count = 0; count < 100; ++count) attributes += " a" + std::to_string(count) + "='\">='";
    const auto error_in = [](const std::string& inside) {
        tinyxml2::XMLDocument document;
        return test::error_of(
            [&] { parse_xml(document, "<set><!-- <a ' -->\n" + inside + "</set>", "set"); });
    };
    EXPECT_EQ(error_in("<a" + attributes + "/>" + attributes + attributes), "no error");
    EXPECT_EQ(error_in("<a" + attributes + " b=''/>"),
              "line 2: a tag has more attributes than the limit of 100");
}

TEST(Xml, TooManyTagsAreRefusedBeforeTheyFillTheMemory) {
    std::string text = "<set>";
    for (int count = 0; count < 1'000'000; ++count) text += "<a b=''/>";
    tinyxml2::XMLDocument document;
    EXPECT_EQ(test::error_of([&] { parse_xml(document, text + "</set>", "set"); }),
              "line 1: it has more tags and attributes than the limit of 2000000");
}

}  // namespace
}  // namespace base
