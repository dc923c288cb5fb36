#include "mined/rules/figures.h"

#include <fmt/core.h>

#include <cmath>

#include "base/language.h"
#include "base/words.h"
#include "mined/rules/levels.h"
#include "mined/rules/zini.h"

namespace mined {
namespace {

constexpr const char* no_figure = "–";

// Marks an opening and its border as seen. Returns whether all its blank squares are uncovered.
bool walk_opening(const Field& field, Square first, std::vector<bool>& seen) {
    bool done = true;
    seen[field.size().index(first)] = true;
    for (std::vector<Square> waiting{first}; !waiting.empty();) {
        const Square square = waiting.back();
        waiting.pop_back();
        done = done && field.cover(square) == Cover::open;
        for (const Square neighbour : field.size().around(square)) {
            if (seen[field.size().index(neighbour)]) continue;
            seen[field.size().index(neighbour)] = true;
            if (field.board().is_blank(neighbour)) waiting.push_back(neighbour);
        }
    }
    return done;
}

void count_bbbv(const Field& field, Figures& figures) {
    const Size& size = field.size();
    std::vector<bool> seen(static_cast<std::size_t>(size.squares()));
    for (const Square square : size.all()) {
        if (seen[size.index(square)] || !field.board().is_blank(square)) continue;
        ++figures.openings;
        ++figures.bbbv;
        if (walk_opening(field, square, seen)) ++figures.bbbv_done;
    }
    for (const Square square : size.all()) {
        if (seen[size.index(square)] || field.board().is_mine(square)) continue;
        ++figures.bbbv;
        if (field.cover(square) == Cover::open) ++figures.bbbv_done;
    }
}

std::optional<double> ratio_of(std::optional<double> part, std::optional<double> whole) {
    if (!part || !whole || *whole <= 0) return std::nullopt;
    return *part / *whole;
}

double seconds_of(const Figures& figures) {
    return static_cast<double>(figures.time_ms) / 1000;
}

std::optional<double> rqp_of(const Figures& figures) {
    return ratio_of(seconds_of(figures) * (seconds_of(figures) + 1), figures.bbbv_done);
}

std::optional<double> ios_of(const Figures& figures) {
    if (figures.bbbv_done <= 0) return std::nullopt;
    return ratio_of(std::log(figures.bbbv_done), std::log(seconds_of(figures)));
}

std::optional<double> stnb_of(const Figures& figures) {
    constexpr std::array<double, standard_sizes.size()> factors{36, 162, 435};
    const auto* level = std::ranges::find(standard_sizes, figures.size);
    const auto share_done = ratio_of(figures.bbbv_done, figures.bbbv);
    if (level == standard_sizes.end() || !share_done) return std::nullopt;
    const double factor = factors.at(static_cast<std::size_t>(level - standard_sizes.begin()));
    return ratio_of(factor * figures.bbbv_done * std::sqrt(*share_done), std::pow(seconds_of(figures), 1.7));
}

}  // namespace

constexpr std::array<RankingFigure, 7> ranking_figures{{
    {"zini", "ZiNi", 0, [](const Figures& game) { return std::optional<double>(game.zini); }},
    {"ioe", "IOE", 3, [](const Figures& game) { return game.efficiency(); }},
    {"correctness", tr_later("Correctness"), 3,
     [](const Figures& game) { return ratio_of(game.effective_clicks, game.clicks.total()); }},
    {"throughput", tr_later("Throughput"), 3,
     [](const Figures& game) { return ratio_of(game.bbbv_done, game.effective_clicks); }},
    {"rqp", "RQP", 2, rqp_of},
    {"ios", "IOS", 3, ios_of},
    {"stnb", "STNB", 2, stnb_of},
}};

std::string RankingFigure::text(const Figures& figures) const {
    const auto found = value(figures);
    return found ? base::shown_decimal(*found, decimals) : no_figure;
}

std::optional<double> Figures::bbbv_per_second() const {
    if (time_ms <= 0) return std::nullopt;
    return bbbv_done * 1000.0 / static_cast<double>(time_ms);
}

std::optional<double> Figures::efficiency() const {
    return ratio_of(bbbv_done, clicks.total());
}

std::optional<base::Milliseconds> Figures::estimated_ms() const {
    if (result == Result::won) return time_ms;
    if (bbbv_done <= 0 || time_ms <= 0) return std::nullopt;
    return time_ms * bbbv / bbbv_done;
}

Figures figures_of(const Game& game, std::optional<int> zini) {
    Figures figures;
    figures.size = game.field().size();
    figures.result = game.field().result();
    figures.time_ms = game.time_ms();
    figures.clicks = game.clicks();
    figures.flags_used =
        std::any_of(game.moves().begin(), game.moves().end(), [](const Move& move) { return move.marks(); });
    if (!game.field().is_laid()) return figures;
    count_bbbv(game.field(), figures);
    figures.zini = zini ? *zini : zini_of(game.field().board());
    figures.effective_clicks = game.effective_clicks();
    return figures;
}

std::string to_text(Result result) {
    return result == Result::won ? "won" : result == Result::lost ? "lost" : "unfinished";
}

std::string shown_seconds(base::Milliseconds time) {
    return base::shown_decimal(base::seconds_text(time));
}

std::string speed_text(const Figures& figures) {
    const auto speed = figures.bbbv_per_second();
    return speed ? base::shown_decimal(*speed, 2) : no_figure;
}

std::string efficiency_text(const Figures& figures) {
    const auto efficiency = figures.efficiency();
    return efficiency ? fmt::format("{:.0f}%", *efficiency * 100) : no_figure;
}

}  // namespace mined
