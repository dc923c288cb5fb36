#include "mined/formats/rawvf.h"

#include <gmock/gmock.h>

#include "mined/formats/game_file.h"
#include "mined/formats/games.h"
#include "support/errors.h"

namespace mined {
namespace {

using testing::HasSubstr;

std::string rawvf_error(const std::string& text) {
    return test::error_of([&] { parse_game_file(text); });
}

TEST(Rawvf, ReadsWhatOtherProgramsWrite) {
    const Replay replay = parse_game_file(
                              "\xEF\xBB\xBFPLAYER: Zo\xEB\x01: x \r\nWidth:\r\nMines: 7\r\nquestionmarks: "
                              "ON\r\nSquareSize: 21\r\n"
                              "Mode: lucky\r\nSkin: 3\r\n\r\nboard: \r\n0*0\r\n000\r\n"
                              "0.000 start\r\n-0.05 LC 9 9 (3 -4) (l)\r\nnumber0 1 1\r\n1,250\tlr(74 3)\r\n"
                              "1.3 sx 4\r\n2.00 mt\r\n2.5 mv (-0.5 7.9)\r\n3.000 won")
                              .replay;
    using enum Event::Kind;
    EXPECT_THAT(replay.events,
                testing::ElementsAre(Event{left_press, -50, 3, -4}, Event{left_release, 1250, 74, 3},
                                     Event{toggle_marks, 2000, 0, 0}, Event{move, 2500, -1, 7}));
    EXPECT_EQ(replay.board, board_from(".*.\n..."));
    EXPECT_EQ(replay.player, "Zoë : x");
    EXPECT_EQ(replay.square_size, 21);
    EXPECT_TRUE(replay.question_marks);
}

TEST(Rawvf, BadInputNamesTheCause) {
    EXPECT_THAT(rawvf_error("Level: marathon\nBoard:\n0*\n"), HasSubstr("line 1: 'Level: Marathon'"));
    EXPECT_THAT(rawvf_error("SuperClick: on\nBoard:\n0*\n"), HasSubstr("SuperClick"));
    EXPECT_EQ(rawvf_error("SuperClick: Off\nBoard:\n0*\n"), "no error");
    EXPECT_THAT(rawvf_error("Width: 256\nBoard:\n"), HasSubstr("limit of 255x255"));
    EXPECT_THAT(rawvf_error("Board:\n" + std::string(256, '0')), HasSubstr("limit of 255x255"));
    EXPECT_THAT(rawvf_error("Width: wide\nBoard:\n"), HasSubstr("not a number"));
    EXPECT_THAT(rawvf_error("SquareSize: 0\nBoard:\n0\n"), HasSubstr("square size"));
    EXPECT_THAT(rawvf_error("RawVF_Version: Rev5\nWid"), HasSubstr("cut off"));
    EXPECT_THAT(rawvf_error("Height: 2\nBoard:\n0*\n"), HasSubstr("cut off"));
    EXPECT_THAT(rawvf_error("Height: 2\nBoard:\n0*\nEvents:\n"), HasSubstr("its height is 2"));
    EXPECT_THAT(rawvf_error("Board:\n0*\n0\n"), HasSubstr("line 3: this row has 1 square"));
    EXPECT_THAT(rawvf_error("Board:\n0*\n0x\n"), HasSubstr("line 3: '0x' is not a row"));
    EXPECT_THAT(rawvf_error("Board:\n0*\n9999999.0 lc (1 1)"), HasSubstr("24 days"));
    for (const char* event :
         {"1.25", "1.250 l", "1.250 lr", "1.250 lr 5 1 (74 3", "1.2x lr (1 1)", "1.0 lr (a b)"}) {
        EXPECT_THAT(rawvf_error(std::string("Board:\n0*\nEvents:\n") + event),
                    HasSubstr("line 4: the event"));
    }
}

TEST(Rawvf, WritesTimesFromTheFirstUncover) {
    Replay replay = short_game(1250);
    replay.events.front().time_ms = 420;
    replay.player = "A\nBoard:";
    const std::string text = rawvf_text(replay);
    EXPECT_THAT(text,
                HasSubstr("Player: A Board:\nLevel: Custom\nWidth: 3\nHeight: 1\nMines: 1\nMarks: Off\n"));
    EXPECT_THAT(text, testing::EndsWith(
                          "Time: 1.250\nBBBV: 2\nMode: Classic\nBoard:\n0*0\nEvents:\n-0.080 lc 1 1 (8 8)\n"
                          "0.000 lr 1 1 (8 8)\n1.250 lc 3 1 (40 8)\n1.250 lr 3 1 (40 8)\n"));
    EXPECT_THAT(rawvf_text(replay, true), HasSubstr("Mode: Cheat"));
}

TEST(Rawvf, WritesSquaresOf16PixelsAndKeepsTheDateAndTheCheat) {
    const Replay replay{.board = board_from(".*."),
                        .square_size = 24,
                        .events = {{Event::Kind::move, 0, -1, 23}, {Event::Kind::move, 0, 71, 24}}};
    const std::string text = rawvf_text(replay, true, 1'700'000'000);
    EXPECT_THAT(text, HasSubstr("SquareSize: 16\n"));
    EXPECT_THAT(text, testing::EndsWith("0.000 mv 0 1 (-1 15)\n0.000 mv 3 2 (47 16)\n"));
    EXPECT_TRUE(read_rawvf(text).assisted);
    EXPECT_EQ(read_rawvf(text).date, 1'700'000'000);
}

TEST(Rawvf, AGameWithoutUndoKeepsAllItsFigures) {
    test::check_property([] {
        const Replay replay = pick_replay(false);
        const Game read = play(read_rawvf(rawvf_text(replay)).replay);
        RC_ASSERT(read.field() == play(replay).field());
        RC_ASSERT(figures_of(read) == figures_of(play(replay)));
    });
}

TEST(Rawvf, AGameWithUndoEndsOnTheSameField) {
    test::check_property([] {
        const Replay replay = pick_replay(true);
        RC_ASSERT(play(read_rawvf(rawvf_text(replay)).replay).field() == play(replay).field());
    });
}

}  // namespace
}  // namespace mined
