#pragma once

#include "base/settings.h"
#include "mined/rules/figures.h"
#include "pm/controls/layout.h"
#include "pm/controls/list_box.h"

namespace mined {

struct FigureRow {
    // One that would give away something about the hidden board, as the 3BV done would, waits for the end.
    enum class Told : std::uint8_t { during_play, at_end };
    enum class AtFirst : std::uint8_t { left_out, chosen };

    std::string label;
    std::function<std::string(const Figures&)> text;
    std::string setting_key;
    AtFirst at_first = AtFirst::left_out;
    Told told = Told::at_end;
    desk::TopicId topic = "figures"_topic;

    // Whether the Game stats window shows it.
    base::FlagSetting setting() const { return {setting_key.c_str(), at_first == AtFirst::chosen}; }
};

const std::vector<FigureRow>& figure_rows();

// A label and its values on each line.
class FigureTable : public pm::ListBox {
public:
    using Lines = std::vector<std::vector<std::string>>;

    // `titles` has one for each value, or is left out if there is only one.
    FigureTable(desk::TopicId topic, std::function<Lines()> lines,
                const std::vector<std::string>& titles = {""});

    pm::Extent least_size() const override { return {natural_size().w, ListBox::least_size().h}; }
    bool focuses_on_click() const override { return false; }

private:
    void refresh() override;
    void paint_cell(int row, int column, const pm::Rect& cell, pm::Colour ink) override;

    std::function<Lines()> lines_;
    Lines shown_;
    std::vector<Heading> columns_{{"", 110}};
};

// A line for each of figure_rows().
FigureTable::Lines all_figure_lines(const Figures& figures);
// The same in two tables side by side, for a box that must not be tall.
void add_figure_tables(pm::Column& parent, const Figures& figures);

}  // namespace mined
