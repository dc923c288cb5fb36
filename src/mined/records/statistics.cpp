#include "mined/records/statistics.h"

#include "base/index.h"

namespace mined {
namespace {

// Reorders the times. This takes linear time, where sorting would not.
base::Milliseconds time_at_rank(std::vector<base::Milliseconds>& times, std::size_t rank) {
    std::nth_element(times.begin(), times.begin() + static_cast<std::ptrdiff_t>(rank), times.end());
    return times[rank];
}

}  // namespace

Summary summary_of(const std::vector<PastGame>& games, bool assisted) {
    Summary summary;
    std::vector<base::Milliseconds> times;  // of the wins
    for (const PastGame& game : games) {
        if (game.assisted != assisted) continue;
        ++summary.played;
        const bool won = game.figures.result == Result::won;
        if (won) times.push_back(game.figures.time_ms);
        summary.streak = won ? std::max(0, summary.streak) + 1 : std::min(0, summary.streak) - 1;
        summary.most_wins_in_a_row = std::max(summary.most_wins_in_a_row, summary.streak);
        summary.most_losses_in_a_row = std::max(summary.most_losses_in_a_row, -summary.streak);
    }
    summary.won = base::count(times);
    if (times.empty()) return summary;
    summary.best_ms = *std::min_element(times.begin(), times.end());
    const base::Milliseconds lower = time_at_rank(times, (times.size() - 1) / 2);
    summary.median_ms = (lower + time_at_rank(times, times.size() / 2)) / 2;
    return summary;
}

TimeScale scale_for(std::vector<base::Milliseconds> times, int most_steps) {
    if (times.empty()) return {};
    const base::Milliseconds least = *std::min_element(times.begin(), times.end());
    const base::Milliseconds usual = time_at_rank(times, times.size() * 9 / 10);
    const base::Milliseconds most =
        std::min(*std::max_element(times.begin(), times.end()), usual + (usual - least));
    for (base::Milliseconds unit = 100;; unit *= 10) {
        for (const base::Milliseconds step : {unit, 2 * unit, 5 * unit}) {
            const base::Milliseconds steps = most / step - least / step + 1;
            if (steps <= std::max(1, most_steps)) return {least / step * step, step, static_cast<int>(steps)};
        }
    }
}

std::vector<int> histogram_of(const std::vector<base::Milliseconds>& times, const TimeScale& scale) {
    std::vector<int> counts(static_cast<std::size_t>(scale.steps));
    for (const base::Milliseconds time : times) {
        const base::Milliseconds step = (time - scale.first_ms) / scale.step_ms;
        ++counts[static_cast<std::size_t>(std::clamp<base::Milliseconds>(step, 0, scale.steps - 1))];
    }
    return counts;
}

}  // namespace mined
