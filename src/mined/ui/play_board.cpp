#include "mined/ui/play_board.h"

#include "mined/play/settings.h"
#include "mined/ui/board_input.h"

namespace mined {

PlayBoard::PlayBoard(Play& play) : BoardView("board"_topic, [this] { return scene(); }), play_(play) {}

Scene PlayBoard::scene() const {
    Scene scene{&assistant_.shown_field(), play_.recording().pressed(),
                setting::shows_counters(play_.host().settings, play_.field().size()), play_.is_hidden()};
    if (cursor_shows()) scene.cursor = cursor_;
    scene.hint = assistant_.hint();
    scene.odds = assistant_.odds().get();
    return scene;
}

void PlayBoard::game_started() {
    if (!play_.field().size().contains(cursor_)) cursor_ = {};
    asked_.reset();
    cursor_rests_ = false;
    take_focus();
}

void PlayBoard::put_cursor(Square square) {
    cursor_ = square;
    cursor_on_ = true;
    cursor_rests_ = false;
    take_focus();
    surface()->follow_keys();
}

// On a guess the cursor stays out of sight, so that one Enter too many risks nothing.
void PlayBoard::follow_hint() {
    const Hint* hint = assistant_.hint();
    if (hint == nullptr || hint->kind == Hint::Kind::nothing || !play_.is_live()) return;
    put_cursor(hint->square);
    cursor_rests_ = hint->risk > 0 && hint->risk < 1 && play_.field().is_laid();
}

void PlayBoard::move_cursor(const pm::Key& key) {
    put_cursor(cursor_after(key, cursor_, play_.field().size()));
}

// A key acts only where the player can see that it will. Otherwise it just shows the cursor.
std::optional<Square> PlayBoard::square_for_key() {
    if (cursor_shows()) return cursor_;
    if (!cursor_on_ && pointer_ && square_at(*pointer_)) return square_at(*pointer_);
    put_cursor(cursor_);
    return std::nullopt;
}

void PlayBoard::uncover() {
    if (const auto square = square_for_key()) play_.uncover_by_key(*square);
}

void PlayBoard::mark() {
    if (const auto square = square_for_key()) play_.make({Move::Kind::mark, *square});
}

// A nudge of the mouse within one square does not take over from the keys.
void PlayBoard::follow_pointer(const pm::Pointer& pointer) {
    const auto square = square_at(pointer.at);
    const bool moved = square && (!pointer_ || square != square_at(*pointer_));
    if (moved || pointer.action == pm::Pointer::Action::press) cursor_on_ = false;
    pointer_ = pointer.at;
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
               !play_.has_just_ended()) {
        play_.new_game();
    }
    return true;
}

bool PlayBoard::on_pointer(const pm::Pointer& pointer) {
    using Action = pm::Pointer::Action;
    if (pointer.action == Action::wheel) return false;
    if (pointer.action == Action::leave) {
        pointer_.reset();
        return true;
    }
    if (pointer.action != Action::cancel) follow_pointer(pointer);
    if (pointer.action == Action::press) ignoring_press_ = ignoring_press_ || press_is_no_move(pointer);
    if (!ignoring_press_) play_.input(event_of(pointer));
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

std::string PlayBoard::lead_at(std::optional<pm::Point> point) {
    const auto square = point ? square_at(*point) : cursor_shows() ? std::optional(cursor_) : std::nullopt;
    return square ? lead_of(*square, "You have") : "";
}

std::optional<Square> PlayBoard::square_in_question() const {
    return asked_ && play_.is_live() && play_.field().cover(*asked_) != Cover::open ? asked_ : std::nullopt;
}

}  // namespace mined
