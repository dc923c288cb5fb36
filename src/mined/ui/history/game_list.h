#pragma once

#include "mined/records/history.h"
#include "pm/controls/list_box.h"

namespace mined {

// Past games, sorted by any column; the latest first until the player chooses one.
class GameList : public pm::ListBox {
public:
    GameList();

    // The current game stays current, if it is still there.
    void show(std::vector<PastGame> games);

    // The player, ZiNi and the like, in place of the usual columns.
    void show_further_columns(bool further);
    bool shows_further_columns() const { return further_; }

    void remove(const std::vector<GameId>& games);

    const PastGame& game_at(int row) const;
    std::vector<PastGame> games_in_order() const;

private:
    void sort_by(int column);
    void sort();

    std::vector<PastGame> games_;  // in the order played
    std::vector<std::size_t> order_;
    bool further_ = false;
    bool sorted_further_ = false;
    int sorted_column_ = 0;
    bool reversed_ = true;
};

}  // namespace mined
