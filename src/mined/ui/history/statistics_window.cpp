#include "mined/ui/history/statistics_window.h"

#include "base/files.h"
#include "base/index.h"
#include "base/text.h"
#include "mined/records/report.h"
#include "mined/rules/levels.h"
#include "mined/ui/history/charts.h"
#include "mined/ui/history/game_list.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"
#include "pm/help/help.h"

namespace mined {
namespace {

// The named levels as in the Level menu, then the custom sizes.
std::vector<Size> in_menu_order(std::vector<Size> sizes) {
    const auto place = [](Size size) {
        return std::find_if(levels.begin(), levels.end(),
                            [&](const Level& level) { return level.size == size; });
    };
    std::stable_sort(sizes.begin(), sizes.end(),
                     [&](Size one, Size other) { return place(one) < place(other); });
    return sizes;
}

}  // namespace

StatisticsWindow::StatisticsWindow(HistoryLink link, Size level)
    : Window("Statistics", "statistics"_topic), link_(std::move(link)), level_(level) {
    auto& top = body().margin(6).gap(6).add<pm::Row>();
    level_list_ =
        &top.add<pm::ListBox>("statistics-level"_topic, std::vector<pm::ListBox::Heading>{{"Level", 200}}, 7);
    level_list_->stretch(false, false);
    level_list_->on_open = [this](int) { games_->take_focus(); };
    level_list_->on_select = [this](int row) {
        show_level(base::nth(levels_, row));
        games_->select(0);
    };
    summary_ = &top.add<SummaryTable>();
    auto& middle = body().add<pm::Row>();
    charts_ = {&middle.add<TimePlot>(), &middle.add<Histogram>()};
    games_ = &body().add<GameList>();
    games_->on_open = [this](int) { watch(); };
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
    pm::Button& first = add("~Watch", "statistics-list"_topic, [this] { watch(); });
    first.make_default();
    first.enable_if(has_games);
    add("~Delete...", "statistics-delete"_topic, remove).enable_if(has_selection);
    add("~Export...", "statistics-export"_topic, [this] { export_csv(); }).enable_if(has_games);
    add("~Close", topic(), [this] { close(); });
    add("~Help", topic(), [this] { pm::show_help(topic(), *this); });
    set_commands({{},
                  {{"delete", "Delete", {keys::del}, "statistics-delete"_topic, remove, has_selection},
                   {"close", "Close", {keys::esc, keys::function(3)}, topic(), [this] { close(); }}}});
}

void StatisticsWindow::reload() {
    levels_ = link_.history.sizes();
    if (std::find(levels_.begin(), levels_.end(), level_) == levels_.end()) levels_.push_back(level_);
    levels_ = in_menu_order(levels_);
    level_list_->set_rows(base::count(levels_),
                          [this](int row, int) { return level_title(base::nth(levels_, row)); });
    level_list_->select(
        static_cast<int>(std::find(levels_.begin(), levels_.end(), level_) - levels_.begin()));
    show_level(level_);
}

void StatisticsWindow::show_level(Size level) {
    level_ = level;
    std::vector<PastGame> games = link_.history.games(level);
    summary_->show(games);
    for (WinChart* chart : charts_) chart->show(games);
    games_->show(std::move(games));
}

void StatisticsWindow::watch() const {
    if (games_->current() >= 0) link_.watch(games_->game_at(games_->current()));
}

void StatisticsWindow::ask_to_delete() {
    std::vector<GameId> chosen;
    for (const int row : games_->selected()) chosen.push_back(games_->game_at(row).id);
    const std::string question = "Delete " + base::counted(base::count(chosen), "game") +
                                 " from the history? A high score goes with its game. This cannot be undone.";
    pm::confirm(*this, "Delete Games", "statistics-delete"_topic, question, "~Delete", [this, chosen] {
        link_.history.remove(chosen);
        reload();  // Now, so that the next key cannot open a game that is gone.
        link_.changed();
    });
}

void StatisticsWindow::export_csv() {
    pm::choose_file(*this,
                    {.title = "Export Games",
                     .endings = {".csv"},
                     .suggestion = "mined-" + to_text(level_) + ".csv",
                     .saving = true},
                    [this](const std::string& path) {
                        base::write_atomically(path, history_csv(games_->games_in_order()));
                    });
}

}  // namespace mined
