#include "mined/formats/game_file.h"

#include <gmock/gmock.h>

#include <cstdio>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/text.h"
#include "mined/formats/games.h"
#include "mined/formats/position_text.h"
#include "mined/formats/rawvf.h"
#include "support/errors.h"
#include "support/process.h"

namespace mined {
namespace {

using testing::HasSubstr;

std::string file_error(const std::string& bytes) {
    return test::error_of([&] { parse_game_file(bytes); });
}

// The rows of expected.tsv, each starting with its file's path.
std::vector<std::vector<std::string>> sample_rows() {
    std::vector<std::vector<std::string>> rows;
    for (const std::string folder : {"samples/replays/", "samples/mvf/"}) {
        const std::string table = test::read(test::shared_file(folder + "expected.tsv"));
        std::string_view rest = table;
        for (base::take_line(rest); !rest.empty();) {
            const auto cells = base::split(base::take_line(rest), '\t');
            rows.emplace_back(cells.begin(), cells.end());
            rows.back().front() = test::shared_file(folder + rows.back().front());
        }
    }
    return rows;
}

TEST(GameFile, BoardsComeBackFromEveryForm) {
    const test::TempFolder folder;
    test::check_property([&] {
        GameFile file;
        file.replay.board = pick_board();
        for (const char* name : {"a.mbf", "a.TXT", "a.mine"}) {
            save_game_file(folder / name, file);
            const GameFile read = open_game_file(folder / name);
            RC_ASSERT(read.is_board() && read.replay.board == file.replay.board);
        }
    });
}

TEST(GameFile, AnMbfThatStartsLikeAnotherKindIsABoard) {
    EXPECT_EQ(parse_game_file(bytes_of({3, 1, 0, 1, 1, 0})).replay.board, board_from(".*."));
    EXPECT_EQ(parse_game_file(bytes_of({'*', '.', 0, 1, 9, 4})).replay.board.size(), (Size{42, 46, 1}));
    EXPECT_EQ(parse_game_file(bytes_of({255, 254, 0, 0})).replay.board.size(), (Size{255, 254, 0}));
}

TEST(GameFile, OtherFilesAreRefusedWithTheCause) {
    EXPECT_EQ(file_error(""), "it is empty");
    EXPECT_THAT(file_error("Dear Sir,\n"), HasSubstr("not a replay"));
    EXPECT_THAT(file_error("\x89PNG\r\n\x1A\n and so on"), HasSubstr("not a replay"));
    EXPECT_THAT(test::run_program("mined", {"replay", "/dev/stdin"}, "2x1x1\n1H\n").errors,
                HasSubstr("is a position, which"));
    EXPECT_THAT(file_error("*..\n.x.\n"), HasSubstr("line 2"));
    EXPECT_THAT(file_error(bytes_of({8, 8, 0, 2, 1, 1})), HasSubstr("cut off"));
    EXPECT_THAT(file_error(bytes_of({8, 8, 0, 1, 8, 1})), HasSubstr("off the board"));
    EXPECT_THAT(file_error(bytes_of({8, 8, 0, 2, 1, 1, 1, 1})), HasSubstr("listed twice"));
}

TEST(Samples, GiveTheirRowsBeforeAndAfterConversion) {
    SKIP_WITHOUT_SHARED();
    const test::TempFolder folder;
    ASSERT_FALSE(sample_rows().empty());
    for (const auto& row : sample_rows()) {
        SCOPED_TRACE(row[0]);
        ASSERT_EQ(test::run_program("mined", {"convert", row[0], folder / "a.rawvf"}).status, 0);
        const std::string output =
            test::run_program("mined", {"replay", row[0], folder / "a.rawvf", "--json"}).output;
        auto before = nlohmann::json::parse(base::split(output, '\n').at(0));
        auto after = nlohmann::json::parse(base::split(output, '\n').at(1));
        std::size_t column = 0;
        for (const char* key : {"file", "width", "height", "mines", "result", "bbbv", "time_ms"}) {
            EXPECT_EQ(before[key].is_string() ? before[key].get<std::string>() : before[key].dump(),
                      row[column++]);
        }
        after["file"] = before["file"];
        EXPECT_EQ(after.dump(), before.dump());
    }
}

TEST(Samples, ACutOffBinaryFileSaysSoOrHoldsTheWholeGame) {
    SKIP_WITHOUT_SHARED();
    for (const auto& row : sample_rows()) {
        if (row[0].ends_with(".rawvf")) continue;
        const std::string bytes = test::read(row[0]);
        const Replay whole = parse_game_file(bytes).replay;
        for (std::size_t length = 10; length < bytes.size(); length += length < 400 ? 1 : 251) {
            const std::string cut = bytes.substr(0, length);
            if (file_error(cut).starts_with("the file is cut off")) continue;
            // The oldest MVF starts with a whole MBF.
            if (row[0].ends_with("096.mvf") && length == 4 + 2 * 99) continue;
            ASSERT_EQ(file_error(cut), "no error") << row[0] << " at " << length;
            ASSERT_TRUE(parse_game_file(cut).replay.events == whole.events) << row[0] << " at " << length;
        }
    }
}

TEST(ReplayCommand, OneBadFileDoesNotStopTheRest) {
    const test::TempFolder folder;
    const std::string good = folder.write("named.avf", rawvf_text(short_game(1250)));
    const std::string huge = folder.write("huge.avf", "");
    ASSERT_EQ(::truncate(huge.c_str(), 64 * base::mebibyte + 1), 0);
    const auto [status, output, errors] =
        test::run_program("mined", {"replay", folder.write("bad", "?"), folder / "absent", huge, good});
    EXPECT_EQ(status, 1);
    EXPECT_THAT(output, HasSubstr(" width=3 height=1 mines=1 result=won bbbv=2 time_ms=1250 "));
    EXPECT_THAT(errors, HasSubstr("bad: this is not a replay"));
    EXPECT_THAT(errors, HasSubstr("absent: No such file"));
    EXPECT_THAT(errors, HasSubstr("huge.avf: larger than the limit of 64 MiB"));
}

TEST(ConvertCommand, WritesTheFormOfTheEndingOrNothing) {
    const test::TempFolder folder;
    const std::string boards = folder.write("boards", ".*.\r\n\r\n*.\r\n");
    EXPECT_EQ(test::run_program("mined", {"convert", boards, folder / "all.txt"}).status, 0);
    EXPECT_EQ(test::read(folder / "all.txt"), ".*.\n\n*.\n");
    EXPECT_THAT(test::run_program("mined", {"convert", boards, folder / "one.abf"}).errors,
                HasSubstr("first of its 2"));
    EXPECT_EQ(test::read(folder / "one.abf"), bytes_of({3, 1, 0, 1, 1, 0}));

    EXPECT_EQ(test::run_program("mined", {"convert", boards, folder / "a.avf"}).status, 2);
    EXPECT_EQ(test::run_program("mined", {"convert", folder.write("bad", "?"), folder / "all.txt"}).status,
              1);
    EXPECT_EQ(test::read(folder / "all.txt"), ".*.\n\n*.\n");
    EXPECT_THAT(base::list_folder(folder.path()),
                testing::ElementsAre("all.txt", "bad", "boards", "one.abf"));
}

TEST(GameFile, AMillionBoardsOrPositionsIsTheLimit) {
    std::string boards;
    std::string positions;
    for (int count = 0; count < 1'000'000; ++count) {
        boards += ".\n\n";
        positions += "2x1x1\n1H\n";
    }
    EXPECT_EQ(parse_game_file(boards).further_boards.size(), 999'999U);
    EXPECT_THAT(file_error(boards + "."), HasSubstr("more boards than the limit of 1000000"));
    EXPECT_THAT(test::error_of([&] { parse_positions(positions + "2x1x1\n1H"); }),
                HasSubstr("line 2000001: it has more positions than the limit"));
}

}  // namespace
}  // namespace mined
