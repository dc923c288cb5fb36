#include "mined/records/statistics.h"

#include <chrono>
#include <ctime>
#include <tuple>

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"

namespace mined {
namespace {

// Reorders the times. This takes linear time, where sorting would not.
base::Milliseconds time_at_rank(std::vector<base::Milliseconds>& times, std::size_t rank) {
    std::nth_element(times.begin(), times.begin() + static_cast<std::ptrdiff_t>(rank), times.end());
    return times[rank];
}

// The first second of a day, a month or a year; or of the one so many `later`.
std::int64_t start_of(const std::string& typed, int later) {
    const auto parts = base::split(base::trim(typed), '-');
    std::array numbers{0, 1, 1};
    for (std::size_t index = 0; index < std::min(parts.size(), numbers.size()); ++index)
        numbers[index] = base::parse_number<std::int16_t>(parts[index]).value_or(0);
    const auto& [year, month, day] = numbers;
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    if (parts.size() > numbers.size() || year < 1000 || month > 12 || day > 31 || !date.ok())
        throw base::Error(base::quoted(typed) +
                          " is not a date. Write 2026-12-25 for a day, 2026-12 for a month, or 2026.");
    numbers[parts.size() - 1] += later;
    std::tm time{};
    std::tie(time.tm_year, time.tm_mon, time.tm_mday, time.tm_isdst) =
        std::tuple(year - 1900, month - 1, day, -1);
    return std::mktime(&time);
}

}  // namespace

std::pair<std::int64_t, std::int64_t> GameChoice::dates(std::int64_t now) const {
    std::pair span{INT64_MIN, INT64_MAX};
    if (period == Period::between) {
        if (!base::trim(first_day).empty()) span.first = start_of(first_day, 0);
        if (!base::trim(last_day).empty()) span.second = start_of(last_day, 1) - 1;
        if (span.first > span.second) throw base::Error("The first date is after the last.");
    } else if (period != Period::all) {
        span.first = start_of(base::local_date(now), period == Period::today  ? 0
                                                     : period == Period::week ? -6
                                                                              : -29);
    }
    return span;
}

std::vector<PastGame> GameChoice::among(std::vector<PastGame> games, std::optional<Mode> mode,
                                        std::int64_t now) const {
    std::erase_if(games, [&, span = dates(now)](const PastGame& game) {
        return game.mode != mode.value_or(game.mode) || (game.imported && !imported) ||
               flags == (game.figures.flags_used ? Flags::none : Flags::used) || game.date < span.first ||
               game.date > span.second;
    });
    return games;
}

std::string GameChoice::text() const {
    constexpr std::array flag_words{"", ", with flags", ", no flags"};
    constexpr std::array period_words{"", ", today", ", last 7 days", ", last 30 days", ""};
    std::string words = base::nth(flag_words, static_cast<int>(flags));
    words += base::nth(period_words, static_cast<int>(period));
    if (period == Period::between && !first_day.empty()) words += ", from " + first_day;
    if (period == Period::between && !last_day.empty()) words += ", to " + last_day;
    if (!imported) words += ", none imported";
    return words.erase(0, 2);
}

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
