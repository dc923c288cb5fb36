#include "mined/ui/history/game_list.h"

#include <fmt/core.h>

#include <cstring>
#include <numeric>
#include <set>

#include "base/index.h"

namespace mined {
namespace {

struct GameColumn {
    pm::ListBox::Heading heading;
    std::function<std::string(const PastGame&)> text;
    // Null for the date, which keeps the order played, and for the name.
    std::function<double(const PastGame&)> rank;
};

bool is_win(const PastGame& game) {
    return game.figures.result == Result::won;
}

// A loss shows the time it was heading for too.
std::string time_and_heading(const PastGame& game) {
    const auto estimate = is_win(game) ? std::nullopt : game.figures.estimated_ms();
    return base::seconds_text(game.figures.time_ms) + (estimate ? " → " + base::seconds_text(*estimate) : "");
}

std::vector<GameColumn> usual_columns() {
    using Game = const PastGame&;
    constexpr auto right = pm::Align::right;
    // A quick loss is not a good time, so losses sort after every win.
    constexpr double loss_penalty = 1e12;
    return {
        {{"Date", 129}, [](Game game) { return base::local_date_and_time(game.date); }, nullptr},
        {{"Result", 116},
         [](Game game) {
             return std::string(is_win(game) ? "Won" : "Lost") + (game.assisted   ? ", assisted"
                                                                  : game.imported ? ", imported"
                                                                                  : "");
         },
         [](Game game) { return (is_win(game) ? 0.0 : 3.0) + (game.assisted ? 2 : int{game.imported}); }},
        {{"Time", 102, right},
         time_and_heading,
         [](Game game) {
             return static_cast<double>(game.figures.time_ms) + (is_win(game) ? 0 : loss_penalty);
         }},
        {{"3BV", 58, right},
         [](Game game) {
             return (is_win(game) ? "" : fmt::format("{}/", game.figures.bbbv_done)) +
                    std::to_string(game.figures.bbbv);
         },
         [](Game game) { return 1.0 * game.figures.bbbv; }},
        {{"3BV/s", 52, right},
         [](Game game) { return speed_text(game.figures); },
         [](Game game) { return game.figures.bbbv_per_second().value_or(0); }},
        {{"Clicks", 86, right},
         [](Game game) {
             return fmt::format("{}+{}+{}", game.figures.clicks.left, game.figures.clicks.right,
                                game.figures.clicks.chord);
         },
         [](Game game) { return 1.0 * game.figures.clicks.total(); }},
        {{"Efficiency", 80, right},
         [](Game game) { return efficiency_text(game.figures); },
         [](Game game) { return game.figures.efficiency().value_or(0); }},
        {{"Openings", 82, right},
         [](Game game) { return std::to_string(game.figures.openings); },
         [](Game game) { return 1.0 * game.figures.openings; }},
        {{"Flags", 50, right},
         [](Game game) { return std::string(game.figures.flags_used ? "Yes" : "No"); },
         [](Game game) { return game.figures.flags_used ? 1.0 : 0.0; }},
    };
}

std::vector<GameColumn> further_columns() {
    using Game = const PastGame&;
    std::vector<GameColumn> columns{usual_columns().front(),
                                    {{"Player", 130}, [](Game game) { return game.player; }, nullptr}};
    for (const RankingFigure& figure : ranking_figures) {
        columns.push_back({{figure.label, std::strlen(figure.label) > 4 ? 100 : 62, pm::Align::right},
                           [figure](Game game) { return figure.text(game.figures); },
                           [figure](Game game) { return figure.value(game.figures).value_or(0); }});
    }
    return columns;
}

const std::vector<GameColumn>& game_columns(bool further) {
    static const std::array both{usual_columns(), further_columns()};
    return base::nth(both, int{further});
}

std::vector<pm::ListBox::Heading> game_headings(bool further) {
    std::vector<pm::ListBox::Heading> headings;
    for (const GameColumn& column : game_columns(further)) headings.push_back(column.heading);
    return headings;
}

}  // namespace

GameList::GameList() : ListBox("statistics-list"_topic, game_headings(false), 8) {
    allow_several();
    on_sort = [this](int column) { sort_by(column); };
}

void GameList::show(std::vector<PastGame> games) {
    const GameId before = current() >= 0 ? game_at(current()).id : 0;
    games_ = std::move(games);
    sort();
    for (int row = 0; row < count(); ++row) {
        if (game_at(row).id == before) select(row);
    }
}

void GameList::show_further_columns(bool further) {
    further_ = further;
    set_headings(game_headings(further));
    // The rows stay as they are, so that a game can be followed from one set of columns to the other.
    show_order(sorted_further_ == further_ || sorted_column_ == 0 ? sorted_column_ : -1, reversed_);
}

void GameList::remove(const std::vector<GameId>& games) {
    const std::set<GameId> gone(games.begin(), games.end());
    std::vector<PastGame> kept = games_;
    std::erase_if(kept, [&](const PastGame& game) { return gone.contains(game.id); });
    show(std::move(kept));
}

const PastGame& GameList::game_at(int row) const {
    return games_[base::nth(order_, row)];
}

std::vector<PastGame> GameList::games_in_order() const {
    std::vector<PastGame> games;
    games.reserve(order_.size());
    for (const std::size_t index : order_) games.push_back(games_[index]);
    return games;
}

void GameList::sort_by(int column) {
    reversed_ = column == sorted_column_ && (sorted_further_ == further_ || column == 0) && !reversed_;
    sorted_further_ = further_;
    sorted_column_ = column;
    sort();
    select(0);
}

void GameList::sort() {
    order_.resize(games_.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (const auto& rank = base::nth(game_columns(sorted_further_), sorted_column_).rank) {
        std::vector<double> ranks(games_.size());
        std::transform(games_.begin(), games_.end(), ranks.begin(), rank);
        std::stable_sort(order_.begin(), order_.end(),
                         [&](std::size_t one, std::size_t other) { return ranks[one] < ranks[other]; });
    } else if (sorted_column_ != 0) {
        std::ranges::stable_sort(
            order_, {}, [&](std::size_t index) -> auto& { return games_[index].player; });
    }
    if (reversed_) std::reverse(order_.begin(), order_.end());
    show_further_columns(further_);
    set_rows(base::count(games_), [this](int row, int column) {
        return base::nth(game_columns(further_), column).text(game_at(row));
    });
}

}  // namespace mined
