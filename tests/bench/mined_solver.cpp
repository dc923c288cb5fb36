// mined_solver [GAMES [SEED]]: the solver's CPU times, in units of one board of
// `sgt-mines --generate 400 30x16n99`.
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>

#include "base/paths.h"
#include "base/text.h"
#include "mined/solver/drill.h"
#include "mined/solver/hint.h"
#include "mined/solver/no_guess.h"
#include "mined/solver/player.h"
#include "support/process.h"

namespace {

using namespace mined;

double own_ms() {
    timespec now{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

double children_ms() {
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

template <typename Work>
double ms_for(const Work& work) {
    const double start = own_ms();
    work();
    return own_ms() - start;
}

// 0 if it cannot be run.
double sgt_ms_a_board(int mines, int boards) {
    const std::string on_path = base::find_program("sgt-mines");
    const double start = children_ms();
    const test::Finished run = test::run({on_path.empty() ? "/usr/games/sgt-mines" : on_path, "--generate",
                                          std::to_string(boards), fmt::format("30x16n{}", mines)});
    return run.status == 0 ? (children_ms() - start) / boards : 0;
}

void report(const std::string& what, double ms, double unit) {
    fmt::print("{:<52}{:>10.3f} ms{:>9.3f} units\n", what, ms, ms / unit);
}

void report_spread(const std::string& what, std::vector<double> times, double unit) {
    std::sort(times.begin(), times.end());
    report(fmt::format("{}, 99th percentile of {}", what, times.size()), times.at(times.size() * 99 / 100),
           unit);
    report(what + ", slowest", times.back(), unit);
}

void time_games(Size size, int games, base::Rng& rng, double unit) {
    int wins = 0;
    const double ms = ms_for([&] {
        for (int game = 0; game < games; ++game)
            wins += autoplay_wins(random_board(size, autoplay_start, FirstSquare::safe, rng)) ? 1 : 0;
    });
    report(fmt::format("{} game ({} of {} won)", to_text(size), wins, games), ms / games, unit);
}

void time_no_guess(int mines, Grade grade, int sgt_boards, base::Rng& rng, double unit) {
    constexpr int boards = 1000;
    const Size size{30, 16, mines};
    int made = 0;
    const double ms = ms_for([&] {
        for (int board = 0; board < boards; ++board)
            made += no_guess_board(size, size.square(rng.below(size.squares())), grade, rng) ? 1 : 0;
    });
    report(fmt::format("{} no-guess board, {} ({} of {} made)", to_text(size), grade_id(grade), made, boards),
           ms / boards, unit);
    if (sgt_boards > 0) report("  the same by sgt-mines", sgt_ms_a_board(mines, sgt_boards), unit);
}

void time_drills(base::Rng& rng, double unit) {
    constexpr int positions = 500;
    for (const Technique kind : {Technique::one, Technique::two, Technique::chain, Technique::count}) {
        const double ms = ms_for([&] {
            for (int made = 0; made < positions; ++made) drill_position(kind, rng);
        });
        report(fmt::format("A drill position, {}", technique_ids.at(static_cast<std::size_t>(kind))),
               ms / positions, unit);
    }
}

// Only the hard positions of each game: those that one or two numbers take no further.
void time_positions(Size size, int games, base::Rng& rng, double unit) {
    std::vector<double> odds_times;
    std::vector<double> hint_times;
    int estimated = 0;
    for (int game = 0; game < games; ++game) {
        autoplay_wins(random_board(size, autoplay_start, FirstSquare::safe, rng), [&](Position position) {
            Odds odds;
            odds_times.push_back(ms_for([&] { odds = odds_of(position); }));
            estimated += odds.exact ? 0 : 1;
            // With the mines flagged, the hint has to find the hard step.
            for (int index = 0; index < size.squares(); ++index) {
                if (odds.risk(size.square(index)) == 1) position.set(size.square(index), Position::flagged);
            }
            hint_times.push_back(ms_for([&] { next_hint(position); }));
        });
    }
    report_spread(to_text(size) + " odds", odds_times, unit);
    fmt::print("  {} of them were estimates\n", estimated);
    report_spread(to_text(size) + " hint", hint_times, unit);
}

}  // namespace

int main(int argc, char** argv) {
    const auto argument = [&](int index, int otherwise) {
        return index < argc ? base::parse_number<int>(argv[index]).value_or(otherwise) : otherwise;
    };
    const int games = std::max(100, argument(1, 5000));
    base::Rng rng(static_cast<std::uint64_t>(argument(2, 1)));
    const double unit = sgt_ms_a_board(99, 400);
    if (unit == 0) {
        fmt::print(stderr, "mined_solver: cannot run sgt-mines; install sgt-puzzles\n");
        return 1;
    }
    report("The unit: a 30x16x99 board by sgt-mines", unit, unit);
    time_games({30, 16, 99}, games, rng, unit);
    for (const Grade grade : {Grade::any, Grade::easy, Grade::medium, Grade::hard})
        time_no_guess(99, grade, 0, rng, unit);
    time_no_guess(130, Grade::any, 200, rng, unit);
    time_no_guess(170, Grade::any, 30, rng, unit);
    time_drills(rng, unit);
    time_positions({30, 16, 99}, games / 5, rng, unit);
    time_games({64, 64, 800}, games / 25, rng, unit);
    time_positions({64, 64, 800}, games / 25, rng, unit);
}
