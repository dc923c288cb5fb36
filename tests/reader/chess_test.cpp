#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "reader/reader.h"

namespace {

using testing::HasSubstr;

TEST(ChessByEar, MovesWithTheCursorAndHearsTheAnswer) {
    const test::Reader reader("os2chess", "Chess");
    const test::Element board = reader.window("Chess").find("table", "Board");
    EXPECT_EQ(board.rows(), 8);
    EXPECT_EQ(board.cell(0, 0).name(), "a8, Black rook");

    reader.keys("Up");
    ASSERT_EQ(reader.focus_becomes("list item: e2, White pawn"), "list item: e2, White pawn");
    reader.keys("Return");
    EXPECT_THAT(reader.hear("e4"), HasSubstr("It can move to e3 or e4."));
    reader.keys("Up Up");
    ASSERT_EQ(reader.focus_becomes("list item: e4, legal move"), "list item: e4, legal move");
    reader.keys("Return");
    EXPECT_THAT(reader.hear("Black"),
                testing::ContainsRegex("White pawn from e2 to e4.*Black (pawn|knight) from"));
    EXPECT_EQ(board.cell(4, 4).name(), "e4, White pawn");
    EXPECT_EQ(reader.window("Chess").find("list box", "Game record").child(1).name(),
              "Move 1: White pawn from e2 to e4.");

    reader.keys("a 1 a 5 Return");
    EXPECT_THAT(reader.hear("blocked"), HasSubstr("The way is blocked by the pawn on a2."));
    reader.keys("ctrl+shift+w");
    EXPECT_THAT(reader.hear("King"), HasSubstr("White: King on e1. Queen on d1."));
}

TEST(ChessByEar, TwoPlayersReachCheckmateByTheSquaresActions) {
    const test::Reader reader("os2chess", "Chess");
    const test::Element window = reader.window("Chess");
    reader.keys("alt+o t ctrl+f");
    const test::Element board = window.find("table", "Board");
    ASSERT_TRUE(test::listen_until([&] { return board.cell(0, 0).name() == "h1, White rook"; }));
    for (const std::string move : {"f2f3", "e7e5", "g2g4", "d8h4"}) {
        ASSERT_TRUE(board.cell(move[1] - '1', 'h' - move[0]).act());
        ASSERT_THAT(reader.hear("Picked up"), HasSubstr("Picked up"));
        ASSERT_TRUE(board.cell(move[3] - '1', 'h' - move[2]).act());
        const std::string words = move == "d8h4" ? "Checkmate. Black wins." : " to " + move.substr(2);
        ASSERT_THAT(reader.hear(words), HasSubstr(words));
    }
}

}  // namespace
