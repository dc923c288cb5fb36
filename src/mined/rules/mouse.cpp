#include "mined/rules/mouse.h"

#include <utility>

namespace mined {

Mouse::Click Mouse::handle(Event::Kind kind) {
    switch (kind) {
        case Event::Kind::left_press:
        case Event::Kind::shift_press:
            left_ = true;
            left_spent_ = false;
            chord_ = right_ || kind == Event::Kind::shift_press;
            return Click::none;
        case Event::Kind::right_press:
            right_ = true;
            chord_ = left_;
            return left_ ? Click::none : Click::mark;
        case Event::Kind::left_release:
            if (!std::exchange(left_, false)) return Click::none;
            if (std::exchange(chord_, false)) return Click::clear_around;
            return left_spent_ ? Click::none : Click::uncover;
        case Event::Kind::right_release:
            if (!std::exchange(right_, false) || !std::exchange(chord_, false)) return Click::none;
            left_spent_ = true;
            return Click::clear_around;
        case Event::Kind::middle_press: middle_ = true; return Click::none;
        case Event::Kind::middle_release: middle_ = false; return Click::clear_around;
        case Event::Kind::cancel: *this = Mouse(); return Click::none;
        default: return Click::none;
    }
}

Mouse::Click Mouse::pending() const {
    if (chord_ || middle_) return Click::clear_around;
    return left_ && !left_spent_ ? Click::uncover : Click::none;
}

}  // namespace mined
