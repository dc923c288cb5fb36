// Compares our engine's review with Stockfish's, on games between our four lowest levels.

#include <fmt/core.h>
#include <sys/time.h>

#include <csignal>
#include <fstream>

#include "base/text.h"
#include "bench/chess_programs.h"
#include "chess/engine/review.h"
#include "chess/formats/faults.h"
#include "chess/rules/notation.h"
#include "desk/command_line.h"

namespace chess {
namespace {

constexpr int longest_game = 80;  // plies
constexpr int lower_levels = 4;

struct Plan {
    int first = 1000;  // The games before it were used in tuning.
    int games = 64;
    int time = 100;
    int nodes = 80'000;
    std::string folder;
    bool lists_moves = false;
};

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
        question.game.play(engines[side]->think(question, {}).best());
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

// With a folder, its answers are kept there, so that a later run on the same games need not ask again.
std::vector<ReviewedMove> review_by_stockfish(base::ChildProgram& stockfish, const Game& game, int number,
                                              const Plan& plan) {
    const std::string path = fmt::format("{}/{}-{}", plan.folder, number, plan.nodes);
    std::ifstream kept;
    if (!plan.folder.empty()) kept.open(path);
    std::string answers;
    stockfish.send("ucinewgame");
    auto moves = review(game, [&](const Game& at) {
        SearchResult found;
        if (std::string move; kept >> found.score >> move) {
            found.line = {from_coordinates(at.position(), move)};
        } else {
            found = ask_stockfish(stockfish, at, plan.nodes);
        }
        answers += fmt::format("{} {}\n", found.score, coordinates(found.best()));
        return found;
    });
    if (!plan.folder.empty()) std::ofstream(path) << answers;
    return moves;
}

// It is stopped by processor time, so that other work on the machine does not weaken it.
SearchResult ask_ours(Engine& engine, const Game& game, Milliseconds time) {
    out_of_time.hurry = false;
    const itimerval alarm{{}, {time / 1000, time % 1000 * 1000}};
    ::setitimer(ITIMER_PROF, &alarm, nullptr);
    return analysis_by(engine, 3'600'000, out_of_time)(game);
}

void compare(const Plan& plan) {
    std::signal(SIGPROF, [](int) { out_of_time.hurry = true; });
    base::ChildProgram stockfish({find_stockfish()});
    int counts[4][4] = {};  // by Stockfish's verdict and by ours
    int moves = 0;
    std::clock_t our_time = 0;
    for (int number = plan.first; number < plan.first + plan.games; ++number) {
        const Game game = game_numbered(number);
        const auto theirs = review_by_stockfish(stockfish, game, number, plan);
        our_time -= std::clock();
        const auto engine = own_engine();
        const auto ours = review(game, [&](const Game& at) { return ask_ours(*engine, at, plan.time); });
        our_time += std::clock();
        for (int ply = 0; ply < game.length(); ++ply, ++moves) {
            ++counts[static_cast<int>(theirs.at(ply).verdict)][static_cast<int>(ours.at(ply).verdict)];
            if (!plan.lists_moves) continue;
            fmt::print("{}\t{}\t{}\t{}\t{:.3f}\t{}\t{:.3f}\t{}\n", number, ply + 1,
                       algebraic(game.position_after(ply), ours[ply].move), theirs[ply].score,
                       theirs[ply].loss, ours[ply].score, ours[ply].loss, english_text(ours[ply].fault));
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
    chess::Plan plan;
    desk::CommandLine line("chess_review", "Compares our engine's review with Stockfish's.");
    desk::Options options = line.options();
    options.number("--first", "The number of the first game", plan.first, 0, 1'000'000);
    options.number("--games", "How many", plan.games, 1, 10'000);
    options.number("--time", "Our milliseconds for each move", plan.time, 1, 60'000);
    options.number("--nodes", "Stockfish's nodes for each move", plan.nodes, 1, 100'000'000);
    options.flag("--moves", "List each move, with Stockfish's score and loss and then ours",
                 plan.lists_moves);
    options.value("--keep", "FOLDER", "Where to keep Stockfish's answers for later runs",
                  [&](const std::string& folder) { plan.folder = folder; });
    return line.run(argc, argv, [&] {
        chess::compare(plan);
        return 0;
    });
} catch (const std::exception& error) {
    desk::complain(error.what());
    return 1;
}
