#include "chess/ui/game_window.h"

#include "base/words.h"
#include "chess/play/actions.h"
#include "chess/ui/diagram.h"
#include "chess/ui/dialogs.h"
#include "chess/ui/game_views.h"
#include "pm/core/program.h"
#include "pm/dialogs/messages.h"

namespace chess {

GameWindow::GameWindow()
    : MainWindow("general"_topic),
      own_files_(pm::program().storage, pm::settings(), "chess"),
      sounds_(own_files_, {{"move", tr_in("sound", "Move")},
                           {"capture", tr_in("sound", "Capture")},
                           {"check", tr_in("chess", "Check")},
                           {"illegal", tr("Illegal move")},
                           {"end", tr("Game over")}}),
      background_(own_files_, table_colour),
      pictures_(scope(), own_files_),
      play_(host_with_sounds()) {
    attach(play_);
    body().gap(0);
    pm::Row& row = add_board_row(body());
    table_ = &row.add<Table>(play_, adviser_, pictures_, background_);
    add_panel(row, play_, reviewer_, adviser_, pictures_,
              std::bind_front(&GameWindow::show_record_popup, this));
    add_status_line(body(), play_, [this] { return status_of(play_, files_, reviewer_); });
    table_->take_focus();

    table_->on_popup = std::bind_front(&GameWindow::show_popup, this);
    body().on_drop = [this](const std::string& path, pm::Point) { take_drop(path); };
    play_.on_change = [this] { follow_game(); };
    play_.opponent.on_failure = [this](const std::string& failure) { tell_engine_failure(failure); };
    files_.on_other_games = [this](const GameFiles::OtherGames& others) { ask_to_add(others); };
    on_closed = [this, close = on_closed] {
        close();
        files_.finish_at_exit();
    };
    pm::help_diagrams() = diagram_painter(pictures_.images());
    set_commands({{game_menu(), edit_menu(), move_menu(), review_menu(), view_menu(), options_menu(),
                   help_menu(tr("~Playing Chess"), "playing"_topic)},
                  board_commands()});
}

void GameWindow::start() {
    set_game_title(title_of(play_.saved_game()));
    open_remembered();
    play_.begin();
}

desk::Host GameWindow::host_with_sounds() {
    desk::Host with_sounds = host();
    with_sounds.play_sound = [this](const std::string& name) { sounds_.play(name); };
    return with_sounds;
}

void GameWindow::follow_game() {
    adviser_.follow();
    set_game_title(title_of(play_.saved_game()));
    if (play_.version() != version_at_end_) game_over_box_.close();
    const bool has_just_ended = play_.state() == PlayState::finished && game_in_play_ == play_.game_number();
    game_in_play_ = play_.saved_game().is_playing() ? std::optional(play_.game_number()) : std::nullopt;
    // A dialog that is open keeps the keyboard focus, and the status line gives the result.
    if (!has_just_ended || is_blocked()) return;
    version_at_end_ = play_.version();
    game_over_box_ = game_over_box(*this, play_, [this] { review(); });
    game_over_box_->open_beside(table_->area().moved(on_screen().x, on_screen().y));
}

void GameWindow::review() {
    pm::settings().set(record_setting, true);
    reviewer_.start();
}

void GameWindow::cancel() {
    if (table_->has_begun_move()) return table_->put_back();
    if (!files_.work_in_hand().empty()) return files_.cancel();
    if (play_.state() == PlayState::trying_again) return reviewer_.show_answer();
    if (reviewer_.is_reviewing()) return reviewer_.cancel_review();
    if (play_.opponent.is_starting()) play_.opponent.stop();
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
            play_.voice.remark(tr("Piece set: {name}", {{"name", own_files_.name(piece_set_setting)}}));
        };
    };
    work_on_file(desk::set_or_picture(choose_set, background_.choosing()), path);
}

void GameWindow::resign() {
    const auto computer = play_.saved_game().computer;
    const Side loser = computer ? other(*computer) : play_.saved_game().side_to_move();
    std::string question =
        loser == white ? tr("Does White want to resign?") : tr("Does Black want to resign?");
    if (computer) question = tr("Do you want to resign?");
    pm::confirm(
        *this, tr("Resign"), "resign"_topic, question, tr("~Resign"),
        [this, loser] {
            end_game(play_, {win_for(other(loser)), Cause::resignation});
        },
        pm::Severity::question);
}

void GameWindow::offer_draw() {
    const auto agree = [this] { end_game(play_, {Result::draw, Cause::agreement}); };
    const auto computer = play_.saved_game().computer;
    go_to(play_, play_.saved_game().present_node());
    if (!computer) {
        pm::confirm(*this, tr("Offer a Draw"), "draw"_topic, tr("Do both players agree to a draw?"),
                    tr("~Agree"), agree, pm::Severity::question);
    } else if (accepts_draw(play_.game(), *computer)) {
        agree();
    } else {
        play_.voice.remark(tr("The computer declines the draw."));
    }
}

void GameWindow::tell_engine_failure(const std::string& failure) {
    pm::confirm(
        front(), tr("Engine Failed"), "engine-failure"_topic,
        failure + "\n\n" + tr("Your game is safe. Do you want to continue with the built-in engine?"),
        tr("~Built-in"), [] { pm::settings().set(engine_setting, static_cast<int>(EngineChoice::own)); },
        pm::Severity::question);
}

}  // namespace chess
