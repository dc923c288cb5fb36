#pragma once

#include "mined/ui/figure_table.h"
#include "mined/ui/game_files.h"
#include "mined/ui/history/charts.h"
#include "mined/ui/history/game_list.h"

namespace mined {

// One level under one set of rules at a time: its totals, its charts and its games.
class StatisticsWindow : public pm::Window {
public:
    StatisticsWindow(GameFiles& files, const ScoreTable& table);

    void reload();

private:
    struct Group {
        Size size;
        std::optional<Mode> mode;  // or all rules

        bool operator==(const Group&) const = default;
    };

    void add_buttons();
    void choose(const GameChoice& choice);
    void show_groups(std::vector<ScoreTable> played);
    void add_chart_row();
    void add_notes();
    void show_charts();
    void watch_current() const;
    void ask_to_delete();
    void export_csv();

    GameFiles& files_;
    HistoryQuery reading_{files_.scorekeeper(), scope()};
    GameChoice choice_;
    Measure measure_ = Measure::time;
    int others_games_ = 0;  // imported ones, which the choice leaves out
    bool widened_ = false;
    Group group_;
    std::vector<Group> groups_;
    pm::ListBox* level_list_;
    FigureTable::Lines summary_;
    std::array<WinChart*, 2> charts_;
    GameList* games_;
};

}  // namespace mined
