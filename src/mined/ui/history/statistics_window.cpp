#include "mined/ui/history/statistics_window.h"

#include "base/files.h"
#include "base/index.h"
#include "base/text.h"
#include "mined/records/report.h"
#include "mined/rules/levels.h"
#include "pm/controls/label.h"
#include "pm/dialogs/messages.h"

namespace mined {

StatisticsWindow::StatisticsWindow(GameFiles& files, Size level)
    : Window("Statistics", "statistics"_topic), files_(files), level_(level) {
    auto& top = body().margin(6).gap(6).add<pm::Row>();
    level_list_ =
        &top.add<pm::ListBox>("statistics-level"_topic, std::vector<pm::ListBox::Heading>{{"Level", 200}}, 7);
    level_list_->stretch(false, false);
    level_list_->on_open = [this](int) { games_->take_focus(); };
    level_list_->on_select = [this](int row) {
        level_ = base::nth(levels_, row);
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
    reload();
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
    add("~Close", topic(), [this] { close(); });
    add("~Help", topic(), [this] { show_help(topic()); });
    set_commands({{},
                  {{"delete", "Delete", {keys::del}, "statistics-delete"_topic, remove, has_selection},
                   {"close", "Close", {keys::esc, keys::function(3)}, topic(), [this] { close(); }}}});
}

void StatisticsWindow::reload() {
    reading_.ask(
        [level = level_](const History& history) { return std::pair(history.sizes(), history.games(level)); },
        [this](auto found) { show(std::move(found.first), std::move(found.second)); });
}

void StatisticsWindow::show(std::vector<Size> levels_played, std::vector<PastGame> games) {
    levels_ = std::move(levels_played);
    if (std::find(levels_.begin(), levels_.end(), level_) == levels_.end()) levels_.push_back(level_);
    // The named levels as in the Level menu, then the custom sizes.
    std::ranges::stable_sort(levels_, {},
                             [](Size size) { return std::ranges::find(levels, size, &Level::size); });
    level_list_->set_rows(base::count(levels_),
                          [this](int row, int) { return level_title(base::nth(levels_, row)); });
    level_list_->select(static_cast<int>(std::ranges::find(levels_, level_) - levels_.begin()));
    summary_->show(games);
    for (WinChart* chart : charts_) chart->show(games);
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
        games_->remove(chosen);  // Now, so that the next key cannot open a game that is gone.
    });
}

void StatisticsWindow::export_csv() {
    const pm::FileRequest request{"Export Games", {".csv"}, "mined-" + to_text(level_) + ".csv", true};
    files_.choose(*this, request, [this](const std::string& path) {
        return [path, games = games_->games_in_order()] {
            base::write_atomically(path, history_csv(games));
            return [] {};
        };
    });
}

}  // namespace mined
