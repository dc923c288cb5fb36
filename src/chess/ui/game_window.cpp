#include "chess/ui/game_window.h"

#include <fmt/core.h>

#include "chess/ui/diagram.h"
#include "chess/ui/game_views.h"
#include "pm/core/program.h"
#include "pm/dialogs/messages.h"

namespace chess {

GameWindow::GameWindow()
    : MainWindow("general"_topic),
      own_files_(pm::program().storage, pm::settings(), "chess"),
      sounds_(own_files_, {{"move", "Move"},
                           {"capture", "Capture"},
                           {"check", "Check"},
                           {"illegal", "Illegal move"},
                           {"end", "Game over"}}),
      background_(own_files_, table_colour),
      pictures_(scope(), own_files_),
      play_(host_with_sounds()) {
    attach(play_);
    body().gap(0);
    pm::Row& row = add_board_row(body());
    table_ = &row.add<Table>(play_, pictures_, background_);
    add_panel(row, play_, reviewer_, pictures_, std::bind_front(&GameWindow::show_record_popup, this));
    add_status_line(body(), [this] { return status_of(play_, files_, reviewer_); });
    table_->take_focus();

    table_->on_popup = std::bind_front(&GameWindow::show_popup, this);
    body().on_drop = [this](const std::string& path, pm::Point) { take_drop(path); };
    play_.on_engine_failure = [this](const std::string& failure) { tell_engine_failure(failure); };
    files_.on_other_games = [this](const GameFiles::OtherGames& others) { ask_to_add(others); };
    on_closed = [this, close = on_closed] {
        play_.keep_set_up_position();
        close();
        files_.finish_at_exit();
    };
    pm::help_diagrams() = diagram_painter(pictures_.images());
    set_commands({{game_menu(), edit_menu(), move_menu(), review_menu(), view_menu(), options_menu(),
                   help_menu("~Playing Chess", "playing"_topic)},
                  board_commands()});
}

void GameWindow::start() {
    open_remembered();
    play_.begin();
}

desk::Host GameWindow::host_with_sounds() {
    desk::Host with_sounds = host();
    with_sounds.play_sound = [this](const std::string& name) { sounds_.play(name); };
    return with_sounds;
}

void GameWindow::cancel() {
    if (table_->has_begun_move()) return table_->put_back();
    if (!files_.work_in_hand().empty()) return files_.cancel();
    if (play_.is_trial()) return reviewer_.give_up_trial();
    if (reviewer_.is_reviewing()) return reviewer_.cancel_review();
    if (play_.engine_is_starting()) play_.stop_engine();
    table_->put_back();
}

bool GameWindow::on_key(const pm::Key& key) {
    return table_->type(key) || MainWindow::on_key(key);
}

void GameWindow::take_drop(const std::string& path) {
    if (base::ending_of(path) == ".pgn") return open_file(path, files_.encoding());
    const auto choose_set = [this](const std::string& file) {
        return [this, adopt = own_files_.choosing_set(piece_set_setting, piece_set_kind)(file)] {
            adopt();
            play_.remark("Piece set: " + own_files_.name(piece_set_setting));
        };
    };
    work_on_file(desk::set_or_picture(choose_set, background_.choosing()), path);
}

void GameWindow::resign() {
    const auto computer = play_.saved_game().computer;
    const Side loser = computer ? other(*computer) : play_.game().position().turn();
    pm::confirm(
        *this, "Resign", "resign"_topic, fmt::format("Does {} give up this game?", name_of(loser)), "~Resign",
        [this, loser] {
            play_.end({win_for(other(loser)), Cause::resignation});
        },
        false);
}

void GameWindow::offer_draw() {
    const auto agree = [this] { play_.end({Result::draw, Cause::agreement}); };
    if (const auto computer = play_.saved_game().computer)
        return accepts_draw(play_.game(), *computer)
                   ? agree()
                   : play_.remark("The computer declines the draw, and plays on.");
    pm::confirm(*this, "Offer of a Draw", "draw"_topic, "Do both players agree to a draw?", "~Agree", agree,
                false);
}

void GameWindow::tell_engine_failure(const std::string& failure) {
    pm::confirm(
        front(), "Engine Failed", "engine-failure"_topic,
        failure + "\n\nYour game is kept. Go on with the built-in engine?", "~Built-in",
        [] { pm::settings().set(engine_setting, static_cast<int>(EngineChoice::own)); }, false);
}

}  // namespace chess
