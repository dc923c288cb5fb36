#include "mined/ui/history/game_list.h"

#include <fmt/core.h>

#include <numeric>
#include <set>

#include "base/index.h"

namespace mined {
namespace {

struct GameColumn {
    pm::ListBox::Heading heading;
    std::string (*text)(const PastGame&);
    // Null keeps the order played.
    double (*rank)(const PastGame&);
};

bool is_win(const PastGame& game) {
    return game.figures.result == Result::won;
}

// A loss shows the time it was heading for too.
std::string time_and_heading(const PastGame& game) {
    const auto estimate = is_win(game) ? std::nullopt : game.figures.estimated_ms();
    return base::seconds_text(game.figures.time_ms) + (estimate ? " → " + base::seconds_text(*estimate) : "");
}

const std::vector<GameColumn>& game_columns() {
    using Game = const PastGame&;
    constexpr auto right = pm::Align::right;
    // A quick loss is not a good time, so losses sort after every win.
    constexpr double loss_penalty = 1e12;
    static const std::vector<GameColumn> columns{
        {{"Date", 120}, [](Game game) { return base::local_date_and_time(game.date); }, nullptr},
        {{"Result", 94},
         [](Game game) {
             return std::string(is_win(game) ? "Won" : "Lost") + (game.assisted ? ", assisted" : "");
         },
         [](Game game) { return (is_win(game) ? 0.0 : 2.0) + (game.assisted ? 1 : 0); }},
        {{"Time", 108, right},
         time_and_heading,
         [](Game game) {
             return static_cast<double>(game.figures.time_ms) + (is_win(game) ? 0 : loss_penalty);
         }},
        {{"3BV", 62, right},
         [](Game game) {
             return (is_win(game) ? "" : fmt::format("{}/", game.figures.bbbv_done)) +
                    std::to_string(game.figures.bbbv);
         },
         [](Game game) { return 1.0 * game.figures.bbbv; }},
        {{"3BV/s", 56, right},
         [](Game game) { return speed_text(game.figures); },
         [](Game game) { return game.figures.bbbv_per_second().value_or(0); }},
        {{"Clicks", 90, right},
         [](Game game) {
             return fmt::format("{}+{}+{}", game.figures.clicks.left, game.figures.clicks.right,
                                game.figures.clicks.chord);
         },
         [](Game game) { return 1.0 * game.figures.clicks.total(); }},
        {{"Efficiency", 82, right},
         [](Game game) { return efficiency_text(game.figures); },
         [](Game game) { return game.figures.efficiency().value_or(0); }},
        {{"Openings", 80, right},
         [](Game game) { return std::to_string(game.figures.openings); },
         [](Game game) { return 1.0 * game.figures.openings; }},
        {{"Flags", 56, right},
         [](Game game) { return std::string(game.figures.flags_used ? "Yes" : "No"); },
         [](Game game) { return game.figures.flags_used ? 1.0 : 0.0; }},
    };
    return columns;
}

std::vector<pm::ListBox::Heading> game_headings() {
    std::vector<pm::ListBox::Heading> headings;
    for (const GameColumn& column : game_columns()) headings.push_back(column.heading);
    return headings;
}

}  // namespace

GameList::GameList() : ListBox("statistics-list"_topic, game_headings(), 8) {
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
    reversed_ = column == sorted_column_ && !reversed_;
    sorted_column_ = column;
    sort();
    select(0);
}

void GameList::sort() {
    order_.resize(games_.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (const auto rank = base::nth(game_columns(), sorted_column_).rank) {
        std::vector<double> ranks(games_.size());
        std::transform(games_.begin(), games_.end(), ranks.begin(), rank);
        std::stable_sort(order_.begin(), order_.end(),
                         [&](std::size_t one, std::size_t other) { return ranks[one] < ranks[other]; });
    }
    if (reversed_) std::reverse(order_.begin(), order_.end());
    show_order(sorted_column_, reversed_);
    set_rows(base::count(games_),
             [this](int row, int column) { return base::nth(game_columns(), column).text(game_at(row)); });
}

}  // namespace mined
