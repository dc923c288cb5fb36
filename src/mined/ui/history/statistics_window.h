#pragma once

#include "mined/ui/game_files.h"
#include "mined/ui/history/charts.h"
#include "mined/ui/history/game_list.h"

namespace mined {

// One level at a time: its totals, its charts and its games.
class StatisticsWindow : public pm::Window {
public:
    StatisticsWindow(GameFiles& files, Size level);

    void reload();

private:
    void add_buttons();
    void show(std::vector<Size> levels_played, std::vector<PastGame> games);
    void watch_current() const;
    void ask_to_delete();
    void export_csv();

    GameFiles& files_;
    HistoryQuery reading_{files_.scorekeeper(), scope()};
    Size level_;
    std::vector<Size> levels_;
    pm::ListBox* level_list_;
    SummaryTable* summary_;
    std::array<WinChart*, 2> charts_;
    GameList* games_;
};

}  // namespace mined
