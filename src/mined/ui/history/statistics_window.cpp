#include "mined/ui/history/statistics_window.h"

#include "base/files.h"
#include "base/index.h"
#include "base/text.h"
#include "mined/play/settings.h"
#include "mined/records/report.h"
#include "mined/rules/levels.h"
#include "mined/ui/history/choice_dialog.h"
#include "pm/controls/label.h"
#include "pm/dialogs/messages.h"

namespace mined {

StatisticsWindow::StatisticsWindow(GameFiles& files, const ScoreTable& table)
    : Window("Statistics", "statistics"_topic), files_(files), group_{table.size, table.mode} {
    auto& top = body().margin(6).gap(6).add<pm::Row>();
    level_list_ = &top.add<pm::ListBox>("statistics-level"_topic,
                                        std::vector<pm::ListBox::Heading>{{"Level", 180}, {"Rules", 220}}, 8);
    level_list_->stretch(false, false);
    level_list_->on_open = [this](int) { games_->take_focus(); };
    level_list_->on_select = [this](int row) {
        group_ = base::nth(groups_, row);
        completing_.cancel();
        games_->show({});
        reload();
    };
    summary_ = &top.add<SummaryTable>();
    auto& middle = body().add<pm::Row>();
    charts_ = {&middle.add<TimePlot>(), &middle.add<Histogram>()};
    games_ = &body().add<GameList>();
    games_->on_open = [this](int) { watch_current(); };
    body().add<pm::Label>(locked_out_note).show_if([this] { return reading_.is_locked_out(); });
    add_buttons();
    choose({.imported = pm::settings().get(setting::count_imported)});
    games_->take_focus();
}

void StatisticsWindow::add_buttons() {
    const auto has_games = [this] { return games_->count() > 0; };
    const auto has_selection = [this] { return !games_->selected().empty(); };
    const auto remove = [this] { ask_to_delete(); };
    auto& buttons = body().add<pm::Row>().gap(6);
    // The list keeps the keys, so that Enter and Delete go on working there.
    const auto add = [&](const std::string& label, desk::TopicId help,
                         const std::function<void()>& action) -> pm::Button& {
        return buttons.add<pm::Button>(label, help, action).keep_focus_away();
    };
    pm::Button& first = add("~Watch", "statistics-list"_topic, [this] { watch_current(); });
    first.make_default();
    first.enable_if(has_games);
    add("~Delete...", "statistics-delete"_topic, remove).enable_if(has_selection);
    add("~Export...", "statistics-export"_topic, [this] { export_csv(); }).enable_if(has_games);
    add("Ch~oose...", "statistics-choose"_topic,
        [this] { ask_for_choice(*this, choice_, std::bind_front(&StatisticsWindow::choose, this)); });
    add("~Close", topic(), [this] { close(); });
    add("~Help", topic(), [this] { show_help(topic()); });
    buttons.add<pm::Spacer>();
    buttons.add<pm::CheckBox>("~More figures", "statistics-more"_topic,
                              pm::Binding<bool>{[this] { return games_->shows_further_columns(); },
                                                [this](bool further) {
                                                    games_->show_further_columns(further);
                                                    games_->take_focus();
                                                }});
    set_commands({{},
                  {{"delete", "Delete", {keys::del}, "statistics-delete"_topic, remove, has_selection},
                   {"close", "Close", {keys::esc, keys::function(3)}, topic(), [this] { close(); }}}});
}

void StatisticsWindow::choose(const GameChoice& choice) {
    choice_ = choice;
    if (pm::settings().get(setting::count_imported) != choice.imported)
        pm::settings().set(setting::count_imported, choice.imported);
    set_title(choice.text().empty() ? "Statistics" : "Statistics - " + choice.text());
    reload();
}

void StatisticsWindow::reload() {
    reading_.ask(
        [group = group_, choice = choice_](const History& history) {
            return std::pair(history.tables_played(),
                             choice.among(history.games(group.size), group.mode, base::unix_time()));
        },
        [this](auto found) {
            show_groups(std::move(found.first));
            show_games(std::move(found.second));
        });
}

void StatisticsWindow::show_groups(std::vector<ScoreTable> played) {
    if (const ScoreTable shown{group_.size, group_.mode.value_or(Mode())};
        group_.mode && std::ranges::count(played, shown) == 0)
        played.push_back(shown);
    // The named levels as in the Level menu, then the custom sizes.
    std::ranges::stable_sort(played, {}, [](const ScoreTable& table) {
        const Size& size = table.size;
        return std::tuple(std::ranges::find(levels, size, &Level::size), size.width, size.height, size.mines);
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
        return column == 0 ? level_title(size) : mode ? rules_text(*mode) : "All rules together";
    });
    level_list_->select(static_cast<int>(std::ranges::find(groups_, group_) - groups_.begin()));
}

void StatisticsWindow::show_games(std::vector<PastGame> games) {
    summary_->show(games);
    for (WinChart* chart : charts_) chart->show(games);
    completing_.cancel();
    if (!std::ranges::all_of(games, [](const PastGame& game) { return game.figures.zini.has_value(); })) {
        const auto work = [games, history = files_.scorekeeper().history().with_patience(10'000)](
                              const std::stop_token& stop) mutable {
            history.complete(games, stop);
            return std::move(games);
        };
        completing_.start(work,
                          [this](std::vector<PastGame> completed) { games_->show(std::move(completed)); });
    }
    games_->show(std::move(games));
}

void StatisticsWindow::watch_current() const {
    if (games_->current() >= 0) files_.watch_past_game(games_->game_at(games_->current()));
}

void StatisticsWindow::ask_to_delete() {
    std::vector<GameId> chosen;
    for (const int row : games_->selected()) chosen.push_back(games_->game_at(row).id);
    const std::string question = "Delete " + base::counted(base::count(chosen), "game") +
                                 " from the history? A high score goes with its game. This cannot be undone.";
    pm::confirm(*this, "Delete Games", "statistics-delete"_topic, question, "~Delete", [this, chosen] {
        files_.scorekeeper().change([chosen](const History& history) { history.remove(chosen); });
        completing_.cancel();
        games_->remove(chosen);  // Now, so that the next key cannot open a game that is gone.
    });
}

void StatisticsWindow::export_csv() {
    const pm::FileRequest request{"Export Games", {".csv"}, "mined-" + to_text(group_.size) + ".csv", true};
    files_.choose(*this, request, [this](const std::string& path) {
        return [path, games = games_->games_in_order(),
                history = files_.scorekeeper().history().with_patience(1000)]() mutable {
            history.complete(games);
            base::write_atomically(path, history_csv(games));
            return [] {};
        };
    });
}

}  // namespace mined
