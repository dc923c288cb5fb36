#include <fmt/core.h>

#include <utility>

#include "base/files.h"
#include "base/index.h"
#include "base/words.h"
#include "mined/records/report.h"
#include "mined/rules/levels.h"
#include "mined/ui/figure_table.h"
#include "mined/ui/fitted_heading.h"
#include "mined/ui/history/charts.h"
#include "mined/ui/history/game_list.h"
#include "mined/ui/history/windows.h"
#include "pm/controls/label.h"
#include "pm/dialogs/messages.h"

namespace mined {
namespace {

std::string wins_text(const Summary& summary) {
    if (summary.played == 0) return "0";
    return fmt::format("{} ({}%)", summary.won, 100LL * summary.won / summary.played);
}

std::string streak_text(int streak) {
    if (streak == 0) return "–";
    if (streak > 0) return tr_count("{count} won", "{count} won", streak);
    return tr_count("{count} not won", "{count} not won", -streak);
}

std::string time_or_dash(std::optional<base::Milliseconds> time) {
    return time ? shown_seconds(*time) : "–";
}

FigureTable::Lines summary_lines(const std::vector<PastGame>& games) {
    const Summary fair = summary_of(games, false);
    const Summary helped = summary_of(games, true);
    using std::to_string;
    return {
        {tr("Played here"), to_string(fair.played), to_string(helped.played)},
        {tr_in("number of games", "Won"), wins_text(fair), wins_text(helped)},
        {tr("Current streak"), streak_text(fair.streak), streak_text(helped.streak)},
        {tr("Most wins in a row"), to_string(fair.most_wins_in_a_row), to_string(helped.most_wins_in_a_row)},
        {tr("Most losses in a row"), to_string(fair.most_losses_in_a_row),
         to_string(helped.most_losses_in_a_row)},
        {tr_in("number of games", "Imported"), to_string(fair.imported), to_string(helped.imported)},
        {tr("Best time"), time_or_dash(fair.best_ms), time_or_dash(helped.best_ms)},
        {tr("Median time"), time_or_dash(fair.median_ms), time_or_dash(helped.median_ms)}};
}

// One level under one set of rules at a time: its totals, its charts and its games.
class StatisticsWindow : public pm::Window {
public:
    StatisticsWindow(GameFiles& files, const ScoreTable& table)
        : Window(tr("Statistics"), "statistics"_topic), files_(files), group_{table.size, table.mode} {
        auto& top = body().margin(6).gap(6).add<pm::Row>();
        level_list_ =
            &top.add<pm::ListBox>("statistics-level"_topic,
                                  std::vector<pm::ListBox::Heading>{level_heading(), {tr("Rules"), 220}}, 8);
        level_list_->stretch(pm::Stretch::none).set_accessible_name(tr("Levels"));
        level_list_->on_open = [this](int) { games_->take_focus(); };
        level_list_->on_select = [this](int row) {
            group_ = base::nth(groups_, row);
            games_->show({});
            reload();
        };
        summary_ = summary_lines({});
        const std::vector titles{tr_in("column of games", "Unassisted"),
                                 tr_in("column of games", "Assisted")};
        top.add<FigureTable>(
               "statistics-summary"_topic, [this] { return summary_; }, titles)
            .stretch(pm::Stretch::across);
        add_chart_row();
        games_ = &body().add<GameList>();
        games_->set_accessible_name(tr("Games"));
        games_->on_open = [this](int) { watch_current(); };
        add_notes();
        add_buttons();
        files.on_history_change(scope(), [this] { reload(); });
        reload();
        games_->take_focus();
    }

private:
    void add_chart_row() {
        auto& row = body().add<pm::Row>();
        charts_ = {&row.add<ProgressPlot>(), &row.add<Histogram>()};
        const auto set_measure = [this](int measure) {
            measure_ = static_cast<Measure>(measure);
            show_charts();
        };
        row.add<pm::GroupBox>(tr("Charts"))
            .add<pm::RadioGroup>(
                std::vector<std::string>{tr("~Time"), tr("3BV/~s")}, "statistics-plot"_topic,
                pm::Binding<int>{[this] { return static_cast<int>(measure_); }, set_measure});
    }

