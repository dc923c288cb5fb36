#include "mined/ui/game_window.h"

#include "mined/rules/levels.h"
#include "mined/ui/diagram.h"
#include "mined/ui/settings.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/dialogs/messages.h"
#include "pm/frame/frame.h"

namespace mined {
namespace {

using pm::px;

constexpr int window_gap = 6;

}  // namespace

GameWindow::GameWindow(const Opening& opening) : MainWindow("main-window"_topic) {
    pm::help_diagrams() = diagram_painter();
    add_controls();
    set_commands(command_table());
    frame().refresh_all();

    const Size last_level = setting::remembered(setting::level);
    if (opening.seed) play_.choose_seed(*opening.seed);
    if (opening.board) {
        require_fit(opening.board->size());
        play_.start(Replay{*opening.board, {}, false, Session::square_size, {}, {}});
    } else if (opening.size) {
        require_fit(*opening.size);
        pm::settings().set(setting::level, to_text(*opening.size));
        play_.start(*opening.size);
    } else if (opening.seed || !play_.session().paused()) {
        play_.start(largest_square(last_level) >= BoardView::least_square ? last_level : default_size);
    }
    fitted_size_ = play_.field().size();
    connect_parts();
    board_->take_focus();
    open_remembered(fitted_size_ == last_level);
}

void GameWindow::add_controls() {
    body().margin(window_gap).gap(window_gap);
    const auto add_field = [this](const std::string& label, desk::TopicId topic,
                                  int (Field::*count)() const) {
        pm::Row& row = body().add<pm::Row>();
        row.gap(0).add<pm::Spacer>();
        row.add<pm::Readout>(
            label, topic, [this, count] { return std::to_string((play_.field().*count)()); }, "00000");
        row.add<pm::Spacer>();
    };
    add_field("Squares to uncover", "squares-field"_topic, &Field::safe_covered);
    panel_ = &body().add<CounterPanel>([this] { return counters(); }, [this] { new_game(); });
    panel_->show_if([this] { return setting::shows_counters(play_.field().size()); });
    board_ = &body().add<PlayBoard>(play_, assistant_, [this] { new_game(); });
    board_->wanted_square = [this, asked = board_->wanted_square] {
        // Below the usual least only for a game that began on a larger screen, or at a smaller scale.
        return std::max(1, std::min(asked(), largest_square(play_.field().size())));
    };
    add_field("Score", "score-field"_topic, &Field::safe_uncovered);
}

void GameWindow::connect_parts() {
    play_.on_start = [this] { game_started(); };
    play_.on_change = [this] {
        ending_.close_box();
        assistant_.field_changed();
    };
    play_.on_end = [this](bool first_time) {
        board_->game_ended();
        ending_.game_ended(first_time);
    };
    play_.on_too_dense = [this](Square first) { offer_ordinary_board(first); };
    ending_.on_recorded = [this] { archive_.history_changed(); };
    ending_.on_show_proof = [this](const Hint& proof) { assistant_.show_proof(proof); };
    frame().on_drop = [this](const std::string& path, pm::Point) { archive_.open(path); };
    assistant_.on_hint = [this](Square square) { board_->put_cursor(square); };
    pm::settings().on_change(scope(), [self = pm::Ref(*this)](const std::string& key) {
        if (self) self->setting_changed(key);
    });
}

BoxOpener GameWindow::box_opener() {
    return [this](pm::Window& box, Square vital) {
        const pm::Rect board = to_screen(board_->board_area());
        const pm::Rect around = to_screen(board_->square_area(vital)).inset(-2 * board_->square_size());
        box.open_beside(on_screen(), {around.overlap(board), board});
    };
}

Counters GameWindow::counters() {
    const Session& session = play_.session();
    const base::Milliseconds time = session.elapsed(base::steady_ms());
    if (session.clock_runs() && panel_->is_shown() && !next_second_.running())
        next_second_.start(1001 - time % 1000);
    return Counters::of(session.game(), time, session.paused());
}

pm::Extent GameWindow::room_for_board(bool with_counters) {
    const int panel =
        (int{with_counters} - int{panel_->takes_room()}) * (panel_->natural_size().h + px(window_gap));
    const pm::Extent whole = frame().least_size();
    const pm::Extent edges = BoardView::size_for({}, 0);
    const pm::Rect room = desktop();
    return {room.w - (whole.w - body().least_size().w) - px(2 * window_gap) - edges.w,
            room.h - (whole.h - board_->least_size().h) - panel - edges.h};
}

int GameWindow::largest_square(Size size) {
    const pm::Extent room = room_for_board(setting::shows_counters(size));
    return std::min(room.w / size.width, room.h / size.height);
}

void GameWindow::require_fit(Size size) {
    if (largest_square(size) >= BoardView::least_square) return;
    const pm::Extent room = room_for_board(true);
    throw base::Error("the board " + to_text(size) + " is too large for this screen, which holds " +
                      std::to_string(room.w / BoardView::least_square) + "x" +
                      std::to_string(room.h / BoardView::least_square) + " squares");
}

void GameWindow::new_game() {
    const Size size = play_.field().size();
    // A board from a file may have no mine, or no safe square.
    play_.start(size.mines > 0 && size.mines < size.squares() ? size : setting::remembered(setting::level));
    play_.replace_saved_game();
}

void GameWindow::choose_level(Size size) {
    pm::settings().set(setting::level, to_text(size));
    fitted_size_ = {};
    play_.start(size);
    play_.replace_saved_game();
}

void GameWindow::play_from(Replay replay) {
    require_fit(replay.board.size());
    play_.start(std::move(replay));
    play_.replace_saved_game();
}

void GameWindow::game_started() {
    paused_by_minimizing_ = false;
    ending_.close_box();
    assistant_.game_started();
    board_->game_started();
    if (std::exchange(fitted_size_, play_.field().size()) != play_.field().size()) fit();
}

void GameWindow::set_paused(bool paused) {
    assistant_.set_playing(false);
    if (!play_.session().is_over()) assistant_.drop_hint();
    play_.set_paused(paused);
}

void GameWindow::on_minimized(bool minimized) {
    if (minimized && play_.is_live()) {
        paused_by_minimizing_ = true;
        set_paused(true);
    } else if (!minimized && std::exchange(paused_by_minimizing_, false)) {
        set_paused(false);
    }
}

void GameWindow::setting_changed(const std::string& key) {
    play_.settings_changed();
    if (key == setting::square_size.key || key == setting::classic_counters.key) fit();
}

void GameWindow::offer_ordinary_board(Square first) {
    assistant_.set_playing(false);
    pm::confirm(
        front(), "Too Many Mines", "dense-dialog"_topic,
        "No board without a guess turned up: " + to_text(play_.field().size()) +
            " is too dense. Play an ordinary board instead?",
        "~Play", [this, first] { play_.start_ordinary_board(first); }, false);
}

bool GameWindow::before_key(const pm::Key& key) {
    if (!assistant_.is_playing()) return false;
    assistant_.set_playing(false);
    // The key that takes over makes no move.
    return key == keys::enter || (!key.text.empty() && key != 'P');
}

}  // namespace mined
