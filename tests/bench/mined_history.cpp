// What a long history costs the real program: its start, and the opening of the statistics. The cases take
// turns, and each figure is a median of processor time until the content shows.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "base/storage.h"
#include "mined/records/history.h"
#include "mined/rules/levels.h"
#include "mined/rules/recording.h"
#include "support/startup.h"

namespace mined {
namespace {

constexpr int history_rounds = 45;

// At the default level, so that the statistics open on all of them. About half are won.
Replay played_game(base::Rng& rng) {
    Replay replay;
    replay.board = random_board(default_size, {0, 0}, FirstSquare::safe, rng);
    replay.player = "Player";
    const int fatal_from = rng.below(2) == 0 ? rng.below(default_size.squares()) : default_size.squares();
    Field field(replay.board, false);
    int time = 0;
    for (int index = 0; index < default_size.squares(); ++index) {
        const Move move{Move::Kind::uncover, default_size.square(index)};
        if ((replay.board.is_mine(move.square) && index < fatal_from) || !field.apply(move)) continue;
        for (Event event : Recording::click_for(move)) {
            event.time_ms = time += rng.below(700);
            replay.events.push_back(event);
        }
    }
    return replay;
}

struct HistoryCase {
    explicit HistoryCase(int games) : has_games(games > 0) {
        base::Storage storage([](const std::string& trouble) { throw std::runtime_error(trouble); });
        const History history(storage, home / ".local/share/mined-game");
        base::Rng rng(1993);
        std::vector<PreparedGame> batch;
        for (int game = 1; game <= games; ++game) {
            batch.emplace_back(FinishedGame{played_game(rng), false, 1'700'000'000 + game * 600});
            if (game % 5000 == 0 || game == games) history.import(std::exchange(batch, {}));
        }
    }

    bool has_games;
    test::TempFolder home;
    std::vector<double> start_ms;
    std::vector<double> statistics_ms;
};

double processor_ms(const test::Process& process) {
    clockid_t clock{};
    timespec used{};
    ::clock_getcpuclockid(process.id(), &clock);
    ::clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

void measure(test::Desktop& desktop, HistoryCase& each) {
    const auto wait_for_paint = [&](const std::string& title, std::uint32_t colour) {
        desktop.wait_until_active(title);
        if (!test::eventually([&] { return desktop.screenshot(title).has(colour); }))
            throw std::runtime_error(title + " was never painted");
    };
    {
        const test::Process mined({test::built_program("mined")}, desktop.environment(each.home.path()));
        wait_for_paint("Mined Game", test::colour::board_outline);
        const double started = processor_ms(mined);
        desktop.keys("ctrl+t");
        wait_for_paint("Statistics", each.has_games ? test::colour::best_time : test::colour::summary_stripe);
        each.start_ms.push_back(started);
        each.statistics_ms.push_back(processor_ms(mined) - started);
    }
    desktop.wait_until_closed("Mined Game");
}

void compare_histories() {
    HistoryCase none(0);
    HistoryCase some(10'000);
    HistoryCase many(100'000);
    test::Desktop desktop;
    std::array turns{&none, &some, &many};
    for (int round = 0; round < history_rounds; ++round) {
        for (HistoryCase* each : turns) measure(desktop, *each);
        std::next_permutation(turns.begin(), turns.end());
    }
    fmt::print("Start: {:.1f} ms with no game, {:.1f} ms with 100,000; ratio {:.2f} (at most 1.1)\n",
               test::median(none.start_ms), test::median(many.start_ms),
               test::median(many.start_ms) / test::median(none.start_ms));
    fmt::print("Statistics: {:.1f} ms with 10,000 games, {:.1f} ms with 100,000; ratio {:.2f} (at most 12)\n",
               test::median(some.statistics_ms), test::median(many.statistics_ms),
               test::median(many.statistics_ms) / test::median(some.statistics_ms));
}

}  // namespace
}  // namespace mined

int main() try { mined::compare_histories(); } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
