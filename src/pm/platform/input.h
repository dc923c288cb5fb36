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

    bool is_one_of(const desk::Shortcuts& keys) const {
        return std::count(keys.begin(), keys.end(), *this) > 0;
    }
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
Point pointer_on_screen();

}  // namespace pm
