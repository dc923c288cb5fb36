// What `mined import` costs beside `mined replay`, on 8,000 Expert wins in Arbiter's form, and whether its
// memory grows with their number. The files take about 500 MB of the temporary folder. An argument names
// another program than the one built here.

#include <fmt/core.h>
#include <sys/resource.h>

#include "base/rng.h"
#include "mined/formats/made_files.h"
#include "mined/rules/field.h"
#include "support/startup.h"

namespace mined {
namespace {

constexpr Size expert{30, 16, 99};
constexpr int all_replays = 8000;
constexpr int few_replays = 1000;

// As in real files, nearly all of some 7,500 events are moves of the pointer.
std::string expert_avf(base::Rng& rng) {
    const Board board = random_board(expert, {0, 0}, FirstSquare::safe, rng);
    std::string mines;
    std::string events;
    Field field(board, false);
    int hundredths = 0;
    for (int index = 0; index < expert.squares(); ++index) {
        const Square square = expert.square(index);
        const bool mine = board.is_mine(square);
        if (mine) mines += bytes_of({square.y + 1, square.x + 1});
        if (!field.apply({mine ? Move::Kind::mark : Move::Kind::uncover, square})) continue;
        const auto add = [&](int kind) {
            events += avf_event(kind, hundredths, square.x * 16 + 4 + rng.below(8),
                                square.y * 16 + 4 + rng.below(8));
            hundredths += rng.below(2);
        };
        add(mine ? 9 : 3);
        add(mine ? 17 : 5);
        for (int moves = 0; moves < 21; ++moves) add(1);
    }
    return bytes_of({52, 1, 2, 3, 4, 5}) + mines + bytes_of({127, 30}) +
           "[2|17.4.2018.19:45:57:5503|B2T2.50]" + events + std::string(8, '\0') +
           "cs=\rPlayer\rMinesweeper Arbiter 0.52.3";
}

rusage children() {
    rusage used{};
    ::getrusage(RUSAGE_CHILDREN, &used);
    return used;
}

double processor_seconds() {
    const rusage used = children();
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

// In a new home. What it prints must hold `expected`.
double seconds_for(const std::vector<std::string>& command, const std::string& expected) {
    const test::TempFolder home;
    const double before = processor_seconds();
    test::Process process(command, test::home_in(home.path()));
    if (process.wait(600) != 0 || process.output().find(expected) == std::string::npos)
        throw std::runtime_error(command[1] + " failed: " + process.errors().substr(0, 300));
    return processor_seconds() - before;
}

void compare_import_and_replay(const std::string& program) {
    const test::TempFolder files;
    base::Rng rng(1993);
    std::vector<std::string> replay{program, "replay"};
    for (int game = 0; game < all_replays; ++game)
        replay.push_back(files.write(fmt::format("{}/{}.avf", game / few_replays, game), expert_avf(rng)));
    const auto import = [&](const std::string& folder, int games) {
        return seconds_for({program, "import", folder}, fmt::format("imported={} ", games));
    };
    // The system keeps only the peak of all children so far, so the smaller run comes first.
    import(files / "0", few_replays);
    const long few_kib = children().ru_maxrss;
    std::vector<double> importing{import(files.path(), all_replays)};
    const long all_kib = children().ru_maxrss;
    std::vector<double> replaying;
    for (int round = 0; round < 3; ++round) {
        if (round > 0) importing.push_back(import(files.path(), all_replays));
        replaying.push_back(seconds_for(replay, "result=won"));
    }
    fmt::print("8,000 replays: import {:.2f} s, replay {:.2f} s; ratio {:.2f} (at most 5)\n",
               test::median(importing), test::median(replaying),
               test::median(importing) / test::median(replaying));
    fmt::print("Peak memory of the import: {} KiB for 1,000, {} KiB for 8,000; ratio {:.2f}\n", few_kib,
               all_kib, static_cast<double>(all_kib) / static_cast<double>(few_kib));
}

}  // namespace
}  // namespace mined

int main(int count, char** arguments) try {
    mined::compare_import_and_replay(count > 1 ? arguments[1] : test::built_program("mined"));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