    void add_notes() {
        body().add<pm::Label>(tr(locked_out_note)).show_if([this] { return reading_.is_locked_out(); });
        const auto others_note = [this] {
            return tr("Imported games hidden: {count}. If they are yours, choose My names.",
                      {{"count", others_games_}});
        };
        auto& row = body().add<pm::Row>().gap(6);
        row.add<pm::Label>(others_note).plain().show_if([this] { return others_games_ > 0; });
        row.add<pm::Spacer>();
        using Columns = GameList::Columns;
        const auto show_more = [this](bool more) {
            games_->show_columns(more ? Columns::all : Columns::usual);
            games_->take_focus();
            // The window grows for the new columns if it must, and then shrinks again without them.
            const bool was_widened =
                std::exchange(widened_, more && games_->area().w < games_->natural_size().w);
            if (widened_ || was_widened) fit();
        };
        auto& arrows = row.add<pm::Row>().gap(2);
        arrows.show_if([this] { return games_->can_scroll_columns(-1) || games_->can_scroll_columns(1); });
        for (const int step : {-1, 1}) {
            arrows
                .add<pm::Button>(step < 0 ? "<" : ">", "statistics-more"_topic,
                                 [this, step] { games_->scroll_columns(step); })
                .keep_focus_away()
                .enable_if([this, step] { return games_->can_scroll_columns(step); })
                .set_accessible_name(step < 0 ? tr("Scroll the columns left")
                                              : tr("Scroll the columns right"));
        }
        row.add<pm::CheckBox>(
            tr("~More columns"), "statistics-more"_topic,
            pm::Binding<bool>{[this] { return games_->columns() == Columns::all; }, show_more});
    }

    void add_buttons() {
        const auto has_games = [this] { return games_->count() > 0; };
        const auto has_selection = [this] { return !games_->selected().empty(); };
        const auto remove = [this] { ask_to_delete(); };
        auto& buttons = body().add<pm::Row>().gap(6);
        // The list keeps the keyboard focus, so that Enter and Delete go on working there.
        const auto add = [&](const std::string& label, desk::TopicId help,
                             const std::function<void()>& action) -> pm::Button& {
            return buttons.add<pm::Button>(label, help, action).keep_focus_away();
        };
        pm::Button& first = add(tr("~Watch"), "statistics-list"_topic, [this] { watch_current(); });
        first.make_default();
        first.enable_if(has_games);
        add(tr("~Delete..."), "statistics-delete"_topic, remove).enable_if(has_selection);
        add(tr("~Export..."), "statistics-export"_topic, [this] { export_csv(); }).enable_if(has_games);
        add(tr("~Filter..."), "statistics-choose"_topic, [this] {
            ask_for_choice(*this, files_.scorekeeper(), choice_,
                           std::bind_front(&StatisticsWindow::choose, this));
        });
        add(tr("My ~names..."), "statistics-imported"_topic,
            [this] { ask_for_own_names(*this, files_.scorekeeper()); });
        add(tr("~Close"), topic(), [this] { close(); });
        add(tr("~Help"), topic(), [this] { show_help(topic()); });
        set_commands(
            {{},
             {{"delete", tr("Delete"), keys::del, "statistics-delete"_topic, remove, has_selection},
              {"close", tr("Close"), {keys::esc, keys::function(3)}, topic(), [this] { close(); }}}});
    }

    void choose(const GameChoice& choice) {
        choice_ = choice;
        set_title(choice.text().empty() ? tr("Statistics")
                                        : tr("Statistics - {filter}", {{"filter", choice.text()}}));
        reload();
    }

