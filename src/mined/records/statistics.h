#pragma once

#include <optional>
#include <vector>

#include "mined/records/history.h"

// What the statistics window shows of one level's games, which come in the order played.
namespace mined {

// Which games count.
struct GameChoice {
    enum class Flags : std::uint8_t { either, used, none };
    enum class Period : std::uint8_t { all, today, week, month, between };

    Flags flags = Flags::either;
    Period period = Period::all;
    // Both days count. Each is "2026-12-25", "2026-12", "2026", or empty for no limit.
    std::string first_day{};
    std::string last_day{};
    bool imported = true;

    // The first and the last second. Throws a base::Error for a day that is written wrongly.
    std::pair<std::int64_t, std::int64_t> dates(std::int64_t now) const;
    // With no mode, those of all rules.
    std::vector<PastGame> among(std::vector<PastGame> games, std::optional<Mode> mode,
                                std::int64_t now) const;
    // "no flags, today"; empty if all count.
    std::string text() const;
};

struct Summary {
    int played = 0;
    int won = 0;
    // Wins in a row up to the latest game; losses in a row count below 0.
    int streak = 0;
    int most_wins_in_a_row = 0;
    int most_losses_in_a_row = 0;
    // Of the wins.
    std::optional<base::Milliseconds> best_ms;
    std::optional<base::Milliseconds> median_ms;

    bool operator==(const Summary&) const = default;
};

// Of the assisted games alone, or of the others alone.
Summary summary_of(const std::vector<PastGame>& games, bool assisted);

// Equal steps of a round length, such as 0.5, 2 or 10 seconds.
struct TimeScale {
    base::Milliseconds first_ms = 0;
    base::Milliseconds step_ms = 1000;
    int steps = 1;

    bool operator==(const TimeScale&) const = default;
    base::Milliseconds last_ms() const { return first_ms + step_ms * steps; }
};

// Takes in all the times but those few that are so slow that they would flatten the rest.
TimeScale scale_for(std::vector<base::Milliseconds> times, int most_steps);
// How many times fall in each step. The last one counts the slower times too.
std::vector<int> histogram_of(const std::vector<base::Milliseconds>& times, const TimeScale& scale);

}  // namespace mined
