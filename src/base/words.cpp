#include "base/words.h"

#include <libintl.h>

#include <algorithm>
#include <cstdlib>

namespace base {
namespace {

constexpr const char* text_domain = "mined-game";

// Braces that name no filling stay as they are, so no translation can make this fail.
std::string filled(std::string_view text, Fillings fillings, const Filling* count = nullptr) {
    std::string result;
    for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
        const std::size_t close = text.find('}', open);
        const std::string_view name = text.substr(open + 1, close - open - 1);
        const Filling* filling = std::ranges::find(fillings, name, &Filling::name);
        if (filling == fillings.end()) filling = name == "count" ? count : nullptr;
        const bool is_place = filling != nullptr && close != std::string_view::npos;
        result.append(text.substr(0, open)).append(is_place ? filling->value : "{");
        text.remove_prefix((is_place ? close : open) + 1);
    }
    return result.append(text);
}

}  // namespace

// gettext would give a catalogue's header for an empty text.
std::string tr(const char* text, Fillings fillings) {
    return *text == '\0' ? "" : filled(::dgettext(text_domain, text), fillings);
}

std::string tr_in(const char* context, const char* text, Fillings fillings) {
    const std::string key = std::string(context) + '\4' + text;
    const char* found = ::dgettext(text_domain, key.c_str());
    return filled(found == key.c_str() ? text : found, fillings);
}

std::string tr_count(const char* one, const char* many, std::int64_t count, Fillings fillings) {
    const Filling number("count", count);
    return filled(::dngettext(text_domain, one, many, static_cast<unsigned long>(std::abs(count))), fillings,
                  &number);
}

}  // namespace base
