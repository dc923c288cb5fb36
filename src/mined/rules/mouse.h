#pragma once

#include "mined/rules/event.h"

namespace mined {

// Turns presses and releases into clicks, as players' hands expect.
class Mouse {
public:
    enum class Click : std::uint8_t { none, uncover, mark, clear_around };

    bool operator==(const Mouse&) const = default;

    Click handle(Event::Kind kind);

    // What the next release would do, so that its squares can look pressed.
    Click pending() const;
    bool any_button_down() const { return left_ || right_ || middle_; }

private:
    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
    bool chord_ = false;
    bool left_spent_ = false;  // the right button ended a chord while the left stayed down
};

}  // namespace mined
