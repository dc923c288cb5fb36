#pragma once

#include <string>

#include "pm/geometry.h"

namespace pm {

struct Key {
    // As in the command table: "N", "Ctrl+Shift+N", "Alt+F9", "Left", "PageUp", "Space", "Enter", "Esc",
    // "Tab", "Backspace", "Delete", "+". Caps Lock and the keyboard's script do not change it.
    std::string name;
    // What it types; empty with Ctrl or Alt.
    std::string text;

    // A mnemonic works with Alt or without.
    std::string without_alt() const { return name.starts_with("Alt+") ? name.substr(4) : name; }
    bool operator==(const char* other) const { return name == other; }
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

// The event that FLTK is handling.
Key current_key();
Pointer current_pointer(int event);
Point pointer_on_screen();

}  // namespace pm
