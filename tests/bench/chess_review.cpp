// Compares our engine's review with Stockfish's, on games between our four lowest levels.

#include <fmt/core.h>
#include <sys/time.h>

#include <csignal>

#include "base/text.h"
#include "bench/chess_programs.h"
#include "chess/engine/review.h"
#include "chess/rules/notation.h"
#include "desk/command_line.h"

namespace chess {
namespace {

constexpr int longest_game = 80;  // plies
constexpr int lower_levels = 4;

Interruption out_of_time;

// Each pair of levels in turn. These levels play alike on any machine.
Game game_numbered(int number) {
    const std::array engines{own_engine(), own_engine()};
    const std::array players{1 + number % lower_levels, 1 + number / lower_levels % lower_levels};
    Question question;
    question.time = no_time_limit;
    question.seed = static_cast<std::uint64_t>(number + 1) * 0x9E3779B97F4A7C15;
    while (!question.game.outcome().over() && question.game.length() < longest_game) {
        const Side side = question.game.position().turn();
        question.level = players[side];
        question.game.play(engines[side]->choose(question, {}));
    }
    return question.game;
}

SearchResult ask_stockfish(base::ChildProgram& stockfish, const Game& game, int nodes) {
    std::string command = "position startpos moves";
    for (int ply = 0; ply < game.shown(); ++ply) command += ' ' + coordinates(game.plies()[ply].move);
    stockfish.send(fmt::format("{}\ngo nodes {}", command, nodes));
    SearchResult found;
    while (!found.best()) {
        const std::string line = await_line(stockfish, "");
        for (std::string_view rest = line; !rest.empty();) {
            const std::string_view word = base::take_word(rest);
            if (word == "bestmove") found.line = {from_coordinates(game.position(), base::take_word(rest))};
            if ((word != "cp" && word != "mate") || rest.find("bound") != std::string_view::npos) continue;
            const int number = base::parse_number<int>(base::take_word(rest)).value_or(0);
            found.score = word == "cp" ? number : score_of_mate(number);
        }
    }
    return found;
}

// It is stopped by processor time, so that other work on the machine does not weaken it.
SearchResult ask_ours(Engine& engine, const Game& game, Milliseconds time) {
    out_of_time.hurry = false;
    const itimerval alarm{{}, {time / 1000, time % 1000 * 1000}};
    ::setitimer(ITIMER_PROF, &alarm, nullptr);
    return analysis_by(engine, 3'600'000, out_of_time)(game);
}

void compare(int first, int games, Milliseconds time, int nodes, bool lists_moves) {
    std::signal(SIGPROF, [](int) { out_of_time.hurry = true; });
    base::ChildProgram stockfish({find_stockfish()});
    int counts[4][4] = {};  // by Stockfish's verdict and by ours
    int moves = 0;
    std::clock_t our_time = 0;
    for (int number = first; number < first + games; ++number) {
        const Game game = game_numbered(number);
        stockfish.send("ucinewgame");
        const auto theirs = review(game, [&](const Game& at) { return ask_stockfish(stockfish, at, nodes); });
        our_time -= std::clock();
        const auto engine = own_engine();
        const auto ours = review(game, [&](const Game& at) { return ask_ours(*engine, at, time); });
        our_time += std::clock();
        for (int ply = 0; ply < game.length(); ++ply, ++moves) {
            ++counts[static_cast<int>(theirs.at(ply).verdict)][static_cast<int>(ours.at(ply).verdict)];
            if (!lists_moves) continue;
            fmt::print("{}\t{}\t{}\t{}\t{:.3f}\t{}\t{:.3f}\t{}\n", number, ply + 1,
                       algebraic(game.position_after(ply), ours[ply].move), theirs[ply].score,
                       theirs[ply].loss, ours[ply].score, ours[ply].loss, ours[ply].cause);
        }
    }
    fmt::print("{:12}{:>12}{:>12}{:>12}{:>12}\n", "Stockfish", "ours: ok", "inaccuracy", "mistake",
               "blunder");
    for (int verdict = 0; const auto& row : counts)
        fmt::print("{:12}{:12}{:12}{:12}{:12}\n", name_of(static_cast<Verdict>(verdict++)), row[0], row[1],
                   row[2], row[3]);
    const auto share = [](const int(&row)[4], int part) {
        const int all = row[0] + row[1] + row[2] + row[3];
        return fmt::format("{} of {}, {:.1f}%", part, all, 100.0 * part / all);
    };
    fmt::print("Its blunders that we call mistakes or worse: {}\n",
               share(counts[3], counts[3][2] + counts[3][3]));
    fmt::print("Its ok moves that we call blunders: {}\n", share(counts[0], counts[0][3]));
    fmt::print("{} moves. Processor time for each: ours {:.3f} s, Stockfish {:.3f} s.\n", moves,
               static_cast<double>(our_time) / CLOCKS_PER_SEC / moves, processor_seconds(stockfish) / moves);
}

}  // namespace
}  // namespace chess

int main(int argc, char** argv) try {
    int first = 200;  // The games before it were used in tuning.
    int games = 48;
    int time = 100;
    int nodes = 80'000;
    bool lists_moves = false;
    desk::CommandLine line("chess_review", "Compares our engine's review with Stockfish's.");
    desk::Options options = line.options();
    options.number("--first", "The number of the first game", first, 0, 1'000'000);
    options.number("--games", "How many", games, 1, 10'000);
    options.number("--time", "Our milliseconds for each move", time, 1, 60'000);
    options.number("--nodes", "Stockfish's nodes for each move", nodes, 1, 100'000'000);
    options.flag("--moves", "List each move, with Stockfish's score and loss and then ours", lists_moves);
    return line.run(argc, argv, [&] {
        chess::compare(first, games, time, nodes, lists_moves);
        return 0;
    });
} catch (const std::exception& error) {
    desk::complain(error.what());
    return 1;
}
