#include "pm/platform/input.h"

#include <X11/XKBlib.h>
#include <X11/keysym.h>
#include <xkbcommon/xkbcommon.h>

#include <array>
#include <locale>

#include "base/text.h"
#include "pm/platform/fltk.h"

namespace pm {
namespace {

int layout_of(const XKeyEvent& press) {
    return static_cast<int>(XkbGroupForCoreState(press.state));
}

// Not XkbKeycodeToKeysym(), which finds nothing in the second layout for a key that is the same in both.
KeySym symbol_on(unsigned code, int layout, unsigned modifiers = 0) {
    KeySym symbol = NoSymbol;
    unsigned used = 0;
    XkbLookupKeySym(fl_display, static_cast<KeyCode>(code), XkbBuildCoreState(modifiers, layout), &used,
                    &symbol);
    return symbol;
}

bool is_latin(int layout) {
    constexpr unsigned first_home_key = 38;
    const KeySym symbol = symbol_on(first_home_key, layout);
    return symbol >= 'a' && symbol <= 'z';
}

bool is_digit(KeySym symbol) {
    return symbol >= '0' && symbol <= '9';
}

// The ASCII sign on the key. With no Latin layout, the letter that a US keyboard has there. Else 0.
char latin_key(const XKeyEvent& press) {
    constexpr std::string_view from_code_24 = "qwertyuiop    asdfghjkl     zxcvbnm";
    const unsigned code = press.keycode;
    const char us_letter = code - 24 < from_code_24.size() ? from_code_24[code - 24] : ' ';
    for (const int layout : {layout_of(press), 0, 1, 2, 3}) {
        // Greek and Hebrew have signs where Q and W belong.
        if (us_letter != ' ' && !is_latin(layout)) continue;
        const KeySym symbol = symbol_on(code, layout);
        if (symbol > ' ' && symbol < 0x7F) return static_cast<char>(symbol);
    }
    return us_letter != ' ' ? us_letter : '\0';
}

struct NamedKey {
    keys::Named code;
    KeySym symbol;
    KeySym on_keypad = symbol;
};

constexpr KeySym back_symbol = 0x1008FF26;
constexpr NamedKey named_keys[] = {{keys::space, XK_space},
                                   {keys::enter, XK_Return, XK_KP_Enter},
                                   {keys::esc, XK_Escape},
                                   {keys::tab, XK_Tab},
                                   {keys::backspace, XK_BackSpace},
                                   {keys::del, XK_Delete, XK_KP_Delete},
                                   {keys::insert, XK_Insert, XK_KP_Insert},
                                   {keys::home, XK_Home, XK_KP_Home},
                                   {keys::end, XK_End, XK_KP_End},
                                   {keys::page_up, XK_Page_Up, XK_KP_Page_Up},
                                   {keys::page_down, XK_Page_Down, XK_KP_Page_Down},
                                   {keys::left, XK_Left, XK_KP_Left},
                                   {keys::right, XK_Right, XK_KP_Right},
                                   {keys::up, XK_Up, XK_KP_Up},
                                   {keys::down, XK_Down, XK_KP_Down},
                                   {keys::pause_key, XK_Pause},
                                   {keys::menu_key, XK_Menu},
                                   {keys::back, back_symbol}};

int code_of(const XKeyEvent& press) {
    constexpr unsigned num_lock = Mod2Mask;
    const KeySym symbol = symbol_on(press.keycode, layout_of(press), press.state & num_lock);
    for (const NamedKey& key : named_keys) {
        if (symbol == key.symbol || symbol == key.on_keypad) return key.code;
    }
    if (symbol >= XK_F1 && symbol <= XK_F35) return keys::function(static_cast<int>(symbol - XK_F1) + 1).code;
    if (symbol >= XK_KP_Multiply && symbol <= XK_KP_9) return static_cast<int>(symbol - XK_KP_Space);
    if (symbol >= 0xFE00 && symbol <= 0xFFFF) return 0;  // a modifier or a dead key
    // In the Turkish locale the capital of i is not I.
    return std::toupper(latin_key(press), std::locale::classic());
}

// A Russian mnemonic also works while the player's Latin layout is in use.
void add_letters(Key& key, const XKeyEvent& press) {
    for (const int layout : {layout_of(press), 0, 1, 2, 3}) {
        const bool in_use = layout == layout_of(press);
        const char32_t letter =
            xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol_on(press.keycode, layout)));
        if (letter < 0x80 || (!in_use && is_latin(layout))) continue;
        key.letters += base::capital(letter);
        if (in_use) key.prefers_letters = true;
    }
}

}  // namespace

bool is_alt(const XKeyEvent& event) {
    const KeySym symbol = symbol_on(event.keycode, layout_of(event));
    return symbol == XK_Alt_L || symbol == XK_Alt_R;
}

std::string plain_text_of(XKeyEvent press) {
    // The text that XLookupString() gives lacks the letters that the locale's encoding lacks.
    KeySym symbol = NoSymbol;
    XLookupString(&press, nullptr, 0, &symbol, nullptr);
    std::string text;
    if (const char32_t letter = xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol)))
        base::append_character(text, letter);
    return text;
}

Key key_of(const XKeyEvent& press, const std::string& text) {
    Key key{code_of(press), text};
    key.ctrl = (press.state & ControlMask) != 0;
    key.alt = (press.state & Mod1Mask) != 0;
    key.shift = (press.state & ShiftMask) != 0;
    if (key.ctrl || key.alt || static_cast<unsigned char>(key.text[0]) < ' ' || key.text[0] == 0x7F)
        key.text.clear();
    // A sign or digit is named by what it types, whether or not that takes Shift.
    const int layout = layout_of(press);
    add_letters(key, press);
    const bool stands_for_letter = key.code >= 'A' && key.code <= 'Z' && !is_latin(layout);
    const bool types_sign =
        key.text.size() == 1 && key.text != " " && !std::isalpha(key.text[0], std::locale::classic());
    if (types_sign && !stands_for_letter) {
        key.code = static_cast<unsigned char>(key.text[0]);
        key.shift = false;
    }
    // French and Czech keyboards have their digits above other signs.
    const KeySym above = symbol_on(press.keycode, layout, ShiftMask);
    if (is_digit(above) && !is_digit(symbol_on(press.keycode, layout))) {
        key.other_name = key;
        key.code = static_cast<int>(above);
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
