#pragma once

#include "mined/records/statistics.h"
#include "pm/controls/control.h"

// The parts of the statistics window that sum up one level's games.
namespace mined {

// Played, won, streaks and times, with the assisted games in a column of their own.
class SummaryTable : public pm::Control {
public:
    SummaryTable();

    void show(const std::vector<PastGame>& games);

    pm::Extent natural_size() const override { return {pm::px(370), pm::px(150)}; }
    pm::Extent least_size() const override { return {pm::px(310), pm::px(118)}; }
    bool takes_focus() const override { return true; }

private:
    void paint() override;

    Summary unassisted_;
    Summary assisted_;
};

// A titled white field that draws the unassisted wins. Tab stops there, so that F1 can explain it.
class WinChart : public pm::Control {
public:
    void show(const std::vector<PastGame>& games);

    pm::Extent natural_size() const override { return {pm::px(300), pm::px(160)}; }
    pm::Extent least_size() const override { return {pm::px(200), pm::px(76)}; }
    bool takes_focus() const override { return true; }

protected:
    WinChart(std::string title, desk::TopicId topic);

    // There is at least one win. The labels of the axes go to the left of `plot` and below it.
    virtual void paint_wins(const pm::Rect& plot) const = 0;

    std::vector<base::Milliseconds> times_;
    std::vector<std::int64_t> dates_;

private:
    void paint() override;

    std::string title_;
};

class TimePlot : public WinChart {
public:
    TimePlot() : WinChart("Seconds to win, by date", "statistics-plot"_topic) {}

private:
    void paint_wins(const pm::Rect& plot) const override;
};

class Histogram : public WinChart {
public:
    Histogram() : WinChart("Wins, by seconds taken", "statistics-histogram"_topic) {}

private:
    void paint_wins(const pm::Rect& plot) const override;
};

}  // namespace mined
