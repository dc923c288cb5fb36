#pragma once

#include "mined/ui/game_files.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/dialog.h"

namespace mined {

// The five best wins of one size and mode, beside a list of the other tables.
class HighScoresDialog : public pm::Dialog {
public:
    HighScoresDialog(pm::Window& owner, GameFiles& files, ScoreTable table);

    void reload();

private:
    void show(std::vector<ScoreTable> tables, std::vector<PastGame> scores);
    std::string cell(int row, int column) const;
    bool has_score() const;
    void watch_current();
    void ask_to_reset();

    GameFiles& files_;
    HistoryQuery reading_{files_.scorekeeper(), scope()};
    HistoryQuery watching_{files_.scorekeeper(), scope()};
    ScoreTable table_;
    Ranking ranking_ = Ranking::time;
    std::vector<ScoreTable> tables_;
    std::vector<PastGame> scores_;
    pm::ListBox* table_list_;
    pm::ListBox* score_list_;
};

}  // namespace mined
