#include "pm/input.h"

#include <FL/Fl.H>

#include <cctype>

#include "pm/x11/x11.h"

namespace pm {
namespace {

std::string bare_name(int key) {
    switch (key) {
        case ' ': return "Space";
        case FL_Enter:
        case FL_KP_Enter: return "Enter";
        case FL_Escape: return "Esc";
        case FL_Tab:
        case 0xFE20: return "Tab";  // Shift+Tab on some keyboards
        case FL_BackSpace: return "Backspace";
        case FL_Delete: return "Delete";
        case FL_Insert: return "Insert";
        case FL_Home: return "Home";
        case FL_End: return "End";
        case FL_Page_Up: return "PageUp";
        case FL_Page_Down: return "PageDown";
        case FL_Left: return "Left";
        case FL_Right: return "Right";
        case FL_Up: return "Up";
        case FL_Down: return "Down";
        case FL_Pause: return "Pause";
        case FL_Menu: return "Menu";
        default: break;
    }
    if (key > FL_F && key <= FL_F_Last) return "F" + std::to_string(key - FL_F);
    if (key > FL_KP + ' ' && key <= FL_KP_Last) return {static_cast<char>(key - FL_KP)};
    if (key >= 0xFE00 && key <= 0xFFFF) return "";  // a modifier or a dead key
    const char latin = x11::latin_key();
    return latin == 0 ? "" : std::string{static_cast<char>(std::toupper(latin))};
}

}  // namespace

Key current_key() {
    const bool ctrl = Fl::event_ctrl() != 0;
    const bool alt = Fl::event_alt() != 0;
    Key key{bare_name(Fl::event_key()),
            std::string(Fl::event_text(), static_cast<size_t>(Fl::event_length()))};
    if (ctrl || alt || static_cast<unsigned char>(key.text[0]) < ' ' || key.text[0] == 0x7F) key.text.clear();
    bool shift = Fl::event_shift() != 0;
    // A sign or digit is named by what it types, whether or not that takes Shift.
    const bool stands_for_letter =
        key.name.size() == 1 && std::isalpha(key.name[0]) != 0 && !x11::layout_is_latin();
    if (key.text.size() == 1 && key.text != " " && std::isalpha(key.text[0]) == 0 && !stands_for_letter) {
        key.name = key.text;
        shift = false;
    }
    if (!key.name.empty()) {
        key.name =
            std::string(ctrl ? "Ctrl+" : "") + (alt ? "Alt+" : "") + (shift ? "Shift+" : "") + key.name;
    }
    return key;
}

Pointer current_pointer(int event) {
    using Action = Pointer::Action;
    Pointer pointer;
    pointer.action = event == FL_PUSH         ? Action::press
                     : event == FL_RELEASE    ? Action::release
                     : event == FL_LEAVE      ? Action::leave
                     : event == FL_MOUSEWHEEL ? Action::wheel
                                              : Action::move;
    if ((event == FL_PUSH || event == FL_RELEASE) && Fl::event_button() <= FL_RIGHT_MOUSE) {
        pointer.button = static_cast<Pointer::Button>(Fl::event_button());
    }
    pointer.at = {Fl::event_x(), Fl::event_y()};
    pointer.on_screen = {Fl::event_x_root(), Fl::event_y_root()};
    pointer.shift = Fl::event_shift() != 0;
    pointer.ctrl = Fl::event_ctrl() != 0;
    pointer.held = Fl::event_state(FL_BUTTON1 | FL_BUTTON2 | FL_BUTTON3) != 0;
    pointer.twice = event == FL_PUSH && Fl::event_clicks() % 2 == 1;
    pointer.wheel = event == FL_MOUSEWHEEL ? Fl::event_dy() : 0;
    return pointer;
}

Point pointer_on_screen() {
    Point point;
    Fl::get_mouse(point.x, point.y);
    return point;
}

}  // namespace pm
