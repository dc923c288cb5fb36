#include "klondike/ui/game_window.h"

#include "klondike/ui/dialogs.h"
#include "klondike/ui/notebook.h"
#include "klondike/ui/settings.h"
#include "klondike/ui/status_line.h"
#include "pm/core/program.h"

namespace klondike {
namespace {

constexpr int table_green = 0x13804A;

}  // namespace

GameWindow::GameWindow(std::optional<int> deal)
    : MainWindow("main-window"_topic),
      files_(pm::program().storage, pm::settings(), "klondike"),
      sounds_(files_, {{"deal", "Deal"},
                       {"flip", "Flip"},
                       {"drop", "Drop"},
                       {"illegal", "Illegal move"},
                       {"win", "Win"}}),
      background_(files_, table_green),
      session_(sounds_, deal),
      table_(body().gap(0).add<Table>(session_, adviser_, hand_, deck_, background_)) {
    add_status_line(body(), session_);
    set_commands(command_table());
    table_.take_focus();
    table_.on_popup = [this](bool on_pile, pm::Point at) {
        on_pile ? open_card_popup(at, false) : open_background_popup(at, false);
    };
    table_.on_drop = [this](const std::string& path, pm::Point at) { take_drop(path, at); };
    session_.on_change = [this] { follow_game(); };
    session_.on_win = [this] { celebrate(); };
    session_.on_rules_deferred = [this] { adviser_.say("The new rules apply from the next deal."); };
    pm::settings().on_change(scope(), [this](const std::string& key) {
        if (key == always_answer_setting.key) adviser_.position_changed();
    });
    follow_game();
}

void GameWindow::follow_game() {
    hand_.position_changed();
    adviser_.position_changed();
    if (!session_.position().won()) win_dialog_.close();
    wake_at_next_second();
}

void GameWindow::celebrate() {
    table_.start_cascade();
    scope().post([self = pm::Ref(*this)] {
        if (self && self->session_.position().won())
            self->win_dialog_ = show_win(self->front(), self->session_);
    });
}

// Any timer makes the window refresh its controls.
void GameWindow::wake_at_next_second() {
    if (session_.clock_runs() && session_.game().rules().timed)
        next_second_.start(1000 - session_.time() % 1000);
}

void GameWindow::take_drop(const std::string& path, pm::Point at) {
    if (desk::looks_like_a_set(path)) {
        files_.choose_set(card_set_setting, path, card_set_kind);
    } else if (table_.layout().whole(stock).contains(at)) {
        files_.choose_picture(own_back_setting, path);
    } else {
        background_.choose(path);
    }
}

void GameWindow::add_settings_pages(pm::Notebook& notebook) {
    fill_notebook(notebook, deck_, background_, sounds_);
}

void GameWindow::on_minimized(bool minimized) {
    if (minimized) paused_by_player_ = session_.paused();
    if (!session_.position().won()) session_.set_paused(minimized || paused_by_player_);
}

}  // namespace klondike
