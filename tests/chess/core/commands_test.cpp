#include <unistd.h>

#include "chess/core/helpers.h"
#include "chess/formats/pgn_file.h"
#include "support/process.h"

namespace chess {
namespace {

std::string uci_answers(const std::string& input) {
    return test::run_program("os2chess", {"uci"}, input).output;
}

TEST(PerftCommand, EndsWithTheCount) {
    EXPECT_THAT(test::run_program("os2chess", {"perft", busy_fen, "3"}).output,
                testing::EndsWith("\n97862\n"));
    EXPECT_EQ(test::run_program("os2chess", {"perft", "startpos", "0"}).output, "1\n");
    const std::string from_notepad = std::string("\xEF\xBB\xBF ") + busy_fen + " \r\n";
    EXPECT_THAT(test::run_program("os2chess", {"perft", from_notepad, "1"}).output,
                testing::EndsWith("\n48\n"));
    EXPECT_EQ(test::run_program("os2chess", {"perft", busy_fen, "deep"}).status, 2);
    const test::Finished bad = test::run_program("os2chess", {"perft", "8/8/8/8/8/8/8/8 w - - 0 1", "1"});
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.errors, HasSubstr("White has no king"));
}

TEST(FenCommand, PrintsTheGoodGamesAndNamesTheBad) {
    const test::TempFolder folder;
    const test::Finished done =
        test::run_program("os2chess", {"fen", folder.write("a.pgn", "1. e5 * 1. e4 *")});
    EXPECT_EQ(done.status, 1);
    EXPECT_EQ(done.output, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1\n");
    EXPECT_THAT(done.errors, HasSubstr("a.pgn: game 1, move 1 (White): 'e5' is illegal"));
}

TEST(FenCommand, RefusesAnEmptyOrHugeFile) {
    const test::TempFolder folder;
    const std::string path = folder.write("a.pgn", "");
    EXPECT_THAT(test::run_program("os2chess", {"fen", path}).errors, HasSubstr("holds no game"));
    ASSERT_EQ(::truncate(path.c_str(), max_pgn_size + 1), 0);
    EXPECT_THAT(test::run_program("os2chess", {"fen", path}).errors, HasSubstr("limit of 256 MiB"));
}

TEST(PgnCommand, WritesWhatPgnExtractAccepts) {
    const std::string checker = "/usr/games/pgn-extract";
    if (!base::exists(checker)) GTEST_SKIP() << "needs pgn-extract";
    std::string games =
        "{a} 1.e4! {b} (1.d4 d5 (1...c5) 2.--) e5 ± 1-0 [FEN \"" + std::string(busy_fen) + "\"] 0-0 *\n";
    if (test::has_shared()) {
        for (const auto& row : shared_table("samples/pgn/expected.tsv"))
            games += test::read(test::shared_file("samples/pgn/" + row[0])) + "\n";
    }
    const test::Finished saved = test::run_program("os2chess", {"pgn", "-"}, games);
    ASSERT_EQ(saved.errors, "");
    const test::Finished checked = test::run({checker, "-s"}, {}, saved.output);
    EXPECT_EQ(checked.errors, "");
    EXPECT_EQ(PgnFile("out", checked.output).size(), PgnFile("in", games).size());
}

TEST(UciCommand, IntroducesItselfAndPlays) {
    EXPECT_THAT(uci_answers("uci\r\nisready\r\n"), testing::EndsWith("uciok\nreadyok\n"));
    EXPECT_THAT(uci_answers("position startpos moves f2f3 e7e5 g2g4\ngo wtime 900 btime 900\n"),
                testing::EndsWith("bestmove d8h4\n"));
    EXPECT_THAT(uci_answers("position fen k7/8/1K6/8/8/8/8/7R w - - 0 1\nxyzzy go depth 3\n"),
                HasSubstr("score mate 1"));
    EXPECT_THAT(uci_answers("go searchmoves a2a3 depth 2\n"), testing::EndsWith("bestmove a2a3\n"));
    EXPECT_THAT(uci_answers("setoption name Level value 1\ngo infinite\nisready\nstop\n"),
                testing::ContainsRegex("readyok\n(info.*\n)*bestmove [a-h]"));
}

TEST(UciCommand, GivesNoMoveForABadPosition) {
    EXPECT_THAT(
        uci_answers("position startpos moves e2e5\ngo depth 1\n"),
        testing::AllOf(HasSubstr("info string 'e2e5' is illegal"), testing::EndsWith("bestmove 0000\n")));
    for (const std::string rest : {"", "fen", "startpos e2e4", "8/8/8/8/8/k7/8/K7 b", "start moves e2e4"}) {
        EXPECT_THAT(uci_answers("position " + rest + "\ngo depth 1\n"),
                    testing::MatchesRegex("info string .*\nbestmove 0000\n"))
            << rest;
    }
}

TEST(UciCommand, DropsRightsThatTheBoardContradicts) {
    EXPECT_THAT(uci_answers("position fen k7/8/1K6/8/8/8/8/7R w KQkq - 0 1\ngo depth 3\n"),
                testing::AllOf(HasSubstr("info string castling rights were dropped"),
                               testing::EndsWith("bestmove h1h8\n")));
}

TEST(UciCommand, IgnoresABadNumberAndTrimsAHugeOne) {
    // Level 1, or a depth of 1, would end the search after its first pass.
    EXPECT_THAT(uci_answers("setoption name Level value top\ngo nodes many depth 2\n"),
                testing::AllOf(HasSubstr("'top' is not a number"), HasSubstr("'many' is not a number"),
                               HasSubstr("info depth 2")));
    EXPECT_THAT(uci_answers("go nodes 99999999999999999999 wtime 99999999999999999999 depth 3\n"),
                HasSubstr("info depth 3"));
}

}  // namespace
}  // namespace chess
