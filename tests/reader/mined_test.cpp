// Plays Mined as a blind player would: all that these tests know of the board comes through AT-SPI.
#include <gmock/gmock.h>

#include "reader/reader.h"

namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class MinedByEar : public testing::Test {
protected:
    void choose(const std::string& role, const std::string& item) const {
        ASSERT_TRUE(window.find("menu bar").find(role, item).act()) << item;
    }
    std::string answer_to(const std::string& keys, const std::string& awaited) const {
        reader.keys(keys);
        return reader.hear(awaited);
    }

    // Clears around the number, or flags its neighbours, if it alone decides them. Returns whether it did.
    bool play_number(int row, int column) const {
        const test::Element square = board.cell(row, column);
        int mines = square.name().front() - '0';
        if (mines < 1 || mines > 8) return false;
        std::vector<test::Element> covered;
        for (int y = std::max(0, row - 1); y < std::min(row + 2, board.rows()); ++y) {
            for (int x = std::max(0, column - 1); x < std::min(column + 2, board.columns()); ++x) {
                const std::string name = board.cell(y, x).name();
                if (name.starts_with("covered")) covered.push_back(board.cell(y, x));
                if (name.starts_with("flag")) --mines;
            }
        }
        if (covered.empty()) return false;
        if (mines == 0) return square.act("click");
        return mines == std::ssize(covered) &&
               std::ranges::all_of(covered, [](const test::Element& each) { return each.act("flag"); });
    }

    test::Reader reader{"mined", "Mined Game"};
    test::Element window = reader.window("Mined Game");
    test::Element board = window.find("table", "Board");
};

TEST_F(MinedByEar, AGameIsWonAndCountsForTheHighScores) {
    // On such a board, one number at a time is always enough.
    choose("check menu item", "Easy");
    choose("check menu item", "Beginner");
    EXPECT_THAT(reader.hear("to uncover"), HasSubstr("12 mines left. 88 squares to uncover."));
    ASSERT_TRUE(board.cell(4, 4).act("click"));
    ASSERT_THAT(reader.hear("Opened"), StartsWith("Opened"));
    for (bool has_moved = true; std::exchange(has_moved, false);) {
        for (int index = 0; index < 100; ++index)
            has_moved = play_number(index / 10, index % 10) || has_moved;
    }
    std::string box;
    for (const test::Element& each : reader.window("You Win").all()) box += each.name();
    EXPECT_THAT(box, HasSubstr("New best time"));
    EXPECT_THAT(reader.heard(), testing::Not(HasSubstr("won")));  // The box has said so.
}

TEST_F(MinedByEar, TheKeysReadTheBoardUnlessItIsPaused) {
    reader.keys("End Left");
    EXPECT_THAT(reader.focus_becomes("list item: covered, row 10, column 9"), EndsWith("row 10, column 9"));
    EXPECT_THAT(answer_to("f", "flag"), StartsWith("flag, row 10, column 9."));
    EXPECT_THAT(answer_to("Right d", "covered"), StartsWith("flag: left. covered: above left, above."));
    EXPECT_THAT(answer_to("shift+d", "Row"), HasSubstr("covered, flag, covered."));
    EXPECT_THAT(answer_to("j", "No number"), StartsWith("No number"));
    EXPECT_THAT(answer_to("g", "left"), HasSubstr("squares to uncover."));

    reader.keys("p");
    ASSERT_EQ(reader.focus_becomes("label: Paused. Press P to continue."),
              "label: Paused. Press P to continue.");
    EXPECT_EQ(reader.focus().count(), 0);
    EXPECT_THAT(answer_to("d shift+d p g", "left"), testing::Not(HasSubstr("covered")));
}

TEST_F(MinedByEar, AReplaysSquaresCanBeRead) {
    for (int index = 0; index < 100; ++index) ASSERT_TRUE(board.cell(index / 10, index % 10).act("click"));
    ASSERT_TRUE(test::listen_until([&] { return reader.application().count() == 2; }));
    choose("menu item", "Watch replay");
    reader.game.desktop.wait_until_active("Replay - this game");
    reader.keys("End Home shift+End shift+Left");
    EXPECT_THAT(reader.focus_becomes("list item: covered, row 10, column 9"), EndsWith("row 10, column 9"));
    EXPECT_THAT(answer_to("shift+d", "Row"), HasSubstr("Row 10: covered, covered,"));
}

}  // namespace
