#include <nlohmann/json.hpp>

#include "mined/formats/board_text.h"
#include "mined/solver/helpers.h"
#include "mined/solver/no_guess.h"
#include "support/errors.h"
#include "support/process.h"

namespace mined {
namespace {

using Json = nlohmann::json;

test::Finished run_mined(const std::string& arguments, const std::string& input = "") {
    const auto words = base::split(arguments, ' ');
    return test::run_program("mined", {words.begin(), words.end()}, input);
}

std::vector<Json> json_lines(std::string_view text) {
    std::vector<Json> lines;
    while (!text.empty()) lines.push_back(Json::parse(base::take_line(text)));
    return lines;
}

TEST(CommandLine, SaysInPlainWordsWhatIsWrongWithIt) {
    const std::pair<const char*, const char*> lines[] = {
        {"--bogus", "'--bogus' was not expected"},
        {"history first second", "'first' was not expected"},
        {"--level", "--level needs a value"},
        {"generate --size", "--size needs a value"},
        {"--seed 1 --seed 2", "--seed can be given only once"},
        {"history --json --csv", "--json cannot be used with --csv"},
        {"generate --size 9x9x10", "you must give --start"},
        {"convert in.avf", "you must give OUT"}};
    for (const auto& [arguments, problem] : lines) {
        const test::Finished run = run_mined(arguments);
        EXPECT_EQ(run.status, 2) << arguments;
        EXPECT_EQ(run.errors, std::string("mined: ") + problem + "\nTry 'mined --help'.\n");
    }
}

TEST(PositionText, ReadsWhatItWritesHoweverItWasSaved) {
    const Position position = position_from("3x2x1 01H 01F");
    EXPECT_EQ(position_text(position), "3x2x1\n01H\n01F\n");
    const auto read = parse_positions("\xEF\xBB\xBF\r\n3X2X1 \r\n01h\r\n\r\n01f\r\n3x2x1\n01H\n01F");
    ASSERT_EQ(read.size(), 2U);
    EXPECT_EQ(read[0].position, position);
    EXPECT_EQ(read[1].position, position);
    EXPECT_EQ(read[1].line, 6);
}

TEST(PositionText, NamesTheLineAndTheCause) {
    const auto error = [](const char* text) { return test::error_of([&] { parse_positions(text); }); };
    EXPECT_EQ(error(" \n"), "there is no position in it");
    EXPECT_EQ(error("2x2x1\nHH\nHHH\n"), "line 3: this row has 3 squares, but the width is 2");
    EXPECT_EQ(error("2x2x1\nH9\n"),
              "line 2: row 1 of 2 may hold only 0 to 8, H and F, not " + base::quoted("9"));
    EXPECT_EQ(error("2x2x1\nHH\n"), "line 1: this position should have 2 rows, but it ends after 1");
    EXPECT_EQ(error("256x2x1\n"), "line 1: 256x2x1: width and height must be from 1 to 255");
}

TEST(SolveCommand, MatchesTheSamples) {
    SKIP_WITHOUT_SHARED();
    const auto expected = json_lines(test::read(test::shared_file("samples/positions/expected.jsonl")));
    const auto found = json_lines(
        run_mined("solve - --json", test::read(test::shared_file("samples/positions/positions.txt"))).output);
    ASSERT_EQ(found.size(), expected.size());
    for (std::size_t index = 0; index < found.size(); ++index) {
        EXPECT_EQ(found[index]["exact"], true);
        EXPECT_EQ(found[index]["safe"], expected[index]["safe"]);
        EXPECT_EQ(found[index]["mines"], expected[index]["mines"]);
        const Json risks = found[index]["p"].flatten();
        const Json right = expected[index]["p"].flatten();
        ASSERT_EQ(risks.size(), right.size());
        for (auto each = right.begin(); each != right.end(); ++each) {
            if (each->is_null()) {
                EXPECT_TRUE(risks[each.key()].is_null());
            } else {
                EXPECT_NEAR(risks[each.key()].get<double>(), each->get<double>(), 1e-11);
            }
        }
    }
}

TEST(SolveCommand, PrintsJsonOrABoard) {
    EXPECT_EQ(
        run_mined("solve - --json", "6x1x2\n1H1HHH\n2x1x1\n1H\n").output,
        R"({"safe":[[3,0]],"mines":[[1,0]],"p":[[null,1.0,null,0.0,0.5,0.5]],"move":[3,0],"exact":true})"
        "\n"
        R"({"safe":[],"mines":[[1,0]],"p":[[null,1.0]],"move":null,"exact":true})"
        "\n");
    EXPECT_EQ(run_mined("solve -", "6x1x2\n1H1HHH\n").output,
              "6x1x2\n"
              "      0   1   2   3   4   5\n"
              "  0  (1) [*]  1   S 50% 50%\n"
              "S safe, * mine, % chance of a mine, [ ] the hint's square, ( ) its highlighted numbers\n"
              "Hint for [1, 0]: The highlighted 1 needs one mine. It touches only one covered square. That "
              "means this square is a mine.\n"
              "Autoplay would uncover [3, 0].\n");
}

TEST(SolveCommand, ReportsAnImpossiblePositionAndGoesOn) {
    const test::Finished run = run_mined("solve - --json", "2x1x1\n2H\n2x1x1\n1H\n");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.errors,
              "mined: standard input: line 1: impossible position: the 2 at [0, 0] touches only 1 covered "
              "square\n");
    EXPECT_EQ(json_lines(run.output).size(), 1U);
}

TEST(GenerateCommand, ASeedGivesTheBoardThatTheWindowDeals) {
    base::Rng ordinary(7);
    const auto boards =
        parse_boards(run_mined("generate --size 9x8x10 --start 2,3 --seed 7 --count 3").output);
    ASSERT_EQ(boards.size(), 3U);
    EXPECT_EQ(boards[0], random_board({9, 8, 10}, {2, 3}, FirstSquare::safe, ordinary));
    EXPECT_NE(boards[0], boards[1]);
    base::Rng no_guess(7);
    EXPECT_EQ(
        parse_boards(run_mined("generate --start 2,3 --size 9x8x10 --seed 7 --no-guess").output).front(),
        no_guess_board({9, 8, 10}, {2, 3}, Grade::any, no_guess));
}

TEST(GenerateCommand, RefusesABoardThatIsTooDense) {
    const test::Finished run = run_mined("generate --size 2x2x2 --start 0,0 --no-guess");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.output, "");
    EXPECT_NE(run.errors.find("too dense"), std::string::npos);
}

