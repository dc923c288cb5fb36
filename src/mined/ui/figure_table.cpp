#include "mined/ui/figure_table.h"

#include "base/index.h"
#include "base/words.h"
#include "mined/ui/fitted_heading.h"
#include "pm/core/text.h"

namespace mined {
namespace {

std::vector<FigureRow> make_figure_rows() {
    using Game = const Figures&;
    using enum FigureRow::Told;
    using enum FigureRow::AtFirst;
    const auto estimate = [](Game game) {
        return game.estimated_ms() ? shown_seconds(*game.estimated_ms()) : "–";
    };
    const auto done = [](Game game) {
        return tr("{done} of {total}", {{"done", game.bbbv_done}, {"total", game.bbbv}});
    };
    const auto clicks = [](int Clicks::*kind) {
        return [kind](Game game) { return std::to_string(game.clicks.*kind); };
    };
    std::vector<FigureRow> rows{
        {tr("Time"), [](Game game) { return shown_seconds(game.time_ms); }, "figure-time", chosen,
         during_play},
        {tr("Estimated time"), estimate, "figure-heading-for"},
        {tr("3BV done"), done, "figure-bbbv", chosen},
        {tr("3BV/s"), speed_text, "figure-speed", chosen},
        {tr("Left clicks"), clicks(&Clicks::left), "figure-left", chosen, during_play},
        {tr("Right clicks"), clicks(&Clicks::right), "figure-right", chosen, during_play},
        // Translators: a chord is one use of clearing around a number.
        {tr("Chords"), clicks(&Clicks::chord), "figure-chords", chosen, during_play},
        {tr("Efficiency"), efficiency_text, "figure-efficiency", chosen},
        // Translators: an opening is an area of blank squares, which one click uncovers.
        {tr("Openings"), [](Game game) { return std::to_string(game.openings); }, "figure-openings"},
    };
    for (const RankingFigure& figure : ranking_figures)
        rows.push_back({tr(figure.label), std::bind_front(&RankingFigure::text, figure),
                        std::string("figure-") + figure.id, left_out, at_end, "figures-ranking"_topic});
    return rows;
}

}  // namespace

const std::vector<FigureRow>& figure_rows() {
    static const std::vector<FigureRow> rows = make_figure_rows();
    return rows;
}

FigureTable::FigureTable(desk::TopicId topic, std::function<Lines()> lines,
                         const std::vector<std::string>& titles)
    : ListBox(topic, {}, 1), lines_(std::move(lines)) {
    for (const std::string& title : titles) columns_.push_back(fitted({title, 84, pm::Align::right}));
    show_as_table();
    stretch(pm::Stretch::none).set_accessible_name(tr("Game stats"));
    FigureTable::refresh();
}

// The columns never shrink, so that the width is steady while the timer runs.
void FigureTable::refresh() {
    const pm::Extent before = natural_size();
    if (!track(shown_, lines_())) return;
    for (const auto& line : shown_) {
        for (std::size_t column = 0; column < line.size(); ++column)
            columns_[column].width = std::max(columns_[column].width, fitted({line[column], 0}).width);
    }
    set_headings(columns_);
    if (count() != base::count(shown_))
        set_rows(base::count(shown_),
                 [this](int row, int column) { return base::nth(base::nth(shown_, row), column); });
    if (natural_size() != before) size_changed();
}

void FigureTable::paint_cell(int row, int column, const pm::Rect& cell, pm::Colour ink) {
    if (column > 0) return ListBox::paint_cell(row, column, cell, ink);
    pm::draw_text(base::nth(shown_, row).front(), cell.inset(pm::px(4), 0), pm::control_font(),
                  pm::scheme().label);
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
        sides.add<FigureTable>("figures"_topic, [half] { return half; }).stretch(pm::Stretch::across);
}

}  // namespace mined
