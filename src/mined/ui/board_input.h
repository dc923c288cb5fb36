#pragma once

#include "mined/rules/event.h"
#include "mined/rules/size.h"
#include "pm/platform/input.h"

// What the buttons and the arrow keys mean on any board.
namespace mined {

inline Event::Kind event_kind_of(const pm::Pointer& pointer) {
    using enum Event::Kind;
    using Button = pm::Pointer::Button;
    return pointer.pressed()                               ? (pointer.shift ? shift_press : left_press)
           : pointer.released()                            ? left_release
           : pointer.pressed(Button::two)                  ? right_press
           : pointer.released(Button::two)                 ? right_release
           : pointer.pressed(Button::middle)               ? middle_press
           : pointer.released(Button::middle)              ? middle_release
           : pointer.action == pm::Pointer::Action::cancel ? cancel
                                                           : move;
}

inline Square cursor_after(const pm::Key& key, Square cursor, Size size) {
    const Square last{size.width - 1, size.height - 1};
    if (key == keys::home || key == keys::end) return key == keys::home ? Square{} : last;
    return {std::clamp(cursor.x + int{key == keys::right} - int{key == keys::left}, 0, last.x),
            std::clamp(cursor.y + int{key == keys::down} - int{key == keys::up}, 0, last.y)};
}

}  // namespace mined
