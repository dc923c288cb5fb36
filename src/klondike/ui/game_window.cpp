#include "klondike/ui/game_window.h"

#include "base/words.h"
#include "klondike/play/settings.h"
#include "klondike/ui/dialogs.h"
#include "klondike/ui/notebook.h"
#include "klondike/ui/status_bar.h"

namespace klondike {
namespace {

constexpr int table_green = 0x13804A;

}  // namespace

GameWindow::GameWindow(std::optional<int> deal)
    : MainWindow("main-window"_topic),
      files_(pm::program().storage, pm::settings(), "klondike"),
      sounds_(files_, {{"deal", tr_in("sound", "Deal")},
                       {"flip", tr_in("sound", "Flip")},
                       {"drop", tr_in("sound", "Drop")},
                       {"illegal", tr_in("sound", "Illegal move")},
                       {"win", tr_in("sound", "Win")}}),
      background_(files_, table_green),
      play_(host_with_sounds(), deal),
      table_(body().gap(0).add<Table>(play_, assistant_, hand_, deck_, background_)) {
    set_commands(command_table());
    const auto buttons = commands().pick({"undo", "hint"});
    body().add<StatusBar>(play_, buttons[0], buttons[1]);
    table_.take_focus();
    table_.on_popup = [this](bool on_pile, pm::Point at) {
        if (on_pile) return open_card_popup(at);
        open_background_popup(at);
    };
    table_.on_drop = [this](const std::string& path, pm::Point at) { take_drop(path, at); };
    play_.on_change = [this] { follow_game(); };
    play_.on_win = [this] { celebrate(); };
    play_.on_rules_deferred = [this] { assistant_.say(tr("The new rules will apply to your next game.")); };
    attach(play_);
    follow_game();
}

desk::Host GameWindow::host_with_sounds() {
    desk::Host made = host();
    made.play_sound = [this](const std::string& name) { sounds_.play(name); };
    return made;
}

void GameWindow::follow_game() {
    narrator_.position_changed();
    hand_.position_changed();
    assistant_.position_changed();
    if (!play_.game().is_begun()) pointer_at_key_ = pm::pointer_on_screen();
    if (!play_.position().won()) win_dialog_.close();
    wake_at_next_second();
}

void GameWindow::celebrate() {
    table_.start_cascade();
    scope().post([this] {
        if (play_.position().won()) win_dialog_ = show_win(front(), play_);
    });
}

// Any timer makes the window refresh its controls.
void GameWindow::wake_at_next_second() {
    if (play_.clock_runs() && play_.game().rules().timed) next_second_.start(1000 - play_.time() % 1000);
}

void GameWindow::take_drop(const std::string& path, pm::Point at) {
    const bool on_stock = table_.layout().whole(stock).contains(at);
    const base::FileWork picture =
        on_stock ? files_.choosing_picture(own_back_setting) : background_.choosing();
    work_on_file(desk::set_or_picture(files_.choosing_set(card_set_setting, card_set_kind), picture), path);
}

// Space, Enter and F act under the pointer from when it moves until another key is pressed.
bool GameWindow::before_key(const pm::Key& key) {
    const pm::Point pointer = pm::pointer_on_screen();
    const bool moved = std::exchange(pointer_at_key_, pointer) != pointer;
    points_ = (points_ || moved) && (key == keys::space || key == keys::enter || key == 'F');
    return false;
}

std::optional<Place> GameWindow::pointed_place() const {
    return points_ ? table_.layout().place_at(from_screen(pointer_at_key_)) : std::nullopt;
}

void GameWindow::add_settings_pages(pm::Notebook& notebook) {
    fill_notebook(notebook, deck_, background_, sounds_);
}

}  // namespace klondike
