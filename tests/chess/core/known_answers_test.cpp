// Answers that other programs gave: Stockfish counted the moves, and pgn-extract played the games.
#include <gtest/gtest.h>

#include "support/process.h"

namespace chess {
namespace {

TEST(Perft, CountsThePositionsThatTrapAMoveGenerator) {
    struct Count {
        const char* fen;
        const char* depth;
        std::string nodes;
    };
    for (const Count& count : std::initializer_list<Count>{
             {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", "5", "674624"},
             {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", "4", "422333"},
             {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", "3", "62379"},
             {"8/8/8/8/k2Pp2Q/8/8/3K4 b - d3 0 1", "4", "20471"},
             {"8/8/8/2k5/3Pp3/8/8/4K3 b - d3 0 1", "4", "2369"},
             {"r3k2r/8/3Q4/8/8/5q2/8/R3K2R b KQkq - 0 1", "3", "50509"},
             {"n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1", "4", "182838"},
         }) {
        const std::string output = test::run_program("os2chess", {"perft", count.fen, count.depth}).output;
        EXPECT_TRUE(output.ends_with("\n" + count.nodes + "\n")) << count.fen << "\n" << output;
    }
}

TEST(Pgn, AFileOfAnnotatedGamesEndsInTheirPositions) {
    const test::Finished run = test::run_program("os2chess", {"fen", "-"}, R"pgn(
[Event "Both castle, and a pawn takes in passing"]
[Result "1/2-1/2"]

{Before the moves} 1. e4 Nf6 2. e5 d5 3. exd6 $1 {in
passing} Qxd6 (3... exd6 4. d4 (4. Nf3 Be7) 4... d5) 4. Nf3 Bg4 5. Be2 Nc6
6. O-O!? O-O-O 7. d3 Nd7 8. Nbd2 Nde5 1/2-1/2

[Event "Black starts, and both promote"]
[SetUp "1"]
[FEN "1r2k3/P7/8/8/8/8/6p1/4K2R b K - 3 40"]
[Result "*"]

40... gxh1=Q+ 41. Kd2 Qh2+ 42. Kc3 Kf7 43. axb8=N *

[Event "Pieces told apart by rank, and by both"]
[SetUp "1"]
[FEN "7k/8/8/8/Q1Q5/8/Q7/4K3 w - - 0 1"]
[Result "1-0"]

1. Qa4b3 Kg7 2. Qaa4 Kh6 3. Qa4b4 Kg7 4. Q3c3+ 1-0
)pgn");
    EXPECT_EQ(run.errors, "");
    EXPECT_EQ(run.output,
              "2kr1b1r/ppp1pppp/2nq4/4n3/6b1/3P1N2/PPPNBPPP/R1BQ1RK1 w - - 3 9\n"
              "1N6/5k2/8/8/8/2K5/7q/8 b - - 0 43\n"
              "8/6k1/8/8/1QQ5/2Q5/8/4K3 b - - 7 4\n");
}

}  // namespace
}  // namespace chess
