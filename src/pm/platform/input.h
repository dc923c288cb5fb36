#pragma once

#include <algorithm>
#include <string>

#include "desk/keys.h"
#include "pm/platform/geometry.h"

namespace pm {

struct Key : desk::Shortcut {
    // What it types; empty with Ctrl or Alt.
    std::string text{};
    bool repeats = false;  // it is being held down
    // Where a digit shares its key with a sign and needs Shift, the key counts as the digit. This is the
    // sign.
    desk::Shortcut other_name{};
    // The capitals beyond ASCII that are on this key, such as a German or a Russian one.
    std::u32string letters{};
    bool prefers_letters = false;  // the layout in use has one of them

    // What it may stand for, the likeliest first. A mnemonic works with Alt or without.
    std::u32string mnemonics() const {
        if (ctrl || shift) return U"";
        const std::u32string sign(bare().plain_sign() != 0 ? 1 : 0, static_cast<char32_t>(code));
        return prefers_letters ? letters + sign : sign + letters;
    }

    bool is_one_of(const desk::Shortcuts& keys) const { return std::ranges::count(keys, *this) > 0; }
    // For where Shift only extends the selection.
    Shortcut without_shift() const { return ctrl || alt ? Shortcut(*this) : bare(); }
};

struct Pointer {
    // `cancel` ends a press without a release, as when a dialog opens meanwhile.
    enum class Action { press, release, move, leave, wheel, cancel };
    // After the desktop's left-handed setting: `one` selects, `two` opens popups.
    enum class Button { none, one, middle, two };

    Action action = Action::move;
    Button button = Button::none;
    Point at{};  // in the window
    Point on_screen{};
    bool shift = false;
    bool ctrl = false;
    bool held = false;   // whether any button is down now
    bool twice = false;  // the second press of a double click
    int wheel = 0;       // notches toward the player

    bool pressed(Button which = Button::one) const { return action == Action::press && button == which; }
    bool released(Button which = Button::one) const { return action == Action::release && button == which; }
    bool dragged() const { return action == Action::move && held; }
};

// The key whose command is running.
Key current_key();
// Whether the player's last input was a key, and not the mouse.
bool last_input_was_key();
Point pointer_on_screen();

}  // namespace pm
