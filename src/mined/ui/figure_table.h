#pragma once

#include "base/settings.h"
#include "mined/rules/figures.h"
#include "pm/controls/sliders.h"

namespace mined {

struct FigureRow {
    std::string label;
    std::function<std::string(const Figures&)> text;
    // It says nothing of the hidden board. Even the 3BV done does, and so does a count of right flags.
    bool is_harmless = false;
    std::string setting_key{};
    bool chosen_at_first = false;
    desk::TopicId topic = "figures"_topic;

    // Whether the Figures window shows it.
    base::FlagSetting setting() const { return {setting_key.c_str(), chosen_at_first}; }
};

const std::vector<FigureRow>& figure_rows();

// Labels and values, a figure to a line. It scrolls if they do not fit.
class FigureTable : public pm::Control {
public:
    using Lines = std::vector<std::pair<std::string, std::string>>;

    FigureTable(desk::TopicId topic, int width, std::function<Lines()> lines);

    pm::Extent natural_size() const override;
    pm::Extent least_size() const override;
    bool takes_focus() const override { return true; }
    bool focuses_on_click() const override { return false; }
    bool on_pointer(const pm::Pointer& pointer) override;
    bool on_key(const pm::Key& key) override;

private:
    int lines_that_fit() const;
    void refresh() override;
    void arrange() override;
    void paint() override;

    int width_;
    std::function<Lines()> lines_;
    Lines shown_;
    pm::ScrollBar& bar_;
};

}  // namespace mined
