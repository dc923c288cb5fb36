#include "mined/ui/settings.h"

#include "mined/rules/levels.h"
#include "pm/core/program.h"

namespace mined::setting {

using pm::settings;

Mode mode() {
    return {settings().get(no_guess) ? FirstSquare::no_guess
                                     : static_cast<FirstSquare>(settings().get(first_square)),
            settings().get(win_needs_marks)};
}

Size remembered(const base::TextSetting& size) {
    const std::string text = settings().get(size);
    try {
        return text.empty() ? default_size : parse_custom_size(text);
    } catch (const base::Error&) {
        return default_size;
    }
}

bool shows_counters(Size size) {
    return !is_classic(size) || settings().get(classic_counters);
}

bool plain_click_clears(Size size) {
    const int choice = settings().get(click_clears);
    return choice == 0 ? shows_counters(size) : choice == 1;
}

}  // namespace mined::setting
