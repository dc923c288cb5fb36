#include "mined/ui/play_board.h"

#include "mined/play/settings.h"

namespace mined {

PlayBoard::PlayBoard(Play& play) : InputBoard("board"_topic, [this] { return scene(); }), play_(play) {}

Scene PlayBoard::scene() const {
    Scene scene{&assistant_.shown_field(), play_.recording().pressed(),
                setting::shows_counters(play_.host().settings, play_.field().size()), play_.is_hidden()};
    scene.hint = assistant_.hint();
    scene.odds = assistant_.odds().get();
    return scene;
}

void PlayBoard::game_started() {
    if (!play_.field().size().contains(cursor_)) cursor_ = {};
    asked_.reset();
    field_changed();
    take_focus();
}

// The cursor would hide the explosion, so it is back only with the next key, Undo or game.
void PlayBoard::field_changed() {
    if (cursor_state_ != Cursor::off) cursor_state_ = play_.is_over() ? Cursor::resting : Cursor::shown;
}

// On a guess the cursor stays out of sight, so that one Enter too many risks nothing.
void PlayBoard::follow_hint() {
    const Hint* hint = assistant_.hint();
    if (hint == nullptr || hint->kind == Hint::Kind::nothing || !play_.is_live()) return;
    put_cursor(hint->square);
    if (hint->risk > 0 && hint->risk < 1 && play_.field().is_laid()) rest_cursor();
}

bool PlayBoard::flag_instead(Square square) {
    if (!play_.field().size().contains(square) || play_.field().cover(square) == Cover::open) return false;
    play_.input({Event::Kind::cancel, 0, -1, -1});
    play_.make({Move::Kind::mark, square});
    return true;
}

Event PlayBoard::event_of(const pm::Pointer& pointer) const {
    const auto in_replay = [side = square_size()](int place) {
        return place < 0 ? -1 : place * Recording::square_size / side;
    };
    return {event_kind_of(pointer), 0, in_replay(pointer.at.x - board_area().x),
            in_replay(pointer.at.y - board_area().y)};
}

// A press that resumes, takes over or starts a new game does nothing else.
bool PlayBoard::press_is_no_move(const pm::Pointer& pointer) {
    if (play_.is_hidden()) {
        play_.set_paused(false);
    } else if (assistant_.is_playing()) {
        assistant_.set_playing(false);
    } else if (!play_.is_over()) {
        return false;
    } else if (pointer.pressed(pm::Pointer::Button::two) && square_at(pointer.at) &&
               !play_.has_ended_within(1000)) {
        play_.new_game();
    }
    return true;
}

bool PlayBoard::on_pointer(const pm::Pointer& pointer) {
    using Action = pm::Pointer::Action;
    if (pointer.action == Action::wheel) return false;
    follow_pointer(pointer);
    if (pointer.action == Action::leave) return true;
    if (pointer.action == Action::press) ignoring_press_ = ignoring_press_ || press_is_no_move(pointer);
    if (!ignoring_press_ && !flags_with_button_one(pointer)) play_.input(event_of(pointer));
    ignoring_press_ = ignoring_press_ && pointer.held;
    return true;
}

desk::TopicId PlayBoard::topic_at(pm::Point point) {
    asked_ = square_at(point);
    return BoardView::topic_at(point);
}

desk::TopicId PlayBoard::topic_at_focus() {
    if (!cursor_shows()) return Control::topic_at_focus();
    asked_ = cursor_;
    return topic_of(cursor_);
}

std::optional<Square> PlayBoard::square_in_question() const {
    return asked_ && play_.is_live() && play_.field().cover(*asked_) != Cover::open ? asked_ : std::nullopt;
}

}  // namespace mined
