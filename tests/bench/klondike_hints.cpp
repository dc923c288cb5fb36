// klondike_hints DRAW [DEALS [show]]: follows the hints through the first deals that can be won, and counts
// what that takes. With a third word it prints each hint.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "base/text.h"
#include "klondike/rules/card_words.h"
#include "klondike/solver/hint.h"

int main(int argc, char** argv) {
    using namespace klondike;
    const auto argument = [&](int index, int otherwise) {
        return index < argc ? base::parse_number<int>(argv[index]).value_or(otherwise) : otherwise;
    };
    const base::Budget budget{.steps = 6'000'000};
    int games = 0;
    int won = 0;
    int passes = 0;
    std::vector<double> times;
    for (int deal = 1; deal <= argument(2, 100); ++deal) {
        Position position = lay_out(shuffled_pack(deal), {argument(1, 3) == 1 ? 1 : 3});
        if (solve(position, budget).verdict != Verdict::winnable) continue;
        Plan plan;
        for (int hints = 0; hints < 1000 && !position.won(); ++hints) {
            const std::clock_t start = std::clock();
            const Hint hint = find_hint(position, plan, budget);
            times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            if (!hint.move) break;
            if (argc > 3) fmt::print("{} {}\n", move_in_words(position, *hint.move), hint.reason);
            plan = hint.advice.plan;
            position.apply(*hint.move);
        }
        ++games;
        won += position.won() ? 1 : 0;
        passes += position.pass;
    }
    if (games == 0) return 1;
    std::sort(times.begin(), times.end());
    fmt::print(
        "{} of {} won, in {:.1f} passes and {:.0f} hints each; CPU ms a hint: median {:.2f}, 99% {:.0f}, "
        "most {:.0f}\n",
        won, games, 1.0 * passes / games, 1.0 * base::count(times) / games, times[times.size() / 2],
        times[times.size() * 99 / 100], times.back());
    return won == games ? 0 : 1;
}
