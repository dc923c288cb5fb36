#pragma once

#include <string>
#include <vector>

namespace desk {

// A key, with the modifiers that are held. Caps Lock and the keyboard's script do not change it.
struct Shortcut {
    // Below `first_named`, a key is its ASCII sign, digit or capital.
    static constexpr int first_named = 0x100;

    constexpr Shortcut() = default;
    constexpr Shortcut(int key) : code(key) {}
    constexpr bool operator==(const Shortcut&) const = default;

    constexpr Shortcut bare() const { return {code}; }
    // The sign, digit or capital, if it is one of those with no modifier; else 0.
    constexpr char plain_sign() const {
        return *this == bare() && code > ' ' && code < first_named ? static_cast<char>(code) : '\0';
    }
    // -1 if it is `back`, 1 if it is `forward`, and else 0.
    constexpr int step(Shortcut back, Shortcut forward) const {
        return int{*this == forward} - int{*this == back};
    }
    // The same for Left and Right, and for Up and Down.
    int step_across() const;
    int step_down() const;
    bool is_function_key() const;
    // Whether it acts again and again while it is held down: the keys that move, erase, undo and redo.
    bool may_repeat() const;
    // As menus show it: "Ctrl+Shift+N".
    std::string name() const;

    int code = 0;
    bool ctrl = false;
    bool alt = false;
    bool shift = false;
};

// The keys of a command: keys::none, one key, or several in braces. A menu shows the first.
struct Shortcuts : std::vector<Shortcut> {
    Shortcuts() = default;
    Shortcuts(std::initializer_list<Shortcut> several) : vector(several) {}
    Shortcuts(Shortcut key) : vector{key} {}
    Shortcuts(int code) : vector{Shortcut(code)} {}
};

}  // namespace desk

namespace keys {

using desk::Shortcut;
using desk::Shortcuts;

// In the order of their names in keys.cpp.
enum Named {
    space = ' ',
    enter = Shortcut::first_named,
    esc,
    tab,
    backspace,
    del,
    insert,
    home,
    end,
    page_up,
    page_down,
    left,
    right,
    up,
    down,
    pause_key,
    menu_key,
    back,       // the button on the side of a mouse, or the key of that name
    alt_alone,  // pressed and let go
    first_function,
};

constexpr Shortcut function(int number) {
    return first_function + number - 1;
}
constexpr Shortcut ctrl(Shortcut key) {
    key.ctrl = true;
    return key;
}
constexpr Shortcut alt(Shortcut key) {
    key.alt = true;
    return key;
}
constexpr Shortcut shift(Shortcut key) {
    key.shift = true;
    return key;
}

inline const Shortcuts none;
// The commands that several games have. Those with Backspace and Insert are OS/2's own.
inline const Shortcuts new_game{ctrl('N'), function(2)};
inline const Shortcuts pause{'P', pause_key};
inline const Shortcuts undo{ctrl('Z'), alt(backspace)};
inline const Shortcuts redo{ctrl('Y'), ctrl(shift('Z'))};
inline const Shortcuts open{ctrl('O')};
inline const Shortcuts save{ctrl('S')};
inline const Shortcuts print{ctrl('P')};
inline const Shortcuts copy{ctrl('C'), ctrl(insert)};
inline const Shortcuts paste{ctrl('V'), shift(insert)};
inline const Shortcuts popup{shift(function(10)), menu_key};

}  // namespace keys
