#pragma once

#include "base/settings.h"
#include "mined/rules/figures.h"
#include "pm/controls/layout.h"
#include "pm/controls/sliders.h"

namespace mined {

struct FigureRow {
    std::string label;
    std::function<std::string(const Figures&)> text;
    // It gives away nothing about the hidden board, so it can be shown during play. The 3BV done would.
    bool is_harmless = false;
    std::string setting_key{};
    bool chosen_at_first = false;
    desk::TopicId topic = "figures"_topic;

    // Whether the Game stats window shows it.
    base::FlagSetting setting() const { return {setting_key.c_str(), chosen_at_first}; }
};

const std::vector<FigureRow>& figure_rows();

// A label and its values on each line. It scrolls if the lines do not fit.
class FigureTable : public pm::Control {
public:
    // The label comes first. A line with an empty label holds the headings of the values.
    using Line = std::vector<std::string>;
    using Lines = std::vector<Line>;

    FigureTable(desk::TopicId topic, int width, std::function<Lines()> lines);

    pm::Extent natural_size() const override;
    pm::Extent least_size() const override;
    bool takes_focus() const override { return true; }
    bool focuses_on_click() const override { return false; }
    bool on_pointer(const pm::Pointer& pointer) override;
    bool on_key(const pm::Key& key) override;
    pm::Accessible accessible() override;

private:
    int first_line() const { return !shown_.empty() && shown_.front().front().empty() ? 1 : 0; }
    void go_to(int line);
    std::string line_words(const Line& line) const;
    int value_width() const;
    int lines_that_fit() const;
    void refresh() override;
    void arrange() override;
    void paint() override;
    void paint_line(const Line& line, const pm::Rect& place) const;

    int width_;
    std::function<Lines()> lines_;
    Lines shown_;
    int current_ = 0;  // The arrow keys move it, so that a screen reader can go line by line.
    pm::ScrollBar& bar_;
};

// A line for each of figure_rows().
FigureTable::Lines all_figure_lines(const Figures& figures);
// The same in two tables side by side, for a box that must not be tall.
void add_figure_tables(pm::Column& parent, const Figures& figures);

}  // namespace mined