TEST(AutoplayCommand, TheResultDoesNotDependOnTheThreads) {
    const std::string command = "autoplay --size 16x16x40 --games 400 --seed 3 --json --threads ";
    const Json one = Json::parse(run_mined(command + "1").output);
    EXPECT_EQ(one["games"], 400);
    EXPECT_EQ(one["wins"], Json::parse(run_mined(command + "3").output)["wins"]);
    EXPECT_GT(one["cpu_seconds"], 0);
    const double rate = one["wins"].get<double>() / 400;
    EXPECT_GT(rate, 0.7);
    EXPECT_NEAR(one["interval"][0].get<double>(), rate - 0.04, 0.01);
    EXPECT_NEAR(one["interval"][1].get<double>(), rate + 0.04, 0.01);
}

TEST(SolverCommands, AWrongOptionExits2) {
    for (const char* arguments :
         {"solve", "generate --size 9x9x10", "generate --start 0,0", "generate --start 9,0 --size 9x9x10",
          "generate --size 9x9x10 --start 1", "generate --size 9x9x81 --start 0,0",
          "autoplay --size 9x9x10 --games 0", "autoplay --size 9x9x10 --games 1 --threads 0",
          "autoplay --size 9x9x10 --games 1 --seed x"})
        EXPECT_EQ(run_mined(arguments).status, 2) << arguments;
}

}  // namespace
}  // namespace mined
