#include "mined/ui/input_board.h"

#include <utility>

#include "base/words.h"
#include "desk/announce.h"
#include "mined/play/settings.h"
#include "mined/play/speech.h"
#include "pm/platform/accessible.h"

namespace mined {

Event::Kind event_kind_of(const pm::Pointer& pointer) {
    using enum Event::Kind;
    using Button = pm::Pointer::Button;
    if (pointer.pressed()) return pointer.shift ? shift_press : left_press;
    if (pointer.released()) return left_release;
    if (pointer.pressed(Button::two)) return right_press;
    if (pointer.released(Button::two)) return right_release;
    if (pointer.pressed(Button::middle)) return middle_press;
    if (pointer.released(Button::middle)) return middle_release;
    return pointer.action == pm::Pointer::Action::cancel ? cancel : move;
}

// A key acts only where the player can see that it will. Otherwise it just shows the cursor.
void InputBoard::play_by_key(void (InputBoard::*move)(Square)) {
    if (cursor_shows()) return (this->*move)(cursor_);
    if (const auto square = pointed_at(); square && cursor_state_ == Cursor::off)
        return (this->*move)(*square);
    put_cursor(cursor_);
    desk::announce(tr("The cursor is at {place}. Press the key again to play there.",
                      {{"place", place_words(cursor_)}}));
}

pm::Accessible InputBoard::accessible_square(Square square) {
    pm::Accessible part = BoardView::accessible_square(square);
    part.actions = {{"click", [this, square] { uncover_at(square); }, tr("Uncover, or clear around")},
                    {"flag", [this, square] { flag_at(square); }, tr("Place or remove a flag")}};
    return part;
}

// A nudge of the mouse within one square does not take over from the keys.
void InputBoard::follow_pointer(const pm::Pointer& pointer) {
    using Action = pm::Pointer::Action;
    if (pointer.action == Action::leave) return pointer_.reset();
    if (pointer.action == Action::cancel) return;
    const auto square = square_at(pointer.at);
    if ((square && square != pointed_at()) || pointer.action == Action::press) cursor_state_ = Cursor::off;
    pointer_ = pointer.at;
}

bool InputBoard::flags_with_button_one(const pm::Pointer& pointer) {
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
