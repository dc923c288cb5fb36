#pragma once

#include "mined/records/chart_words.h"
#include "pm/controls/control.h"

// The charts of the statistics window.
namespace mined {

// A titled white field that draws the unassisted wins. Tab stops there, so that F1 can explain it.
class WinChart : public pm::Control {
public:
    void show(const std::vector<PastGame>& games, Measure measure);

    pm::Extent natural_size() const override { return {pm::px(300), pm::px(160)}; }
    pm::Extent least_size() const override { return {pm::px(200), pm::px(76)}; }
    bool takes_focus() const override { return true; }
    pm::Accessible accessible() override;

protected:
    explicit WinChart(desk::TopicId topic);

    virtual std::string title() const = 0;
    virtual std::string summary() const = 0;
    // For both there is at least one win. The labels of the axes go to the left of `plot` and below it.
    virtual void paint_wins(const pm::Rect& plot) const = 0;

    Measure measure_ = Measure::time;
    std::vector<Thousandths> values_;  // in the order played
    std::string summary_;
    std::int64_t first_date_ = 0;
    std::int64_t last_date_ = 0;

private:
    void paint() override;
};

class ProgressPlot : public WinChart {
public:
    ProgressPlot() : WinChart("statistics-plot"_topic) {}

private:
    std::string title() const override;
    std::string summary() const override { return progress_words(values_, measure_); }
    void paint_wins(const pm::Rect& plot) const override;
};

class Histogram : public WinChart {
public:
    Histogram() : WinChart("statistics-histogram"_topic) {}

private:
    std::string title() const override;
    std::string summary() const override { return histogram_words(values_, measure_); }
    void paint_wins(const pm::Rect& plot) const override;
};

}  // namespace mined
