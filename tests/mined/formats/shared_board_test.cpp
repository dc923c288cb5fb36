#include "mined/formats/shared_board.h"

#include <gmock/gmock.h>

#include "mined/formats/games.h"
#include "mined/formats/position_text.h"
#include "support/errors.h"
#include "support/process.h"

namespace mined {
namespace {

using testing::HasSubstr;

std::string rows_in(const std::string& text) {
    return board_text(parse_game_file(text).replay.board);
}

std::string cause_for(const std::string& text) {
    return test::error_of([&] { parse_game_file(text); });
}

TEST(Link, IsReadAsPeopleShareIt) {
    for (const char* text :
         {"b=32&m=gg", "?m=GG000&b=32\r\n", "https://a.example/#/x?tab=1&b=32&amp;m=gg&sum=5",
          "Try this one:\n<https://a.example/?b=32&m=gg>.", "[board](https://a.example/?b=0302&m=gg)"})
        EXPECT_EQ(rows_in(text), "*..\n..*\n") << text;
    EXPECT_EQ(parse_game_file("b=810&m=1").replay.board.size(), (Size{8, 10, 1}));
    EXPECT_EQ(parse_game_file("b=3&m=").replay.board.size(), (Size{30, 16, 0}));
    EXPECT_THAT(cause_for("b=4&m=0"), HasSubstr("not 1, 2, 3"));
    EXPECT_THAT(cause_for("b=32&m=gw"), HasSubstr("0 to v, not 'w'"));
    EXPECT_THAT(cause_for("b=32&m=g1"), HasSubstr("beyond the end"));
    EXPECT_THAT(cause_for("b=256001&m=0"), HasSubstr("limit of 255x255"));
    EXPECT_THAT(cause_for("b=3x&m=0"), HasSubstr("'x' is not a size"));
}

TEST(Link, GivesItsBoardBack) {
    test::check_property([] {
        base::Rng rng = test::pick_rng();
        const Board board =
            random_board({test::pick(2, 120), test::pick(1, 120), 1}, {}, FirstSquare::safe, rng);
        RC_ASSERT(parse_game_file(board_link(board)).replay.board == board);
    });
    EXPECT_THAT(board_link(Board(16, 16)), HasSubstr("?b=2&m=000"));
}

TEST(GameId, IsReadMaskedOrNot) {
    // The bits of 1234567.
    const std::string rows = "...*..*\n...**.*\n...*.*.\n**..***\n";
    for (const char* text : {"7x4:m07fa650", "7x4n12a:u1234567", "Game ID: \"7x4:1234567\"",
                             "https://a.example/2/mines.html#7x4%3A0%2C0%2Cm07FA650"})
        EXPECT_EQ(rows_in(text), rows) << text;
    EXPECT_EQ(position_text(parse_game_file("7x4:0,0,m07fa650").position.value()),
              "7x4x12\n002HHHH\n003HHHH\n223HHHH\nHHHHHHH\n");
    EXPECT_THAT(cause_for("7x4:m07fa65"), HasSubstr("has 7 digits for its mines, but this one has 6"));
    EXPECT_THAT(cause_for("7x4:3,0,1234567"), HasSubstr("[3, 0], is a mine"));
    EXPECT_THAT(cause_for("7x4:7,0,1234567"), HasSubstr("off the board"));
    EXPECT_THAT(cause_for("300x4:0"), HasSubstr("limit of 255x255"));
    for (const char* seed : {"9x9:r10,u,0123", "9x9n10#4711"})
        EXPECT_THAT(cause_for(seed), HasSubstr("only a seed"));
}

TEST(MineFile, IsABoardOnlyIfItShowsEveryMine) {
    const GameFile board = parse_game_file("4x1x2\r\n1Mhm\r\nGame created by X\r\nSeed = 5\r\n12\r\n");
    EXPECT_EQ(board_text(board.replay.board), ".*.*\n");
    EXPECT_EQ(position_text(board.position.value()), "4x1x2\n1FHH\n");
    const GameFile position = parse_game_file("5x1x3\n1M?mF\n");
    EXPECT_FALSE(position.has_mines());
    EXPECT_EQ(position_text(position.position.value()), "5x1x3\n1FHHF\n");

    EXPECT_THAT(parse_game_file("3x1x1\n1hm\n").warning, HasSubstr("do not fit"));
    EXPECT_THAT(parse_game_file("2x1x1\n1H\n\n2x1x1\nH1\n").warning, HasSubstr("several positions"));
    EXPECT_THAT(cause_for("3x2x1\n1mh\n"), HasSubstr("should have 2 rows"));
    EXPECT_EQ(rows_in("3x2x1\n.*.\n...\n"), ".*.\n...\n");
}

TEST(ConvertCommand, TakesALinkInPlaceOfAFile) {
    const test::TempFolder folder;
    EXPECT_EQ(
        test::run_program("mined", {"convert", "https://a.example/?b=32&m=gg", folder / "a.mine"}).errors,
        "");
    EXPECT_EQ(test::read(folder / "a.mine"), "3x2x2\nmhh\nhhm\n");
}

TEST(Samples, SharedBoardsGiveTheirRows) {
    SKIP_WITHOUT_SHARED();
    const std::string folder = test::shared_file("samples/boards/");
    ASSERT_FALSE(base::list_folder(folder).empty());
    for (const std::string& name : base::list_folder(folder))
        EXPECT_EQ(rows_in(test::read(folder + name)), test::read(folder + base::stem_of(name) + ".board"))
            << name;
}

}  // namespace
}  // namespace mined
