#include "mined/records/statistics.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <tuple>

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"
#include "base/words.h"

namespace mined {
namespace {

// Reorders the values. This takes linear time, where sorting would not.
Thousandths value_at_rank(std::vector<Thousandths>& values, std::size_t rank) {
    std::nth_element(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(rank), values.end());
    return values[rank];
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
        throw base::Error(
            tr("{text} is not a date. Write 2026-12-25 for a day, 2026-12 for a month, or 2026 for a year.",
               {{"text", base::quoted(typed)}}));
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
        if (span.first > span.second) throw base::Error(tr("The first date is after the last."));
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
        return game.mode != mode.value_or(game.mode) || (players == Players::own && !game.is_own) ||
               (players == Players::named && game.player != player) ||
               flags == (game.figures.flags_used ? Flags::none : Flags::used) || game.date < span.first ||
               game.date > span.second;
    });
    return games;
}

std::string GameChoice::text() const {
    std::string words;
    const auto add = [&](const std::string& part) { words += (words.empty() ? "" : ", ") + part; };
    // Translators: this and the next few make a list of filters in a title: "Statistics - no flags, today".
    if (flags == Flags::used) add(tr("with flags"));
    if (flags == Flags::none) add(tr("no flags"));
    if (period == Period::today) add(tr("today"));
    if (period == Period::week) add(tr("last 7 days"));
    if (period == Period::month) add(tr("last 30 days"));
    if (period == Period::between && !first_day.empty()) add(tr("from {date}", {{"date", first_day}}));
    if (period == Period::between && !last_day.empty()) add(tr("to {date}", {{"date", last_day}}));
    if (players == Players::everyone) add(tr("all players"));
    if (players == Players::named) add(shown_name(player));
    return words;
}

LevelGames level_games(const History& history, const std::vector<PastGame>& waiting, Size size,
                       std::optional<Mode> mode, const GameChoice& choice) {
    LevelGames found{history.tables_played(), history.games(size)};
    for (const PastGame& game : waiting) {
        const ScoreTable table{game.figures.size, game.mode};
        if (std::ranges::count(found.tables, table) == 0) found.tables.push_back(table);
        if (table.size == size) found.games.push_back(game);
    }
    sort_as_played(found.games);
    GameChoice with_others = choice;
    if (choice.players == GameChoice::Players::own) with_others.players = GameChoice::Players::everyone;
    found.games = with_others.among(std::move(found.games), mode, base::unix_time());
    if (choice.players == GameChoice::Players::own)
        found.others_games =
            static_cast<int>(std::erase_if(found.games, [](const PastGame& game) { return !game.is_own; }));
    return found;
}

std::string shown_name(const std::string& player) {
    return player.empty() ? tr("Anonymous") : player;
}

Summary summary_of(const std::vector<PastGame>& games, bool assisted) {
    Summary summary;
    std::vector<base::Milliseconds> times;  // of the wins
    for (const PastGame& game : games) {
        if (game.assisted != assisted) continue;
        const bool won = game.figures.result == Result::won;
        if (won) times.push_back(game.figures.time_ms);
        if (game.imported) {
            ++summary.imported;
            continue;
        }
        ++summary.played;
        if (won) ++summary.won;
        summary.streak = won ? std::max(0, summary.streak) + 1 : std::min(0, summary.streak) - 1;
        summary.most_wins_in_a_row = std::max(summary.most_wins_in_a_row, summary.streak);
        summary.most_losses_in_a_row = std::max(summary.most_losses_in_a_row, -summary.streak);
    }
    if (times.empty()) return summary;
    summary.best_ms = *std::min_element(times.begin(), times.end());
    const base::Milliseconds lower = value_at_rank(times, (times.size() - 1) / 2);
    summary.median_ms = (lower + value_at_rank(times, times.size() / 2)) / 2;
    return summary;
}

ChartScale scale_for(std::vector<Thousandths> values, Measure measure, int most_steps) {
    if (values.empty()) return {};
    auto [least, most] = std::ranges::minmax(values);
    const Thousandths usual = value_at_rank(values, values.size() * 9 / 10);
    if (measure == Measure::time) most = std::min(most, usual + (usual - least));
    for (Thousandths unit = 100;; unit *= 10) {
        for (const Thousandths step : {unit, 2 * unit, 5 * unit}) {
            const Thousandths steps = most / step - least / step + 1;
            if (steps <= std::max(1, most_steps)) return {least / step * step, step, static_cast<int>(steps)};
        }
    }
}

std::vector<int> histogram_of(const std::vector<Thousandths>& values, const ChartScale& scale) {
    std::vector<int> counts(static_cast<std::size_t>(scale.steps));
    for (const Thousandths value : values) {
        const Thousandths step = (value - scale.first) / scale.step;
        ++counts[static_cast<std::size_t>(std::clamp<Thousandths>(step, 0, scale.steps - 1))];
    }
    return counts;
}

int rolling_span(int wins) {
    if (wins < 100) return 5;
    return wins < 1000 ? 20 : 100;
}

std::vector<Thousandths> rolling_average(const std::vector<Thousandths>& values, int span) {
    std::vector<Thousandths> means;
    Thousandths sum = 0;
    for (int index = 0; index < base::count(values); ++index) {
        sum += base::nth(values, index);
        if (index >= span) sum -= base::nth(values, index - span);
        if (index >= span - 1) means.push_back(sum / span);
    }
    return means;
}

}  // namespace mined
