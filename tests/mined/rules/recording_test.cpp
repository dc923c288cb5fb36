#include "mined/rules/recording.h"

#include <gtest/gtest.h>

#include "mined/rules/helpers.h"

namespace mined {
namespace {

using Kind = Event::Kind;

Recording recording_on(const Board& board) {
    return {Replay{board}, board.size()};
}

void send_at(Recording& recording, std::initializer_list<Kind> kinds, Square square) {
    for (const Kind kind : kinds) recording.handle({kind, 0, square.x * 16 + 3, square.y * 16 + 3}, 0);
}

void click_at(Recording& recording, Square square) {
    send_at(recording, {Kind::left_press, Kind::left_release}, square);
}

// A 1 at (1, 1) with its mine flagged, and a far mine that keeps the game going.
Recording ready_to_clear() {
    Recording recording = recording_on(board_from("*..*.\n...*.\n...*.\n"));
    click_at(recording, {1, 1});
    send_at(recording, {Kind::right_press, Kind::right_release}, {0, 0});
    return recording;
}

TEST(MouseRules, Button1ActsOnReleaseWhereThePointerIsThen) {
    Recording recording = ready_to_clear();
    send_at(recording, {Kind::left_press}, {3, 0});
    EXPECT_EQ(recording.pressed(), (std::vector<Square>{{3, 0}}));
    send_at(recording, {Kind::move, Kind::left_release}, {2, 0});
    EXPECT_EQ(recording.field().cover({2, 0}), Cover::open);
    EXPECT_EQ(recording.field().result(), Result::unfinished);

    send_at(recording, {Kind::left_press}, {3, 0});
    recording.handle({Kind::left_release, 0, -1, 3}, 0);
    EXPECT_EQ(recording.field().safe_uncovered(), 2);
}

TEST(MouseRules, EveryWayToClearAroundWorks) {
    for (const auto kinds :
         {std::initializer_list<Kind>{Kind::left_press, Kind::right_press, Kind::right_release},
          {Kind::right_press, Kind::left_press, Kind::left_release},
          {Kind::shift_press, Kind::left_release},
          {Kind::middle_press, Kind::middle_release}}) {
        Recording recording = ready_to_clear();
        send_at(recording, kinds, {1, 1});
        EXPECT_EQ(recording.field().safe_uncovered(), 8);
    }
}

TEST(MouseRules, TheSecondReleaseOfAChordDoesNothing) {
    Recording recording = ready_to_clear();
    send_at(recording, {Kind::left_press, Kind::right_press, Kind::right_release}, {4, 0});
    send_at(recording, {Kind::left_release}, {3, 0});
    EXPECT_EQ(recording.field().safe_uncovered(), 1);
    EXPECT_EQ(recording.field().result(), Result::unfinished);
    EXPECT_EQ(recording.field().cover({4, 0}), Cover::covered);
}

TEST(Recording, APlainClickClearsAroundOnlyBySettingAndIsRecordedWithShift) {
    Recording recording = ready_to_clear();
    click_at(recording, {1, 1});
    EXPECT_EQ(recording.field().safe_uncovered(), 1);
    recording.set_click_clears(true);
    send_at(recording, {Kind::left_press}, {1, 1});
    EXPECT_EQ(recording.pressed().size(), 7U);
    send_at(recording, {Kind::left_release}, {1, 1});
    EXPECT_EQ(recording.field().safe_uncovered(), 8);
    EXPECT_EQ(recording.replay().events.rbegin()[1].kind, Kind::shift_press);
}

}  // namespace
}  // namespace mined
