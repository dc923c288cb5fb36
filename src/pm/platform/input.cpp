#include "pm/platform/input.h"

#include <X11/XKBlib.h>

#include <cctype>

#include "pm/platform/fltk.h"

namespace pm {
namespace {

int active_layout() {
    return static_cast<int>(XkbGroupForCoreState(fl_xevent->xkey.state));
}

KeySym symbol_on(unsigned code, int layout) {
    return XkbKeycodeToKeysym(fl_display, static_cast<KeyCode>(code), layout, 0);
}

bool is_latin(int layout) {
    constexpr unsigned first_home_key = 38;
    const KeySym symbol = symbol_on(first_home_key, layout);
    return symbol >= 'a' && symbol <= 'z';
}

// The ASCII sign on the key. With no Latin layout, the letter that a US keyboard has there. Else 0.
char latin_key() {
    constexpr std::string_view from_code_24 = "qwertyuiop    asdfghjkl     zxcvbnm";
    const unsigned code = fl_xevent->xkey.keycode;
    const char us_letter = code - 24 < from_code_24.size() ? from_code_24[code - 24] : ' ';
    for (const int layout : {active_layout(), 0, 1, 2, 3}) {
        // Greek and Hebrew have signs where Q and W belong.
        if (us_letter != ' ' && !is_latin(layout)) continue;
        const KeySym symbol = symbol_on(code, layout);
        if (symbol > ' ' && symbol < 0x7F) return static_cast<char>(symbol);
    }
    return us_letter != ' ' ? us_letter : '\0';
}

int code_of(int key) {
    switch (key) {
        case ' ': return keys::space;
        case FL_Enter:
        case FL_KP_Enter: return keys::enter;
        case FL_Escape: return keys::esc;
        case FL_Tab:
        case 0xFE20: return keys::tab;  // Shift+Tab on some keyboards
        case FL_BackSpace: return keys::backspace;
        case FL_Delete: return keys::del;
        case FL_Insert: return keys::insert;
        case FL_Home: return keys::home;
        case FL_End: return keys::end;
        case FL_Page_Up: return keys::page_up;
        case FL_Page_Down: return keys::page_down;
        case FL_Left: return keys::left;
        case FL_Right: return keys::right;
        case FL_Up: return keys::up;
        case FL_Down: return keys::down;
        case FL_Pause: return keys::pause_key;
        case FL_Menu: return keys::menu_key;
        default: break;
    }
    if (key > FL_F && key <= FL_F_Last) return keys::function(key - FL_F).code;
    if (key > FL_KP + ' ' && key <= FL_KP_Last) return key - FL_KP;
    if (key >= 0xFE00 && key <= 0xFFFF) return 0;  // a modifier or a dead key
    return std::toupper(latin_key());
}

}  // namespace

Key current_key() {
    Key key{code_of(Fl::event_key()), std::string(Fl::event_text(), static_cast<size_t>(Fl::event_length()))};
    key.ctrl = Fl::event_ctrl() != 0;
    key.alt = Fl::event_alt() != 0;
    key.shift = Fl::event_shift() != 0;
    if (key.ctrl || key.alt || static_cast<unsigned char>(key.text[0]) < ' ' || key.text[0] == 0x7F)
        key.text.clear();
    // A sign or digit is named by what it types, whether or not that takes Shift.
    const bool stands_for_letter = key.code >= 'A' && key.code <= 'Z' && !is_latin(active_layout());
    if (key.text.size() == 1 && key.text != " " && std::isalpha(key.text[0]) == 0 && !stands_for_letter) {
        key.code = static_cast<unsigned char>(key.text[0]);
        key.shift = false;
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
