// Matches from the engine's fifty openings, each played with both colours.

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "base/index.h"
#include "bench/chess_programs.h"
#include "chess/engine/engine.h"
#include "chess/engine/openings.h"
#include "chess/rules/notation.h"
#include "desk/command_line.h"
#include "support/files.h"

namespace chess {
namespace {

constexpr int moves_per_period = 40;

class Tally {
public:
    void add(Result result, Side ours) {
        ++(result == Result::draw ? drawn_ : result == win_for(ours) ? won_ : lost_);
    }
    std::string text() const {
        return fmt::format("+{} ={} -{}, {:.1f}%", won_, drawn_, lost_,
                           (100.0 * won_ + 50.0 * drawn_) / (won_ + drawn_ + lost_));
    }

private:
    int won_ = 0;
    int drawn_ = 0;
    int lost_ = 0;
};

// A short match strides through the list, to meet all kinds of opening.
Game opening_for(int round) {
    return openings()[round / 2 * 13 % base::count(openings())];
}

Side our_side_in(int round) {
    return round % 2 == 0 ? white : black;
}

Move ask_ours(base::ChildProgram& ours, const Game& game, const TimeLeft& left) {
    std::string command = "position startpos moves";
    for (const Ply& ply : game.plies()) command += ' ' + coordinates(ply.move);
    ours.send(fmt::format("{0}\ngo wtime {1} btime {1} movestogo {2}", command, left.time, left.moves));
    return parse_move(game.position(), await_line(ours, "bestmove "));
}

// `known` is how many plies it has been told.
Move ask_fairy_max(base::ChildProgram& fairy, const Game& game, const TimeLeft& left, int& known) {
    for (; known < game.length(); ++known) fairy.send(coordinates(game.plies()[known].move));
    fairy.send(fmt::format("time {}\ngo", left.time / 10));
    const std::string answer = await_line(fairy, "move ");
    fairy.send("force");
    ++known;
    return parse_move(game.position(), answer);
}

// Each clock is charged with processor time. Nobody loses on time; an overdraft comes off the next period.
void play_fairy_max(const std::string& path, int games, int seconds) {
    base::ChildProgram ours({test::built_program("os2chess"), "uci"});
    base::ChildProgram fairy({path});
    fairy.send("xboard\nprotover 2\nmemory 16");
    const Milliseconds period = seconds * 1000;
    Tally tally;
    for (int round = 0; round < games; ++round) {
        Game game = opening_for(round);
        ours.send("ucinewgame");
        fairy.send(fmt::format("new\neasy\nforce\nlevel {} 0:{:02} 0", moves_per_period, seconds));
        std::array<Milliseconds, 2> clocks{period, period};
        for (int known = 0; !game.outcome().over();) {
            const Side side = game.position().turn();
            const TimeLeft left{std::max<Milliseconds>(clocks[side], 20), 0,
                                moves_per_period - (game.position().move_number() - 1) % moves_per_period};
            base::ChildProgram& mover = side == our_side_in(round) ? ours : fairy;
            const double before = processor_seconds(mover);
            game.play(&mover == &ours ? ask_ours(ours, game, left) : ask_fairy_max(fairy, game, left, known));
            clocks[side] -= std::lround((processor_seconds(mover) - before) * 1000);
            if (left.moves == 1) clocks[side] += period;
        }
        tally.add(game.outcome().result, our_side_in(round));
        fmt::print("Game {}: {} ({})\n", round + 1, tally.text(), describe(game.outcome()));
        std::fflush(stdout);
    }
    fmt::print("Against Fairy-Max: {}. Processor time: ours {:.0f} s, Fairy-Max {:.0f} s.\n", tally.text(),
               processor_seconds(ours), processor_seconds(fairy));
}

void play_level_below(int level, int games, Milliseconds top_time) {
    Tally tally;
    for (int round = 0; round < games; ++round) {
        const std::array engines{own_engine(), own_engine()};
        Question question{opening_for(round)};
        question.seed = static_cast<std::uint64_t>(round) * 0x9E3779B97F4A7C15;
        while (!question.game.outcome().over()) {
            const Side side = question.game.position().turn();
            question.level = side == our_side_in(round) ? level : level - 1;
            question.time = question.level == top_level ? top_time : level_of(question.level).time;
            question.game.play(engines[side]->think(question, {}).best());
        }
        tally.add(question.game.outcome().result, our_side_in(round));
    }
    fmt::print("{} against {}: {}\n", level_of(level).name, level_of(level - 1).name, tally.text());
    std::fflush(stdout);
}

}  // namespace
}  // namespace chess

int main(int argc, char** argv) try {
    using namespace chess;
    int games = 100;
    int seconds = 1;
    int first = 2;
    int last = top_level;
    Milliseconds top_time = level_of(top_level).time;
    std::string path = "/usr/games/fairymax";

    desk::CommandLine line("chess_match", "Plays matches.");
    desk::Options fairy = line.subcommand("fairymax", "The top level against Fairy-Max", [&] {
        play_fairy_max(path, games, seconds);
        return 0;
    });
    fairy.number("--games", "How many games", games, 1, 10'000);
    fairy.number("--seconds", "Each side's time for 40 moves", seconds, 1, 59);
    fairy.text("--program", "Where Fairy-Max is", path);
    desk::Options ladder = line.subcommand("levels", "Each level against the one below it", [&] {
        for (int level = first; level <= last; ++level) play_level_below(level, games, top_time);
        return 0;
    });
    ladder.number("--games", "How many games a match", games, 1, 10'000);
    ladder.number("--from", "The first level", first, 2, top_level);
    ladder.number("--to", "The last level", last, 2, top_level);
    ladder.number("--top-time", "Milliseconds a move for the top level", top_time, Milliseconds{1}, 60'000);
    return line.run(argc, argv, []() -> int { throw base::Error("give a subcommand"); });
} catch (const std::exception& error) {
    desk::complain(error.what());
    return 1;
}
