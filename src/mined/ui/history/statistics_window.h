#pragma once

#include "mined/ui/history/history_link.h"
#include "pm/windows/window.h"

namespace pm {
class ListBox;
}

namespace mined {

class GameList;
class SummaryTable;
class WinChart;

// One level at a time: its totals, its charts and its games.
class StatisticsWindow : public pm::Window {
public:
    StatisticsWindow(HistoryLink link, Size level);

    void reload();

private:
    void add_buttons();
    void show_level(Size level);
    void watch() const;
    void ask_to_delete();
    void export_csv();

    HistoryLink link_;
    Size level_;
    std::vector<Size> levels_;
    pm::ListBox* level_list_;
    SummaryTable* summary_;
    std::array<WinChart*, 2> charts_;
    GameList* games_;
};

}  // namespace mined
