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
    enum class Players : std::uint8_t { own, everyone, named };

    Flags flags = Flags::either;
    Period period = Period::all;
    // Both days count. Each is "2026-12-25", "2026-12", "2026", or empty for no limit.
    std::string first_day{};
    std::string last_day{};
    Players players = Players::own;
    std::string player{};  // if one is named

    // The first and the last second. Throws a base::Error for a day that is written wrongly.
    std::pair<std::int64_t, std::int64_t> dates(std::int64_t now) const;
    // With no mode, those of all rules.
    std::vector<PastGame> among(std::vector<PastGame> games, std::optional<Mode> mode,
                                std::int64_t now) const;
    // "no flags, today"; empty if nothing is filtered.
    std::string text() const;
};

struct LevelGames {
    std::vector<ScoreTable> tables;  // all that have been played, at any level
    std::vector<PastGame> games;
    int others_games = 0;  // imported ones, which are left out because they are not the player's own
};
// The chosen games of one level, from the history and from those that are `waiting` to be finished.
LevelGames level_games(const History& history, const std::vector<PastGame>& waiting, Size size,
                       std::optional<Mode> mode, const GameChoice& choice);

// For a game that may have no name on it.
std::string shown_name(const std::string& player);

// Other programs mostly save wins, so imported games give times but enter no win rate and no streak. An
// unfinished game counts as a loss.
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
    int imported = 0;

    bool operator==(const Summary&) const = default;
};

// Of the assisted games alone, or of the others alone.
Summary summary_of(const std::vector<PastGame>& games, bool assisted);

// What the charts show of each win, in thousandths: seconds, or 3BV a second.
enum class Measure : std::uint8_t { time, speed };
using Thousandths = std::int64_t;

// Equal steps of a round length, such as 0.5, 2 or 10.
struct ChartScale {
    Thousandths first = 0;
    Thousandths step = 1000;
    int steps = 1;

    bool operator==(const ChartScale&) const = default;
    Thousandths last() const { return first + step * steps; }
};

// Takes in all the values, except a few times that are so slow that they would flatten the rest.
ChartScale scale_for(std::vector<Thousandths> values, Measure measure, int most_steps);
// How many values fall in each step. The last one counts the higher values too.
std::vector<int> histogram_of(const std::vector<Thousandths>& values, const ChartScale& scale);

// How many wins the rolling average takes in: more in a longer history.
int rolling_span(int wins);
// The mean of each run of `span` values. The first one belongs to the value at `span - 1`.
std::vector<Thousandths> rolling_average(const std::vector<Thousandths>& values, int span);

}  // namespace mined
