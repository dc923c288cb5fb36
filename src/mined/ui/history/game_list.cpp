#include "mined/ui/history/game_list.h"

#include <fmt/core.h>

#include <cstring>
#include <numeric>
#include <set>

#include "base/index.h"
#include "base/language.h"
#include "base/words.h"
#include "mined/ui/fitted_heading.h"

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

constexpr int fixed_columns = 3;
constexpr int usual_column_count = 9;
constexpr int list_margins = pm::ScrollBar::width + 2;

std::string result_text(const PastGame& game) {
    if (game.figures.result == Result::unfinished) return tr("Not finished");
    if (game.assisted) return is_win(game) ? tr("Won, assisted") : tr("Lost, assisted");
    if (game.imported) return is_win(game) ? tr("Won, imported") : tr("Lost, imported");
    return is_win(game) ? tr("Won") : tr("Lost");
}

// A loss shows its estimated time too.
std::string time_text(const PastGame& game) {
    if (game.figures.result == Result::unfinished) return "–";
    const auto estimate = is_win(game) ? std::nullopt : game.figures.estimated_ms();
    return shown_seconds(game.figures.time_ms) + (estimate ? " → " + shown_seconds(*estimate) : "");
}

double result_rank(const PastGame& game) {
    if (game.figures.result == Result::unfinished) return 6;
    return (is_win(game) ? 0 : 3) + (game.assisted ? 2 : int{game.imported});
}

std::vector<GameColumn> make_game_columns() {
    using Game = const PastGame&;
    constexpr auto right = pm::Align::right;
    // A quick loss is not a good time, so losses sort after every win.
    constexpr double loss_penalty = 1e12;
    std::vector<GameColumn> columns{
        {{tr("Date"), 129}, [](Game game) { return base::shown_date_and_time(game.date); }, nullptr},
        {{tr("Result"), 106}, result_text, result_rank},
        {{tr("Time"), 102, right},
         time_text,
         [](Game game) {
             return static_cast<double>(game.figures.time_ms) + (is_win(game) ? 0 : loss_penalty);
         }},
        {{tr("3BV"), 58, right},
         [](Game game) {
             return (is_win(game) ? "" : fmt::format("{}/", game.figures.bbbv_done)) +
                    std::to_string(game.figures.bbbv);
         },
         [](Game game) { return 1.0 * game.figures.bbbv; }},
        {{tr("3BV/s"), 52, right},
         [](Game game) { return speed_text(game.figures); },
         [](Game game) { return game.figures.bbbv_per_second().value_or(0); }},
        {{tr("Clicks"), 86, right},
         [](Game game) {
             return fmt::format("{}+{}+{}", game.figures.clicks.left, game.figures.clicks.right,
                                game.figures.clicks.chord);
         },
         [](Game game) { return 1.0 * game.figures.clicks.total(); }},
        {{tr("Efficiency"), 80, right},
         [](Game game) { return efficiency_text(game.figures); },
         [](Game game) { return game.figures.efficiency().value_or(0); }},
        {{tr("Openings"), 82, right},
         [](Game game) { return std::to_string(game.figures.openings); },
         [](Game game) { return 1.0 * game.figures.openings; }},
        {{tr("Flags"), 50, right},
         [](Game game) { return game.figures.flags_used ? tr("Yes") : tr("No"); },
         [](Game game) { return game.figures.flags_used ? 1.0 : 0.0; }},
        {{tr("Player"), 110}, [](Game game) { return game.player; }, nullptr},
    };
    for (const RankingFigure& figure : ranking_figures) {
        columns.push_back({{tr(figure.label), std::strlen(figure.label) > 4 ? 96 : 54, pm::Align::right},
                           [figure](Game game) { return figure.text(game.figures); },
                           [figure](Game game) { return figure.value(game.figures).value_or(0); }});
    }
    for (GameColumn& column : columns) column.heading = fitted(column.heading);
    columns[1].heading =
        fitted(columns[1].heading, {tr("Not finished"), tr("Won, assisted"), tr("Lost, assisted"),
                                    tr("Won, imported"), tr("Lost, imported")});
    return columns;
}

const GameColumn& game_column(int column) {
    static const std::vector<GameColumn> columns = make_game_columns();
    return base::nth(columns, column);
}

}  // namespace

GameList::GameList() : ListBox("statistics-list"_topic, {game_column(0).heading}, 8) {
    allow_several();
    on_sort = [this](int column) { sort_by(base::nth(in_view_, column)); };
    GameList::refresh();
}

void GameList::show(std::vector<PastGame> games) {
    const GameId before = current() >= 0 ? game_at(current()).id : 0;
    games_ = std::move(games);
    sort();
    for (int row = 0; row < count(); ++row) {
        if (game_at(row).id == before) select(row);
    }
}

void GameList::show_columns(Columns columns) {
    columns_ = columns;
    scrolled_ = columns == Columns::all ? usual_column_count - fixed_columns : 0;  // to those just added
    size_changed();
}

int GameList::column_count() const {
    return usual_column_count + (columns_ == Columns::all ? 1 + base::count(ranking_figures) : 0);
}

bool GameList::can_scroll_columns(int step) const {
    return step < 0 ? scrolled_ > 0 : scrolled_ + base::count(in_view_) < column_count();
}

void GameList::scroll_columns(int step) {
    if (can_scroll_columns(step)) scrolled_ += step;
    refresh();
}

pm::Extent GameList::natural_size() const {
    int width = list_margins;
    for (int column = 0; column < column_count(); ++column) width += game_column(column).heading.width;
    return {pm::px(width), ListBox::natural_size().h};
}

pm::Extent GameList::least_size() const {
    return {pm::px(500), ListBox::least_size().h};
}

bool GameList::on_key(const pm::Key& key) {
    if (key.step_across() == 0) return ListBox::on_key(key);
    scroll_columns(key.step_across());
    return true;
}

void GameList::refresh() {
    const auto fitting_after = [this](int scrolled) {
        std::vector<int> fitting;
        int room = (area().empty() ? natural_size().w : area().w) - pm::px(list_margins);
        for (int column = 0; column < column_count(); ++column) {
            if (column >= fixed_columns && column < fixed_columns + scrolled) continue;
            room -= pm::px(game_column(column).heading.width);
            if (room >= 0 || column <= fixed_columns + scrolled) fitting.push_back(column);
        }
        return fitting;
    };
    while (scrolled_ > 0 && fitting_after(scrolled_ - 1).back() == column_count() - 1) --scrolled_;
    if (track(in_view_, fitting_after(scrolled_))) {
        std::vector<Heading> headings;
        headings.reserve(in_view_.size());
        for (const int column : in_view_) headings.push_back(game_column(column).heading);
        set_headings(std::move(headings));
    }
    show_order(static_cast<int>(std::ranges::find(in_view_, sorted_column_) - in_view_.begin()), reversed_);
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
    if (const auto& rank = game_column(sorted_column_).rank) {
        std::vector<double> ranks(games_.size());
        std::transform(games_.begin(), games_.end(), ranks.begin(), rank);
        std::stable_sort(order_.begin(), order_.end(),
                         [&](std::size_t one, std::size_t other) { return ranks[one] < ranks[other]; });
    } else if (sorted_column_ != 0) {
        std::ranges::stable_sort(
            order_, {}, [&](std::size_t index) -> auto& { return games_[index].player; });
    }
    if (reversed_) std::reverse(order_.begin(), order_.end());
    set_rows(base::count(games_), [this](int row, int column) {
        return game_column(base::nth(in_view_, column)).text(game_at(row));
    });
}

}  // namespace mined
