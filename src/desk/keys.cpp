#include "desk/keys.h"

#include <array>

#include "base/index.h"

namespace desk {

bool Shortcut::is_function_key() const {
    return code >= keys::first_function;
}

std::string Shortcut::name() const {
    constexpr std::array named{"Enter", "Esc",  "Tab",    "Backspace", "Delete", "Insert",
                               "Home",  "End",  "PageUp", "PageDown",  "Left",   "Right",
                               "Up",    "Down", "Pause",  "Menu",      "Alt"};
    static_assert(first_named + named.size() == keys::first_function);
    const std::string held = std::string(ctrl ? "Ctrl+" : "") + (alt ? "Alt+" : "") + (shift ? "Shift+" : "");
    if (is_function_key()) return held + "F" + std::to_string(code - keys::first_function + 1);
    if (code >= first_named) return held + base::nth(named, code - first_named);
    return code == keys::space ? held + "Space" : held + static_cast<char>(code);
}

}  // namespace desk
