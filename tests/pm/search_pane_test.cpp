#include "pm/help/search_pane.h"

#include <gtest/gtest.h>

#include "pm/test_window.h"

namespace pm_test {
namespace {

class FirstSearch : public testing::Test {
protected:
    FirstSearch() {
        pane.on_choice = [this] { ++choices; };
        pane.on_indexed = [this] { ++choices; };
        pane.on_open = [this] { opened = pane.chosen().topic->id; };
    }

    static void let_the_task_end() {
        ASSERT_TRUE(program().loop.wait_for_threads(60'000));
        program().loop.run_due();
    }

    test::TempFolder folder;
    std::shared_ptr<const desk::HelpBook> book =
        std::make_shared<desk::HelpBook>(desk::HelpBook::read(folder.write(
            "book.xml", R"(<book><topic id="a" title="Flags"/><topic id="b" title="Hints"/></book>)")));
    TestWindow window;
    SearchPane& pane = window.body().add<SearchPane>(book, [] { return std::vector<desk::Command>(); });
    int choices = 0;
    std::string opened;
};

TEST_F(FirstSearch, LeavesTheIndexToATaskAndThenAnswersTheLatestQuestion) {
    pane.ask("flag");
    pane.ask("hint");
    EXPECT_EQ(pane.chosen().topic, nullptr);
    EXPECT_EQ(pane.heading(), "Search");
    let_the_task_end();
    EXPECT_EQ(pane.chosen().topic, book->find("b"));
    EXPECT_EQ(choices, 1);
}

TEST_F(FirstSearch, AnEnterThatComesBeforeTheIndexIsNotLost) {
    pane.ask("hint");
    EXPECT_TRUE(pane.on_key({keys::enter}));
    EXPECT_EQ(opened, "b");
    let_the_task_end();
    EXPECT_EQ(choices, 1);
}

}  // namespace
}  // namespace pm_test
