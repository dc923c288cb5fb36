#pragma once

#include <array>
#include <optional>
#include <string>

#include "mined/rules/game.h"

namespace mined {

// What players measure a game by.
struct Figures {
    Size size;
    Result result = Result::unfinished;
    base::Milliseconds time_ms = 0;
    // 3BV: a click for each opening, and one for each number that borders none.
    int bbbv = 0;
    // An opening is done when its last blank square is uncovered.
    int bbbv_done = 0;
    int openings = 0;
    Clicks clicks;
    bool flags_used = false;
    // These two are absent until the mines are laid, and for a stored game whose events are damaged.
    std::optional<int> zini{};
    std::optional<int> effective_clicks{};

    bool operator==(const Figures&) const = default;

    // The rates count the 3BV done, which in a win is all of it. Each is absent where it would divide by 0.
    std::optional<double> bbbv_per_second() const;
    std::optional<double> efficiency() const;
    // The time that the whole board takes at this pace.
    std::optional<base::Milliseconds> estimated_ms() const;
};

// As the game stands, finished or not. The ZiNi is slow to work out, so pass it in if it is known.
Figures figures_of(const Game& game, std::optional<int> zini = std::nullopt);

// One of the statistics that competitive players use.
struct RankingFigure {
    const char* id;  // in JSON and CSV
    const char* label;
    int decimals;
    std::optional<double> (*value)(const Figures&);

    // A dash if it has no value.
    std::string text(const Figures& figures) const;
};
// ZiNi, IOE, correctness, throughput, RQP, IOS and STNB.
extern const std::array<RankingFigure, 7> ranking_figures;

// "won", "lost" or "unfinished".
std::string to_text(Result result);
// For windows, so in the player's locale: "12.34", "4.49" and "86%", or a dash.
std::string shown_seconds(base::Milliseconds time);
std::string speed_text(const Figures& figures);
std::string efficiency_text(const Figures& figures);

}  // namespace mined
