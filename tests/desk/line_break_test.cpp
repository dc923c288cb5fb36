#include "desk/line_break.h"

#include <gtest/gtest.h>

#include <string>

#include "support/property.h"

namespace desk {
namespace {

std::string with_breaks_marked(std::string_view text) {
    std::string marked;
    while (!text.empty()) marked += std::string(take_unbroken(text)) + "|";
    return marked;
}

TEST(LineBreak, LettersBreakOnlyAtSpaces) {
    EXPECT_EQ(with_breaks_marked(" mined --level O-O ~/a/b «да»\u00A0— 1\u202F000"),
              "mined|--level|O-O|~/a/b|«да»\u00A0—|1\u202F000|");
}

TEST(LineBreak, ChineseBreaksBetweenCharactersButKeepsItsPunctuation) {
    EXPECT_EQ(with_breaks_marked("按F2键，选“游戏”（新）。好"), "按|F2|键，|选|“游|戏”|（新）。|好|");
}

TEST(LineBreak, ALineIsTheLongestStartThatFits) {
    const auto up_to_nine = [](std::string_view line) { return line.size() <= 9; };
    EXPECT_EQ(first_line_of("one two three", up_to_nine), "one two");
    EXPECT_EQ(first_line_of("一二三。", up_to_nine), "一二");
    EXPECT_EQ(first_line_of("minesweeper", up_to_nine), "");
}

TEST(LineBreak, LosesNothingButSpaces) {
    test::check_property([](const std::string& bytes) {
        const auto without_gaps = [](std::string text) {
            std::erase_if(text, [](char byte) { return byte == '|' || (byte >= 0 && byte <= ' '); });
            return text;
        };
        const std::string text = "雷" + bytes + "。雷" + bytes;
        RC_ASSERT(without_gaps(with_breaks_marked(text)) == without_gaps(text));
    });
}

}  // namespace
}  // namespace desk
