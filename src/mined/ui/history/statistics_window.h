#pragma once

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
    void show_games(std::vector<PastGame> games);
    void watch_current() const;
    void ask_to_delete();
    void export_csv();

    GameFiles& files_;
    HistoryQuery reading_{files_.scorekeeper(), scope()};
    base::Task completing_{scope()};
    GameChoice choice_;
    Group group_;
    std::vector<Group> groups_;
    pm::ListBox* level_list_;
    SummaryTable* summary_;
    std::array<WinChart*, 2> charts_;
    GameList* games_;
};

}  // namespace mined
