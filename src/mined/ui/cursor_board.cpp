#include "mined/ui/cursor_board.h"

#include <algorithm>
#include <utility>

#include "base/words.h"
#include "desk/announce.h"
#include "mined/play/settings.h"
#include "mined/play/speech.h"
#include "pm/platform/accessible.h"

namespace mined {

void CursorBoard::move_cursor(const pm::Key& key) {
    const Square last{board_size().width - 1, board_size().height - 1};
    if (key == keys::home || key == keys::end) return put_cursor(key == keys::home ? Square{} : last);
    put_cursor({std::clamp(cursor_.x + int{key == keys::right} - int{key == keys::left}, 0, last.x),
                std::clamp(cursor_.y + int{key == keys::down} - int{key == keys::up}, 0, last.y)});
}

void CursorBoard::put_cursor(Square square) {
    cursor_ = square;
    cursor_on_ = true;
    cursor_rests_ = false;
    take_focus();
    surface()->follow_keys();
}

std::optional<Square> CursorBoard::square_for_key() {
    if (cursor_shows()) return cursor_;
    if (!cursor_on_ && pointed_at()) return pointed_at();
    put_cursor(cursor_);
    desk::announce(tr("The cursor is at {place}. Press the key again to play there.",
                      {{"place", place_words(cursor_)}}));
    return std::nullopt;
}

Square CursorBoard::current_square() const {
    const Square square = cursor_on_ ? cursor_ : pointed_at().value_or(cursor_);
    return board_size().contains(square) ? square : Square{};
}

void CursorBoard::go_to_next_number() {
    const Scene scene = shown_scene();
    const Square from = current_square();
    const auto number =
        next_open_number(scene.field != nullptr ? scene.field->position() : *scene.position, from);
    if (!number) return desk::announce(tr("No number touches a covered square without a flag."));
    if (number == from) desk::announce(tr("This is the only number left."));
    put_cursor(*number);
}

void CursorBoard::read_neighbours() const {
    desk::announce(
        neighbours_words(board_size(), current_square(), std::bind_front(&CursorBoard::words_for, this)));
}

void CursorBoard::read_row() const {
    desk::announce(
        row_words(current_square().y, board_size().width, std::bind_front(&CursorBoard::words_for, this)));
}

pm::Accessible CursorBoard::accessible() {
    pm::Accessible board = BoardView::accessible();
    if (board.parts > 0) board.focused_part = static_cast<int>(board_size().index(current_square()));
    return board;
}

pm::Accessible CursorBoard::accessible_square(Square square) {
    pm::Accessible part = BoardView::accessible_square(square);
    part.actions = {{"click", [this, square] { uncover_at(square); }, tr("Uncover, or clear around")},
                    {"flag", [this, square] { flag_at(square); }, tr("Place or remove a flag")}};
    part.focus = [this, square] { put_cursor(square); };
    return part;
}

// A nudge of the mouse within one square does not take over from the keys.
void CursorBoard::follow_pointer(const pm::Pointer& pointer) {
    using Action = pm::Pointer::Action;
    if (pointer.action == Action::leave) return pointer_.reset();
    if (pointer.action == Action::cancel) return;
    const auto square = square_at(pointer.at);
    if ((square && square != pointed_at()) || pointer.action == Action::press) cursor_on_ = false;
    pointer_ = pointer.at;
}

bool CursorBoard::flags_with_button_one(const pm::Pointer& pointer) {
    if (pointer.action != pm::Pointer::Action::move || pointed_at() != pressed_) long_press_.stop();
    if (pointer.pressed() && pointed_at()) {
        pressed_ = *pointed_at();
        press_has_flagged_ = pointer.ctrl;
        if (pointer.ctrl) {
            flag_instead(pressed_);
        } else if (pm::settings().get(setting::long_press_flags)) {
            long_press_.start(400);
        }
    }
    return std::exchange(press_has_flagged_, press_has_flagged_ && pointer.held);
}

}  // namespace mined
