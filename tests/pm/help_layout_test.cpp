#include <gtest/gtest.h>

#include "pm/help/help.h"
#include "pm/help/topic_layout.h"
#include "pm/test_window.h"

namespace pm_test {
namespace {

bool offers_all(const std::string& /*command*/) {
    return true;
}

TEST(HelpLayout, SelectsTheSameTextAtEveryWidth) {
    const WithProgram program;
    const auto book = desk::HelpBook::read(program.home.write("book.xml", R"(<book><topic id="a" title="A">
        <p>Déjà <b>vu</b>, again</p><ol><li>One<ul><li>Inner one</li></ul></li></ol>
        <table><tr><td>Key</td><td>What it does</td></tr><tr><td/><td>F1</td></tr></table></topic></book>)"));
    for (const int width : {1, 60, 400}) {
        const TopicLayout layout(*book.find("a"), width, offers_all);
        EXPECT_EQ(layout.text(), "Déjà vu, again\n\n1. One\n  • Inner one\n\nKey\tWhat it does\n\tF1");
        EXPECT_EQ(layout.letter_near({30, -1}), 0U);
        EXPECT_EQ(layout.letter_near({0, layout.height()}), layout.text().size());
        EXPECT_EQ(layout.text().substr(0, layout.letter_near({text_width("Dé", {}), 8})), "Dé");
    }
}

// The page has no sideways scrolling, and is about this narrow beside Mined on a screen 1024 wide.
TEST(HelpLayout, NoWordOrTableOfOurBooksIsTooWideForANarrowPage) {
    const WithProgram program;
    constexpr int width = 310;
    // Only a game knows the size of its diagrams.
    help_diagrams().size = [](const std::string&) { return Extent{24, 24}; };
    for (const std::string game : {"mined", "klondike", "chess"}) {
        const auto book = desk::HelpBook::read(test::source_file("help/" + game + ".xml"));
        for (const desk::Topic& topic : book.topics())
            EXPECT_LE(TopicLayout(book.with_footnotes(topic), width, offers_all).width(), width) << topic.id;
    }
    help_diagrams() = {};
}

}  // namespace
}  // namespace pm_test