    void reload() {
        const auto read = [group = group_, choice = choice_,
                           unfinished = files_.play().unfinished_games()](const History& history) {
            return level_games(history, waiting_games(history, unfinished()), group.size, group.mode, choice);
        };
        reading_.ask(read, [this](LevelGames found) {
            others_games_ = found.others_games;
            show_groups(std::move(found.tables));
            summary_ = summary_lines(found.games);
            // A game that can still be continued is not listed, because its row would give its board away.
            std::erase_if(found.games, [](const PastGame& game) { return game.id == 0; });
            games_->show(std::move(found.games));
            show_charts();
        });
    }

    void show_groups(std::vector<ScoreTable> played) {
        if (const ScoreTable shown{group_.size, group_.mode.value_or(Mode())};
            group_.mode && std::ranges::count(played, shown) == 0)
            played.push_back(shown);
        // The named levels as in the Level menu, then the custom sizes.
        std::ranges::stable_sort(played, {}, [](const ScoreTable& table) {
            const Size& size = table.size;
            return std::tuple(std::ranges::find(levels, size, &Level::size), size.width, size.height,
                              size.mines);
        });
        groups_.clear();
        for (auto table = played.begin(); table != played.end(); ++table) {
            groups_.push_back({table->size, table->mode});
            const bool is_last = table + 1 == played.end() || table[1].size != table->size;
            if (is_last && table != played.begin() && table[-1].size == table->size)
                groups_.push_back({table->size, {}});
        }
        if (std::ranges::count(groups_, group_) == 0) groups_.push_back(group_);
        level_list_->set_rows(base::count(groups_), [this](int row, int column) {
            const auto& [size, mode] = base::nth(groups_, row);
            return column == 0 ? level_title(size) : mode ? rules_text(*mode) : tr("All rules together");
        });
        level_list_->select(static_cast<int>(std::ranges::find(groups_, group_) - groups_.begin()));
    }

    void show_charts() {
        for (WinChart* chart : charts_) chart->show(games_->games_as_played(), measure_);
    }

    void watch_current() const {
        if (games_->current() >= 0) files_.watch_past_game(games_->game_at(games_->current()));
    }

    void ask_to_delete() {
        std::vector<GameId> chosen;
        for (const int row : games_->selected()) chosen.push_back(games_->game_at(row).id);
        const std::string question = tr_count(
            "Delete {count} game from the history? It will also be removed from the high scores. This cannot "
            "be "
            "undone.",
            "Delete {count} games from the history? They will also be removed from the high scores. This "
            "cannot "
            "be undone.",
            base::count(chosen));
        pm::confirm(
            *this, tr("Delete Games"), "statistics-delete"_topic, question, tr("~Delete"), [this, chosen] {
                files_.scorekeeper().change([chosen](const History& history) { history.remove(chosen); });
                games_->remove(chosen);  // Now, so that the next key cannot open a game that is gone.
            });
    }

    void export_csv() {
        const pm::FileRequest request{
            tr("Export Games"), {".csv"}, "mined-" + to_text(group_.size) + ".csv", true};
        files_.choose(*this, request, [this](const std::string& path) {
            return [path, games = games_->games_in_order()] {
                base::write_atomically(path, history_csv(games));
                return [] {};
            };
        });
    }

    struct Group {
        Size size;
        std::optional<Mode> mode;  // or all rules

        bool operator==(const Group&) const = default;
    };

    GameFiles& files_;
    HistoryQuery reading_{files_.scorekeeper(), scope()};
    GameChoice choice_;
    Measure measure_ = Measure::time;
    int others_games_ = 0;  // imported ones, which the choice leaves out
    bool widened_ = false;
    Group group_;
    std::vector<Group> groups_;
    pm::ListBox* level_list_;
    FigureTable::Lines summary_;
    std::array<WinChart*, 2> charts_;
    GameList* games_;
};

}  // namespace

pm::Window& open_statistics(pm::Window& middle_of, GameFiles& files, const ScoreTable& table) {
    auto& window = pm::create<StatisticsWindow>(files, table);
    window.open_at(middle_of.on_screen().centred(window.natural_size()));
    return window;
}

}  // namespace mined
