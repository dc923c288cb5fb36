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

    // Adds the player, ZiNi and the like to the usual columns.
    enum class Columns : std::uint8_t { usual, all };
    void show_columns(Columns columns);
    Columns columns() const { return columns_; }
    // Where the columns do not fit, the date, the result and the time stay and the others scroll.
    bool can_scroll_columns(int step) const;
    void scroll_columns(int step);

    void remove(const std::vector<GameId>& games);

    const std::vector<PastGame>& games_as_played() const { return games_; }
    const PastGame& game_at(int row) const;
    std::vector<PastGame> games_in_order() const;

    pm::Extent natural_size() const override;
    pm::Extent least_size() const override;
    bool on_key(const pm::Key& key) override;

private:
    int column_count() const;
    void refresh() override;
    void sort_by(int column);
    void sort();

    std::vector<PastGame> games_;  // in the order played
    std::vector<std::size_t> order_;
    Columns columns_ = Columns::usual;
    int scrolled_ = 0;  // columns that are off the left side
    std::vector<int> in_view_;
    int sorted_column_ = 0;
    bool reversed_ = true;
};

}  // namespace mined
