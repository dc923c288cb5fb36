#include <gmock/gmock.h>

#include "mined/formats/game_file.h"
#include "mined/formats/games.h"
#include "mined/formats/reading.h"
#include "support/errors.h"

namespace mined {
namespace {

using namespace std::string_literals;
using enum Event::Kind;
using testing::ElementsAre;
using testing::HasSubstr;

std::string refusal_of(const std::string& bytes) {
    return test::error_of([&] { parse_game_file(bytes); });
}

TEST(Avf, ReadsEveryKindOfEvent) {
    std::string events;
    for (const int kind : {3, 5, 1, 21, 9, 17, 145, 33, 65, 193, 11}) events += avf_event(kind, 0, 8, 8);
    const Replay replay = parse_game_file(avf_file(3, events + avf_event(1, 30'025, -3, 300), 17)).replay;
    std::vector<Event::Kind> kinds;
    for (const Event& event : replay.events) kinds.push_back(event.kind);
    EXPECT_THAT(kinds,
                ElementsAre(left_press, left_release, move, left_release, right_press, right_release,
                            right_release, middle_press, middle_release, middle_release, shift_press, move));
    EXPECT_EQ(replay.events.back(), (Event{move, 300'250, -3, 300}));
    EXPECT_EQ(replay.board, board_from(".*."));
    EXPECT_TRUE(replay.question_marks);
    EXPECT_EQ(replay.player, "José");
}

TEST(Avf, FindsTheFirstEventWhereverThePointerWas) {
    for (const int kind : {3, 9}) {
        for (int x = 0; x < 1600; ++x) {
            const std::string events =
                avf_event(kind, 0, x, 5) + avf_event(5, 0, x, 5) + avf_event(1, 7, x, 6);
            const Replay replay = parse_game_file(avf_file(100, events)).replay;
            ASSERT_EQ(replay.events.size(), 3U) << x;
            ASSERT_EQ(replay.events.front().x, x);
        }
    }
}

TEST(Avf, RefusesABoardPastTheLimit) {
    EXPECT_THAT(refusal_of(avf_file(256, avf_event(3, 0, 1, 1))), HasSubstr("limit of 255x255"));
}

TEST(Rmv, Version1CountsFromTheWindowsCorner) {
    const std::string events =
        bytes_of({3, 0, 0, 0, 0, 0, 20, 0, 60, 9, 0, 0, 0, 1, 2, 3, 4, 1, 0, 1, 0, 0, 0, 11, 0, 55});
    const Replay replay = parse_game_file(rmv_file(1, 0, events)).replay;
    EXPECT_THAT(replay.events, ElementsAre(Event{left_press, 0, 8, 4}, Event{left_release, 0, 8, 4},
                                           Event{move, 256, -1, -1}));
    EXPECT_EQ(replay.player, "Ann");
    EXPECT_TRUE(replay.question_marks);
}

TEST(Rmv, Version2HasPreflagsShortMovesAndSignedPlaces) {
    const std::string events = bytes_of({3, 0, 0, 0, 0, 0, 2, 255, 254, 28, 9, 0x87});
    EXPECT_THAT(
        parse_game_file(rmv_file(2, 0, events, bytes_of({0, 1, 1, 0}))).replay.events,
        ElementsAre(Event{right_press, 0, 36, 12}, Event{right_release, 0, 36, 12},
                    Event{left_press, 0, 2, -2}, Event{left_release, 0, 2, -2}, Event{move, 9, -6, 5}));
}

TEST(Evf, PressesAndTogglesFollowTheButtonsThatAreDown) {
    std::string events;
    for (const int kind : {8, 10, 9, 11, 10, 4, 9, 12, 12}) events += bytes_of({kind, 0, 0, 1, 0, 30, 0, 5});
    const Replay replay = parse_game_file(evf_3_file(0, events)).replay;
    std::vector<Event::Kind> kinds;
    for (const Event& event : replay.events) kinds.push_back(event.kind);
    EXPECT_THAT(kinds, ElementsAre(right_press, right_release, left_press, right_press, right_release,
                                   left_release, right_press, left_press, middle_press, middle_release));
    EXPECT_TRUE(replay.question_marks);
    EXPECT_EQ(replay.square_size, 20);
}

TEST(Evf, Version4AddsUpTheTimeOfEveryKind) {
    const std::string events = bytes_of({2, 1, 0, 9, 0, 9, 255, 1, 0, 81, 2, 100, 3, 0, 0, 200, 4}) +
                               std::string(10, '\0') + bytes_of({201, 5, 0, 0}) + "text\0"s +
                               bytes_of({3, 6, 255, 255, 0, 1});
    const Replay replay = parse_game_file(evf_4_file(events)).replay;
    EXPECT_THAT(replay.events, ElementsAre(Event{left_press, 1, 9, 9}, Event{left_release, 277, 8, 10}));
    EXPECT_EQ(replay.player, "Bo");
    EXPECT_EQ(replay.board, board_from(".*."));
}

TEST(BinaryReplays, ModesWithOtherRulesAreRefusedByName) {
    for (int mode = 0; mode < 15; ++mode) {
        const char* expected = mode == 4 ? "Windows 7" : mode >= 11 ? "recursive chords" : "no error";
        EXPECT_THAT(refusal_of(rmv_file(2, mode, "")), HasSubstr(expected)) << mode;
        EXPECT_THAT(refusal_of(evf_3_file(mode, "")), HasSubstr(expected)) << mode;
    }
}

TEST(BinaryReplays, AModeTellsOfAKnownBoardOrOfOneWithoutGuesses) {
    for (const int mode : {0, 1, 2, 3, 5, 6, 9, 10}) {
        for (const std::string& bytes : {rmv_file(2, mode, ""), evf_3_file(mode, "")}) {
            const GameFile file = parse_game_file(bytes);
            EXPECT_EQ(file.assisted, mode == 1 || mode == 2);
            EXPECT_EQ(file.replay.mode.first_square == FirstSquare::no_guess, mode >= 5);
        }
    }
}

TEST(Mvf, EachVersionGivesItsEvents) {
    const std::vector<MadeRecord> records{
        {0, 'l', 8, 9}, {10, ' ', 8, 9}, {1250, 'r', 40, 9}, {1300, 'm', 40, 9}};
    for (const char version : {'4', '5', '6', '7'}) {
        SCOPED_TRACE(version);
        const GameFile file =
            parse_game_file(version == '4' ? old_mvf_file(records) : mvf_file(version, records));
        std::vector<Event> events{{left_press, 0, 8, 9},       {left_release, 10, 8, 9},
                                  {move, 1250, 40, 9},         {right_press, 1250, 40, 9},
                                  {middle_press, 1300, 40, 9}, {right_release, 1300, 40, 9}};
        if (version == '4') events.push_back({middle_release, 2000, 40, 9});
        EXPECT_TRUE(file.replay.events == events);
        EXPECT_EQ(file.replay.player, "Cy");
        EXPECT_TRUE(file.replay.question_marks && file.replay.board.is_mine({1, 0}));
        EXPECT_EQ(file.date, version == '4' ? 0 : local_time({2007, 11, 8, 21, 58, 40}));
    }
    EXPECT_THAT(refusal_of(mvf_file('9', records)), HasSubstr("version of MVF is unknown"));
    EXPECT_THAT(refusal_of(old_mvf_file(records) + "12"), HasSubstr("0.76 or older"));
    const std::string whole = mvf_file('6', records);
    EXPECT_THAT(refusal_of(whole.substr(0, whole.size() - 3)), HasSubstr("cut off"));
}

TEST(BinaryReplays, DatesAreReadInEachForm) {
    const std::int64_t local = local_time({2018, 4, 17, 19, 45, 57});
    EXPECT_EQ(base::local_date_and_time(local), "2018-04-17 19:45");
    for (const char* text : {"17.4.2018.19:45:57:5503", "2018-04-17 19:45:57"})
        EXPECT_EQ(date_in(text), local);
    for (const char* text : {"1725048701", "1725048701386", "1725048701386418"})
        EXPECT_EQ(date_in(text), 1725048701);
    for (const char* text : {"", "0", "-5", "soon", "4/17/2018", "1.1.99999"})
        EXPECT_EQ(date_in(text), 0) << text;
    std::string avf = avf_file(3, avf_event(3, 0, 8, 8) + avf_event(5, 0, 8, 8));
    avf.insert(avf.find("B2T"), "17.4.2018.19:45:57:5503|17.19:46:00:5576|");
    EXPECT_EQ(parse_game_file(avf).date, local);
}

TEST(BinaryReplays, UnknownVersionsAndEventsAreNamed) {
    EXPECT_THAT(refusal_of(rmv_file(3, 0, "")), HasSubstr("RMV version 3"));
    for (const int version : {2, 5, 9, 99}) {
        EXPECT_THAT(refusal_of(bytes_of({version}) + evf_3_file(0, "").substr(1)), HasSubstr("EVF version"));
    }
    EXPECT_THAT(refusal_of(rmv_file(2, 0, bytes_of({8}))), HasSubstr("no event of kind 8"));
    EXPECT_THAT(refusal_of(evf_4_file(bytes_of({50, 0}))), HasSubstr("no event of kind 50"));
}

TEST(BinaryReplays, FiveMillionEventsIsTheLimit) {
    std::string moves;
    for (int count = 0; count < 5'000'000; ++count) moves.append("\x1C\x01\x00", 3);
    EXPECT_EQ(parse_game_file(rmv_file(2, 0, moves)).replay.events.size(), 5'000'000U);
    EXPECT_THAT(refusal_of(rmv_file(2, 0, moves + bytes_of({28, 1, 0}))), HasSubstr("5 million events"));
}

TEST(BinaryReplays, AChangedByteGivesAGameOrAMessage) {
    int refused = 0;
    for (const std::string& file :
         {avf_file(3, avf_event(3, 0, 8, 8) + avf_event(5, 0, 8, 8)),
          rmv_file(2, 0, bytes_of({3, 0, 0, 0, 0, 0, 2, 0, 2})),
          evf_3_file(0, bytes_of({2, 0, 0, 1, 0, 3, 0, 5})), evf_4_file(bytes_of({2, 1, 0, 9, 0, 9}))}) {
        for (std::size_t at = 0; at < file.size(); ++at) {
            for (const int value : {0, 1, 127, 128, 255}) {
                std::string changed = file;
                changed[at] = static_cast<char>(value);
                refused +=
                    test::error_of([&] { figures_of(play(parse_game_file(changed).replay)); }) != "no error";
            }
        }
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace mined
