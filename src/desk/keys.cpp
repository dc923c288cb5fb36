#include "desk/keys.h"

#include <algorithm>
#include <array>

#include "base/index.h"
#include "base/words.h"

namespace desk {

int Shortcut::step_across() const {
    return step(keys::left, keys::right);
}

int Shortcut::step_down() const {
    return step(keys::up, keys::down);
}

bool Shortcut::is_function_key() const {
    return code >= keys::first_function;
}

bool Shortcut::may_repeat() const {
    const Shortcuts stepping{
        keys::left, keys::right,     keys::up, keys::down, keys::page_up, keys::page_down, keys::tab,
        keys::del,  keys::backspace, '<',      '>'};
    return std::ranges::count(stepping, bare()) > 0 || std::ranges::count(keys::undo, *this) > 0 ||
           std::ranges::count(keys::redo, *this) > 0;
}

std::string Shortcut::name() const {
    const std::array named{tr_in("key", "Enter"),     tr_in("key", "Esc"),    tr_in("key", "Tab"),
                           tr_in("key", "Backspace"), tr_in("key", "Delete"), tr_in("key", "Insert"),
                           tr_in("key", "Home"),      tr_in("key", "End"),    tr_in("key", "PageUp"),
                           tr_in("key", "PageDown"),  tr_in("key", "Left"),   tr_in("key", "Right"),
                           tr_in("key", "Up"),        tr_in("key", "Down"),   tr_in("key", "Pause"),
                           tr_in("key", "Menu"),      tr_in("key", "Back"),   tr_in("key", "Alt")};
    static_assert(first_named + std::tuple_size_v<decltype(named)> == keys::first_function);
    const std::string held = (ctrl ? tr_in("key", "Ctrl+") : "") + (alt ? tr_in("key", "Alt+") : "") +
                             (shift ? tr_in("key", "Shift+") : "");
    if (is_function_key()) return held + "F" + std::to_string(code - keys::first_function + 1);
    if (code >= first_named) return held + base::nth(named, code - first_named);
    return code == keys::space ? held + tr_in("key", "Space") : held + static_cast<char>(code);
}

}  // namespace desk
