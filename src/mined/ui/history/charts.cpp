#include "mined/ui/history/charts.h"

#include <fmt/core.h>

#include <set>

#include "base/index.h"
#include "pm/core/text.h"
#include "pm/windows/window.h"

namespace mined {
namespace {

using pm::px;

constexpr int summary_rows = 8;

std::array<std::string, summary_rows> summary_column(const char* heading, const Summary& summary) {
    const auto seconds = [](std::optional<base::Milliseconds> time) {
        return time ? base::seconds_text(*time) : "–";
    };
    const int share = summary.played == 0 ? 0 : static_cast<int>(100LL * summary.won / summary.played);
    return {heading,
            std::to_string(summary.played),
            summary.played == 0 ? "0" : fmt::format("{} ({}%)", summary.won, share),
            summary.streak == 0
                ? "–"
                : fmt::format("{} {}", std::abs(summary.streak), summary.streak > 0 ? "won" : "lost"),
            std::to_string(summary.most_wins_in_a_row),
            std::to_string(summary.most_losses_in_a_row),
            seconds(summary.best_ms),
            seconds(summary.median_ms)};
}

void draw_focus_for_keys(const pm::Control& control) {
    if (control.has_focus() && control.surface()->follows_keys()) pm::draw_focus(control.area().inset(px(3)));
}

pm::Font axis_font() {
    return {px(11)};
}

std::string axis_seconds(base::Milliseconds time) {
    return time % 1000 == 0 ? std::to_string(time / 1000)
                            : fmt::format("{}.{}", time / 1000, time % 1000 / 100);
}

// `part` of `whole`, as a share of `length`.
int share_of(std::int64_t part, std::int64_t whole, int length) {
    return static_cast<int>(static_cast<double>(part) * length / static_cast<double>(whole));
}

void draw_grid_line(const pm::Rect& plot, int height, const std::string& label) {
    const int y = plot.bottom() - height;
    pm::fill({plot.x, y, plot.w, px(1)}, height == 0 ? pm::scheme().shadow : pm::scheme().grid);
    pm::draw_text(label, {plot.x - px(40), y - px(7), px(36), px(14)}, axis_font(), pm::scheme().text,
                  pm::Align::right);
}

pm::Rect label_strip(const pm::Rect& plot) {
    return {plot.x, plot.bottom() + px(3), plot.w, px(14)};
}

}  // namespace

SummaryTable::SummaryTable() : Control("statistics-summary"_topic) {
    stretch(true, false);
}

void SummaryTable::show(const std::vector<PastGame>& games) {
    track(unassisted_, summary_of(games, false));
    track(assisted_, summary_of(games, true));
}

void SummaryTable::paint() {
    constexpr std::array<const char*, summary_rows> labels{
        "",          "Played",     "Won", "Present streak", "Most wins in a row", "Most losses in a row",
        "Best time", "Median time"};
    const std::array columns{summary_column("Unassisted", unassisted_),
                             summary_column("Assisted", assisted_)};
    pm::draw_field(area());
    pm::Rect line{area().x + px(8), area().y + px(3), area().w - px(16), (area().h - px(6)) / summary_rows};
    for (int row = 0; row < summary_rows; ++row, line.y += line.h) {
        if (row % 2 == 1)
            pm::fill(line.inset(-px(6), 0), desk::blend(pm::scheme().grid, pm::scheme().field, 0.4F));
        pm::draw_text(base::nth(labels, row), line, pm::control_font(), pm::scheme().label);
        const int width = (line.w - px(134)) / 2;
        for (int column = 0; column < 2; ++column) {
            pm::draw_text(base::nth(base::nth(columns, column), row),
                          {line.right() - (2 - column) * width, line.y, width, line.h},
                          row == 0 ? pm::control_font() : pm::plain_font(),
                          row == 0 ? pm::scheme().label : pm::scheme().text, pm::Align::right);
        }
    }
    draw_focus_for_keys(*this);
}

WinChart::WinChart(std::string title, desk::TopicId topic) : Control(topic), title_(std::move(title)) {
    stretch(true, true);
}

void WinChart::show(const std::vector<PastGame>& games) {
    times_.clear();
    dates_.clear();
    for (const PastGame& game : games) {
        if (game.assisted || game.figures.result != Result::won) continue;
        times_.push_back(game.figures.time_ms);
        dates_.push_back(game.date);
    }
    repaint();
}

void WinChart::paint() {
    pm::draw_field(area());
    pm::draw_text(title_, {area().x + px(8), area().y + px(4), area().w - px(16), px(16)}, pm::control_font(),
                  pm::scheme().label);
    if (times_.empty()) {
        pm::draw_text("No unassisted win yet", area(), pm::plain_font(), pm::scheme().aside,
                      pm::Align::centre);
    } else {
        paint_wins({area().x + px(44), area().y + px(30), area().w - px(60), area().h - px(52)});
    }
    draw_focus_for_keys(*this);
}

void TimePlot::paint_wins(const pm::Rect& plot) const {
    const TimeScale scale = scale_for(times_, std::max(2, plot.h / px(16)));
    for (int step = 0; step <= scale.steps; ++step) {
        draw_grid_line(plot, share_of(step, scale.steps, plot.h),
                       axis_seconds(scale.first_ms + step * scale.step_ms));
    }
    const auto [first, last] = std::minmax_element(dates_.begin(), dates_.end());
    const std::int64_t earliest = *first;
    const std::int64_t span = *last - earliest;
    const std::string first_day = base::local_date(earliest);
    const std::string last_day = base::local_date(*last);
    if (first_day == last_day) {
        pm::draw_text(first_day, label_strip(plot), axis_font(), pm::scheme().text, pm::Align::centre);
    } else {
        pm::draw_text(first_day, label_strip(plot), axis_font(), pm::scheme().text);
        pm::draw_text(last_day, label_strip(plot), axis_font(), pm::scheme().text, pm::Align::right);
    }

    const auto place_of = [&](std::size_t win) {
        const base::Milliseconds above = std::min(times_[win], scale.last_ms()) - scale.first_ms;
        return pm::Point{span == 0 ? plot.w / 2 : share_of(dates_[win] - earliest, span, plot.w),
                         share_of(above, scale.last_ms() - scale.first_ms, plot.h)};
    };
    const auto draw_dot = [&](pm::Point place, int side, pm::Colour colour) {
        pm::fill(
            {plot.x + place.x - px(side / 2), plot.bottom() - place.y - px(side / 2), px(side), px(side)},
            colour);
    };
    // Many wins share a pixel, which is drawn once.
    std::vector<bool> drawn(static_cast<std::size_t>(plot.w + 1) * static_cast<std::size_t>(plot.h + 1));
    const int side = base::count(times_) > 2000 ? 1 : 3;
    for (std::size_t win = 0; win < times_.size(); ++win) {
        const pm::Point place = place_of(win);
        auto seen = base::nth(drawn, place.y * (plot.w + 1) + place.x);
        if (!seen) draw_dot(place, side, pm::scheme().plot);
        seen = true;
    }
    const auto best = std::min_element(times_.begin(), times_.end()) - times_.begin();
    draw_dot(place_of(static_cast<std::size_t>(best)), 7, pm::scheme().alert);
}

void Histogram::paint_wins(const pm::Rect& plot) const {
    constexpr int least_bars = 6;
    TimeScale scale = scale_for(
        times_, std::clamp(base::count(times_) / 2, least_bars, std::max(least_bars, plot.w / px(8))));
    scale.steps = std::max(scale.steps, least_bars);
    const std::vector<int> counts = histogram_of(times_, scale);
    const int tallest = *std::max_element(counts.begin(), counts.end());
    for (const int count : std::set{0, tallest / 2, tallest}) {
        draw_grid_line(plot, share_of(count, tallest, plot.h), std::to_string(count));
    }

    const auto edge = [&](int step) { return plot.x + share_of(step, scale.steps, plot.w); };
    for (int step = 0; step < scale.steps; ++step) {
        const int count = base::nth(counts, step);
        const int height = count == 0 ? 0 : std::max(px(1), share_of(count, tallest, plot.h));
        pm::fill({edge(step) + px(1), plot.bottom() - height, edge(step + 1) - edge(step) - px(1), height},
                 pm::scheme().link);
    }
    const int label_width = pm::text_width(axis_seconds(scale.last_ms()) + "000", axis_font());
    for (int step = 0; step <= scale.steps; step += 1 + label_width * scale.steps / plot.w) {
        pm::fill({edge(step), plot.bottom(), px(1), px(3)}, pm::scheme().shadow);
        pm::draw_text(axis_seconds(scale.first_ms + step * scale.step_ms),
                      {edge(step) - label_width / 2, label_strip(plot).y, label_width, label_strip(plot).h},
                      axis_font(), pm::scheme().text, pm::Align::centre);
    }
}

}  // namespace mined
