#include "desk/line_break.h"

#include <linebreak.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace desk {
namespace {

constexpr char32_t first_east_asian = 0x2E80;

// In bytes. The word has no spaces.
std::size_t unbroken_length(std::string_view word) {
    [[maybe_unused]] static const bool is_ready = (init_linebreak(), true);
    // Chinese has a break every few characters, so a paragraph need not be read to its end.
    std::array<char, 120> breaks{};
    const std::size_t length = std::min(word.size(), breaks.size());
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(word.data()), length, "zh", breaks.data());
    char32_t before = 0;
    for (std::string_view rest = word; word.size() - rest.size() < length;) {
        const std::size_t place = word.size() - rest.size();
        const char32_t after = base::take_character(rest);
        if (place > 0 && breaks[place - 1] == LINEBREAK_ALLOWBREAK &&
            std::max(before, after) >= first_east_asian)
            return place;
        before = after;
    }
    return word.size();
}

}  // namespace

std::string_view take_unbroken(std::string_view& text) {
    std::string_view rest = text;
    const std::size_t length = unbroken_length(base::take_word(rest));
    text = base::trim(text);
    const std::string_view unbroken = text.substr(0, length);
    text = base::trim(text.substr(length));
    return unbroken;
}

std::string_view first_line_of(std::string_view text, const std::function<bool(std::string_view)>& fits) {
    std::string_view line;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view part = take_unbroken(rest);
        const std::string_view longer(text.data(), part.data() + part.size());
        if (!fits(longer)) break;
        line = longer;
    }
    return line;
}

}  // namespace desk
