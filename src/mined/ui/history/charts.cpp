#include "mined/ui/history/charts.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "base/index.h"
#include "base/language.h"
#include "base/words.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"
#include "pm/windows/window.h"

namespace mined {
namespace {

using pm::px;

pm::Font axis_font() {
    return {px(11)};
}

std::string axis_label(Thousandths value) {
    return base::shown_decimal(fmt::format("{}", static_cast<double>(value) / 1000));
}

// `part` of `whole`, as a share of `length`.
int share_of(std::int64_t part, std::int64_t whole, int length) {
    return static_cast<int>(static_cast<double>(part) * length / static_cast<double>(whole));
}

void draw_grid_line(const pm::Rect& plot, int height, const std::string& label) {
    const int y = plot.bottom() - height;
    pm::fill({plot.x, y, plot.w, px(1)}, height == 0 ? pm::scheme().faint : pm::scheme().grid);
    pm::draw_text(label, {plot.x - px(40), y - px(7), px(36), px(14)}, axis_font(), pm::scheme().text,
                  pm::Align::right);
}

pm::Rect label_strip(const pm::Rect& plot) {
    return {plot.x, plot.bottom() + px(3), plot.w, px(14)};
}

}  // namespace

WinChart::WinChart(desk::TopicId topic) : Control(topic) {
    stretch(pm::Stretch::both);
}

void WinChart::show(const std::vector<PastGame>& games, Measure measure) {
    measure_ = measure;
    values_.clear();
    for (const PastGame& game : games) {
        if (game.assisted || game.figures.result != Result::won) continue;
        const std::optional<double> speed = game.figures.bbbv_per_second();
        if (measure == Measure::speed && !speed) continue;
        if (values_.empty()) first_date_ = game.date;
        last_date_ = game.date;
        values_.push_back(measure == Measure::speed ? std::llround(*speed * 1000) : game.figures.time_ms);
    }
    summary_.clear();
    repaint();
}

pm::Accessible WinChart::accessible() {
    // A reader asks after every event, and the history may be very long.
    if (summary_.empty()) summary_ = values_.empty() ? tr("No unassisted wins yet") : summary();
    return {.role = pm::Accessible::Role::image, .name = title(), .description = summary_};
}

void WinChart::paint() {
    pm::draw_field(area());
    pm::draw_text(title(), {area().x + px(8), area().y + px(4), area().w - px(16), px(16)},
                  pm::control_font(), pm::scheme().label);
    if (values_.empty()) {
        pm::draw_text(tr("No unassisted wins yet"), area(), pm::plain_font(), pm::scheme().aside,
                      pm::Align::centre);
    } else {
        paint_wins({area().x + px(44), area().y + px(30), area().w - px(60), area().h - px(52)});
    }
    if (has_focus() && surface()->follows_keys()) pm::draw_focus(area().inset(px(2)));
}

std::string ProgressPlot::title() const {
    const int span = rolling_span(base::count(values_));
    if (measure_ == Measure::speed)
        return tr("3BV/s of each win (line: average of {count})", {{"count", span}});
    return tr("Time of each win (line: average of {count})", {{"count", span}});
}

void ProgressPlot::paint_wins(const pm::Rect& plot) const {
    const ChartScale scale = scale_for(values_, measure_, std::max(2, plot.h / px(16)));
    for (int step = 0; step <= scale.steps; ++step)
        draw_grid_line(plot, share_of(step, scale.steps, plot.h),
                       axis_label(scale.first + step * scale.step));
    const std::string first_day = base::shown_date(first_date_);
    const std::string last_day = base::shown_date(last_date_);
    if (first_day == last_day) {
        pm::draw_text(first_day, label_strip(plot), axis_font(), pm::scheme().text, pm::Align::centre);
    } else {
        pm::draw_text(first_day, label_strip(plot), axis_font(), pm::scheme().text);
        pm::draw_text(last_day, label_strip(plot), axis_font(), pm::scheme().text, pm::Align::right);
    }

    // The wins are spaced evenly, because by date all those of one evening would stand in one column.
    const int wins = base::count(values_);
    const auto place_of = [&](int win, Thousandths value) {
        const Thousandths above = std::min(value, scale.last()) - scale.first;
        return pm::Point{plot.x + (wins == 1 ? plot.w / 2 : share_of(win, wins - 1, plot.w)),
                         plot.bottom() - share_of(above, scale.last() - scale.first, plot.h)};
    };
    const auto draw_dot = [&](pm::Point place, int side, pm::Colour colour) {
        pm::fill({place.x - px(side / 2), place.y - px(side / 2), px(side), px(side)}, colour);
    };
    // Many wins share a pixel, which is drawn once.
    std::vector<bool> drawn(static_cast<std::size_t>(plot.w + 1) * static_cast<std::size_t>(plot.h + 1));
    for (int win = 0; win < wins; ++win) {
        const pm::Point place = place_of(win, base::nth(values_, win));
        auto seen = base::nth(drawn, (place.y - plot.y) * (plot.w + 1) + place.x - plot.x);
        if (!seen) draw_dot(place, wins > 2000 ? 1 : 3, pm::scheme().plot);
        seen = true;
    }

    const int span = rolling_span(wins);
    std::vector<pm::Point> line;
    for (int win = span - 1; const Thousandths mean : rolling_average(values_, span)) {
        const pm::Point place = place_of(win++, mean);
        if (line.empty() || line.back().x != place.x) line.push_back(place);
    }
    if (line.size() > 1) pm::draw_line(line, px(2), pm::scheme().text);

    const auto best =
        measure_ == Measure::time ? std::ranges::min_element(values_) : std::ranges::max_element(values_);
    draw_dot(place_of(static_cast<int>(best - values_.begin()), *best), 7, pm::scheme().alert);
}

std::string Histogram::title() const {
    return measure_ == Measure::time ? tr("Number of wins, by time") : tr("Number of wins, by 3BV/s");
}

void Histogram::paint_wins(const pm::Rect& plot) const {
    constexpr int least_bars = 6;
    ChartScale scale =
        scale_for(values_, measure_,
                  std::clamp(base::count(values_) / 2, least_bars, std::max(least_bars, plot.w / px(8))));
    scale.steps = std::max(scale.steps, least_bars);
    const std::vector<int> counts = histogram_of(values_, scale);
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
    const int label_width = pm::text_width(axis_label(scale.last()) + "000", axis_font());
    for (int step = 0; step <= scale.steps; step += 1 + label_width * scale.steps / plot.w) {
        pm::fill({edge(step), plot.bottom(), px(1), px(3)}, pm::scheme().faint);
        pm::draw_text(axis_label(scale.first + step * scale.step),
                      {edge(step) - label_width / 2, label_strip(plot).y, label_width, label_strip(plot).h},
                      axis_font(), pm::scheme().text, pm::Align::centre);
    }
}

}  // namespace mined
