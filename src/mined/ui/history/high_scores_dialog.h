#pragma once

#include "mined/ui/history/history_link.h"
#include "pm/dialogs/dialog.h"

namespace pm {
class ListBox;
}

namespace mined {

// The five best times of one size and mode, beside a list of the other tables.
class HighScoresDialog : public pm::Dialog {
public:
    HighScoresDialog(pm::Window& owner, HistoryLink link, ScoreTable table);

    void reload();

private:
    void show_table(const ScoreTable& table);
    std::string cell(int row, int column) const;
    bool has_score() const;
    void watch() const;
    void ask_to_reset();

    HistoryLink link_;
    ScoreTable table_;
    std::vector<ScoreTable> tables_;
    std::vector<PastGame> scores_;
    pm::ListBox* table_list_;
    pm::ListBox* score_list_;
};

}  // namespace mined
