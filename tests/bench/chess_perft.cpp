// Perft against an installed Stockfish, on the same positions in one run. Stockfish's start is not counted.

#include <fmt/core.h>

#include <algorithm>

#include "bench/chess_programs.h"
#include "chess/engine/engine.h"
#include "chess/rules/fen.h"
#include "chess/rules/moves.h"

namespace chess {
namespace {

constexpr std::pair<const char*, int> perft_cases[] = {
    {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6},
    {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5},
    {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7},
    {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 5},
    {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 5},
};

void compare_perft() {
    base::ChildProgram stockfish({find_stockfish()});
    stockfish.send("isready");
    await_line(stockfish, "readyok");
    fmt::print("{:>12} {:>14} {:>14} {:>6}\n", "nodes", "ours, M/s", "Stockfish, M/s", "ratio");
    for (const auto& [fen, depth] : perft_cases) {
        const std::clock_t our_start = std::clock();
        const std::uint64_t nodes = perft(parse_fen(fen), depth);
        const double ours = static_cast<double>(std::clock() - our_start) / CLOCKS_PER_SEC;

        const double their_start = processor_seconds(stockfish);
        stockfish.send(fmt::format("position fen {}\ngo perft {}", fen, depth));
        if (await_line(stockfish, "Nodes searched: ") != std::to_string(nodes))
            throw base::Error(fmt::format("the counts differ for {}", fen));
        const double theirs = processor_seconds(stockfish) - their_start;

        const double millions = static_cast<double>(nodes) / 1e6;
        fmt::print("{:12} {:14.0f} {:14.0f} {:6.2f}\n", nodes, millions / ours, millions / theirs,
                   theirs / ours);
    }
}

}  // namespace
}  // namespace chess

int main() try { chess::compare_perft(); } catch (const std::exception& error) {
    std::fprintf(stderr, "Stockfish: %s\n", error.what());
    return 1;
}
