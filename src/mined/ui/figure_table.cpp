#include "mined/ui/figure_table.h"

#include "base/index.h"
#include "base/words.h"
#include "pm/controls/surface.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace mined {
namespace {

using pm::px;

constexpr int figure_line_height = 16;
constexpr int figure_margin = 3;
constexpr int figure_value_width = 100;

std::vector<FigureRow> make_figure_rows() {
    using Game = const Figures&;
    const auto estimate = [](Game game) {
        return game.estimated_ms() ? shown_seconds(*game.estimated_ms()) : "–";
    };
    std::vector<FigureRow> rows{
        {tr("Time"), [](Game game) { return shown_seconds(game.time_ms); }, true, "figure-time", true},
        {tr("Estimated time"), estimate, false, "figure-heading-for"},
        {tr("3BV done"),
         [](Game game) {
             return tr("{done} of {total}", {{"done", game.bbbv_done}, {"total", game.bbbv}});
         },
         false, "figure-bbbv", true},
        {tr("3BV/s"), speed_text, false, "figure-speed", true},
        {tr("Left clicks"), [](Game game) { return std::to_string(game.clicks.left); }, true, "figure-left",
         true},
        {tr("Right clicks"), [](Game game) { return std::to_string(game.clicks.right); }, true,
         "figure-right", true},
        // Translators: a chord is one use of clearing around a number.
        {tr("Chords"), [](Game game) { return std::to_string(game.clicks.chord); }, true, "figure-chords",
         true},
        {tr("Efficiency"), efficiency_text, false, "figure-efficiency", true},
        // Translators: an opening is an area of blank squares, which one click uncovers.
        {tr("Openings"), [](Game game) { return std::to_string(game.openings); }, false, "figure-openings"},
    };
    for (const RankingFigure& figure : ranking_figures)
        rows.push_back({tr(figure.label), std::bind_front(&RankingFigure::text, figure), false,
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
    int width = px(width_);
    for (const Line& line : shown_) {
        // The least room for a value keeps the width steady while the timer runs.
        const int values = std::max(px(56), pm::text_width(line.at(1), pm::plain_font())) +
                           (base::count(line) - 2) * value_width();
        width = std::max(width, pm::text_width(line.front(), pm::control_font()) + values + px(22));
    }
    return {width, px(std::max(1, base::count(shown_)) * figure_line_height + 2 * figure_margin)};
}

pm::Extent FigureTable::least_size() const {
    return {natural_size().w, std::min(natural_size().h, px(5 * figure_line_height + 2 * figure_margin))};
}

// Wide enough for the headings, which are translated.
int FigureTable::value_width() const {
    int width = px(figure_value_width);
    for (const std::string& heading : shown_.front())
        width = std::max(width, pm::text_width(heading, pm::control_font()) + px(8));
    return width;
}

int FigureTable::lines_that_fit() const {
    return (area().h - px(2 * figure_margin)) / px(figure_line_height);
}

bool FigureTable::on_pointer(const pm::Pointer& pointer) {
    bar_.scroll_by(3 * pointer.wheel);
    return pointer.wheel != 0;
}

bool FigureTable::on_key(const pm::Key& key) {
    if (key == keys::up || key == keys::down) {
        go_to(current_ + (key == keys::up ? -1 : 1));
        return true;
    }
    const int direction = int{key == keys::page_down} - int{key == keys::page_up};
    bar_.scroll_by(direction * lines_that_fit());
    return direction != 0;
}

void FigureTable::go_to(int line) {
    track(current_, std::max(first_line(), std::min(line, base::count(shown_) - 1)));
    bar_.scroll_by(std::min(0, current_ - first_line() - bar_.position()));
    bar_.scroll_by(std::max(0, current_ + 1 - lines_that_fit() - bar_.position()));
}

std::string FigureTable::line_words(const Line& line) const {
    std::string words = line.front();
    for (int column = 1; column < base::count(line); ++column) {
        const std::string& value = base::nth(line, column);
        if (value.empty()) continue;
        words += ", " + (first_line() == 0 ? value : base::nth(shown_.front(), column) + " " + value);
    }
    return words;
}

pm::Accessible FigureTable::accessible() {
    const auto item = [this](int index) -> pm::Accessible {
        const int line = first_line() + index;
        return {.role = pm::Accessible::Role::item,
                .name = line_words(base::nth(shown_, line)),
                .focus = [this, line] { go_to(line); },
                .selected = line == current_};
    };
    return {.role = pm::Accessible::Role::list,
            .name = tr("Game stats"),
            .parts = base::count(shown_) - first_line(),
            .part = item,
            .focused_part = shown_.empty() ? std::nullopt : std::optional(current_ - first_line())};
}

void FigureTable::refresh() {
    const pm::Extent before = natural_size();
    track(shown_, lines_());
    if (natural_size().w > std::max(before.w, area().w) || natural_size().h != before.h) size_changed();
    current_ = std::max(first_line(), std::min(current_, base::count(shown_) - 1));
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
        if (index % 2 == 1)
            pm::fill(line.inset(-px(6), 0), desk::blend(pm::scheme().grid, pm::scheme().field, 0.4F));
        paint_line(base::nth(shown_, index), line);
        if (index == current_ && has_focus() && surface()->follows_keys())
            pm::draw_focus(line.inset(-px(6), 0));
    }
}

void FigureTable::paint_line(const Line& line, const pm::Rect& place) const {
    const bool is_heading = line.front().empty();
    pm::draw_text(line.front(), place, pm::control_font(), pm::scheme().label);
    for (int column = 1; column < base::count(line); ++column) {
        const int later_values = base::count(line) - 1 - column;
        pm::draw_text(base::nth(line, column),
                      {place.x, place.y, place.w - later_values * value_width(), place.h},
                      is_heading ? pm::control_font() : pm::plain_font(),
                      is_heading ? pm::scheme().label : pm::scheme().text, pm::Align::right);
    }
}

FigureTable::Lines all_figure_lines(const Figures& figures) {
    FigureTable::Lines lines;
    for (const FigureRow& row : figure_rows()) lines.push_back({row.label, row.text(figures)});
    return lines;
}

void add_figure_tables(pm::Column& parent, const Figures& figures) {
    const FigureTable::Lines lines = all_figure_lines(figures);
    const auto middle = lines.begin() + base::count(lines) / 2;
    auto& sides = parent.add<pm::Row>();
    for (const auto& half :
         {FigureTable::Lines(lines.begin(), middle), FigureTable::Lines(middle, lines.end())})
        sides.add<FigureTable>("figures"_topic, 180, [half] { return half; }).stretch(true, false);
}

}  // namespace mined
