#pragma once

#include <cstdint>

namespace mined {

// One thing that the player did. Keys are recorded as clicks.
struct Event {
    // The values are stored: add new ones at the end.
    enum class Kind : std::uint8_t {
        move,
        left_press,
        left_release,
        right_press,
        right_release,
        middle_press,
        middle_release,
        shift_press,   // the left button with Shift
        toggle_marks,  // question marks on or off
        undo,
        redo,
        cancel,  // the buttons come up and do nothing, as when the game is paused during a press
    };

    Kind kind = Kind::move;
    std::int32_t time_ms = 0;
    // Pixels from the board's top left; they may be off the board.
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const Event&) const = default;
    bool is_press() const {
        return kind == Kind::left_press || kind == Kind::right_press || kind == Kind::middle_press ||
               kind == Kind::shift_press;
    }
};

}  // namespace mined
