#include <gmock/gmock.h>

#include "mined/formats/game_file.h"
#include "mined/formats/games.h"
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

std::string avf_event(int kind, int hundredths, int x, int y) {
    const int seconds = hundredths / 100 + 1;
    return bytes_of({kind, x >> 8, seconds, x, hundredths % 100, y >> 8, seconds >> 8, y});
}

// One row, with a mine in its second square.
std::string avf_file(int width, const std::string& events, int marks = 127) {
    return bytes_of({52, 1, 2, 3, 4, 6, width - 1, 0, 0, 1, 1, 2, '[', 9, marks, 30}) + "[3|W3H1M1|B2T2,50]" +
           bytes_of({4, 3, 9, 3}) + events + std::string(8, '\0') +
           "cs=\rSkin: 1\rJos\xE9\rMinesweeper Arbiter 0.52.3";
}

// 3x1 with a mine in the middle.
std::string rmv_file(int version, int mode, const std::string& events, const std::string& preflags = "") {
    const std::string player = bytes_of({0, 2, 3}) + "Ann" + bytes_of({1}) + "A";
    const std::string board = bytes_of({0, 0, 0, 0, 3, 1, 0, 1, 1, 0});
    const std::string properties = bytes_of({1, 0, mode, 3}) + (version == 1 ? "" : bytes_of({2, 0, 24}));
    std::vector<std::string> parts{"program", player, board, preflags, properties};
    parts.insert(version == 1 ? parts.begin() : parts.end(), "other");
    std::string file = "*rmv" + bytes_of({0, version}) + std::string(version == 1 ? 4 : 6, '\0');
    for (const std::string& part : parts) file += bytes_of({0, static_cast<int>(part.size())});
    file += std::string(6, '\0');
    for (const std::string& part : parts) file += part;
    return file + events + bytes_of({16});
}

std::string evf_3_file(int mode, const std::string& events) {
    return bytes_of({3, 0, 0x80, 1, 3, 0, 1, 20, mode >> 8, mode, 0, 2, 0, 0, 0}) +
           "program\0Bo\0\0\0\0\0\0\0"s + bytes_of({0x40}) + events + bytes_of({255});
}

std::string evf_4_file(const std::string& events) {
    return bytes_of({4, 0x08, 0, 1, 3, 0, 1, 20, 0, 0, 0, 2}) + std::string(22, '\1') +
           "program\0coder\0gbk\0Bo\0\0\0"s + bytes_of({0, 2, 0, 0, 0x40, 0, 1}) + "key\0"s + events +
           bytes_of({0});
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
        const char* expected = mode == 4                ? "Windows 7"
                               : mode >= 6 && mode <= 9 ? "mines that move"
                               : mode >= 11             ? "recursive chords"
                                                        : "no error";
        EXPECT_THAT(refusal_of(rmv_file(2, mode, "")), HasSubstr(expected)) << mode;
        EXPECT_THAT(refusal_of(evf_3_file(mode, "")), HasSubstr(expected)) << mode;
    }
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
