#include "mined/ui/figure_table.h"

#include <fmt/core.h>

#include "base/index.h"
#include "pm/controls/surface.h"
#include "pm/core/text.h"

namespace mined {
namespace {

using pm::px;

constexpr int figure_line_height = 16;
constexpr int figure_margin = 3;

std::vector<FigureRow> make_figure_rows() {
    using Game = const Figures&;
    const auto heading_for = [](Game game) {
        return game.estimated_ms() ? base::seconds_text(*game.estimated_ms()) : "–";
    };
    std::vector<FigureRow> rows{
        {"Time", [](Game game) { return base::seconds_text(game.time_ms); }, true, "figure-time", true},
        {"Heading for", heading_for, false, "figure-heading-for"},
        {"3BV done", [](Game game) { return fmt::format("{} of {}", game.bbbv_done, game.bbbv); }, false,
         "figure-bbbv", true},
        {"3BV/s", speed_text, false, "figure-speed", true},
        {"Left clicks", [](Game game) { return std::to_string(game.clicks.left); }, true, "figure-left",
         true},
        {"Right clicks", [](Game game) { return std::to_string(game.clicks.right); }, true, "figure-right",
         true},
        {"Chords", [](Game game) { return std::to_string(game.clicks.chord); }, true, "figure-chords", true},
        {"Efficiency", efficiency_text, false, "figure-efficiency", true},
        {"Openings", [](Game game) { return std::to_string(game.openings); }, false, "figure-openings"},
    };
    for (const RankingFigure& figure : ranking_figures)
        rows.push_back({figure.label, std::bind_front(&RankingFigure::text, figure), false,
                        std::string("figure-") + figure.id, false, "figures-ranking"_topic});
    return rows;
}

}  // namespace

const std::vector<FigureRow>& figure_rows() {
    static const std::vector<FigureRow> rows = make_figure_rows();
    return rows;
}

FigureTable::FigureTable(desk::TopicId topic, int width, std::function<Lines()> lines)
    : Control(topic),
      width_(width),
      lines_(std::move(lines)),
      shown_(lines_()),
      bar_(add<pm::ScrollBar>([this] { repaint(); })) {}

pm::Extent FigureTable::natural_size() const {
    return {px(width_), px(std::max(1, base::count(shown_)) * figure_line_height + 2 * figure_margin)};
}

pm::Extent FigureTable::least_size() const {
    return {px(width_), std::min(natural_size().h, px(8 * figure_line_height + 2 * figure_margin))};
}

int FigureTable::lines_that_fit() const {
    return (area().h - px(2 * figure_margin)) / px(figure_line_height);
}

bool FigureTable::on_pointer(const pm::Pointer& pointer) {
    bar_.scroll_by(3 * pointer.wheel);
    return pointer.wheel != 0;
}

bool FigureTable::on_key(const pm::Key& key) {
    const int direction = int{key == keys::page_down} - int{key == keys::page_up};
    bar_.scroll_by(direction * lines_that_fit());
    return direction != 0;
}

void FigureTable::refresh() {
    const std::size_t count = shown_.size();
    track(shown_, lines_());
    if (shown_.size() != count) size_changed();
}

void FigureTable::arrange() {
    const int bar_width = lines_that_fit() < base::count(shown_) ? px(pm::ScrollBar::width) : 0;
    bar_.place({area().right() - bar_width, area().y, bar_width, area().h});
    bar_.set_extent(base::count(shown_), lines_that_fit());
}

void FigureTable::paint() {
    pm::draw_field(area());
    pm::Rect line{area().x + px(8), area().y + px(figure_margin), area().w - px(16) - bar_.area().w,
                  px(figure_line_height)};
    const int end = std::min(base::count(shown_), bar_.position() + lines_that_fit());
    for (int index = bar_.position(); index < end; ++index, line.y += line.h) {
        const auto& [label, value] = base::nth(shown_, index);
        pm::draw_text(label, line, pm::control_font(), pm::scheme().label);
        pm::draw_text(value, line, pm::plain_font(), pm::scheme().text, pm::Align::right);
    }
    if (has_focus() && surface()->follows_keys()) pm::draw_focus(area().inset(px(2)));
}

}  // namespace mined
