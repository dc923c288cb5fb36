#pragma once

#include "mined/rules/event.h"
#include "pm/platform/input.h"

// What the buttons mean on any board.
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

}  // namespace mined
