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

TEST(Text, FoldingDropsCaseAndAccents) {
    EXPECT_EQ(fold("ÉCOLE Straße Łódź e\xCC\x81 ЖУК"), "ecole strasse lodz e жук");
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
    EXPECT_EQ(seconds_text(47'219), "47.21");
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
