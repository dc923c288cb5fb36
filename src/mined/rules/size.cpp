#include "mined/rules/size.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"

namespace mined {
namespace {

Size parse_within(std::string_view text, int least_side, int most_side, int spare) {
    const std::string lowered = base::lower(text);
    const auto parts = base::split(lowered, 'x');
    const auto part = [&](std::size_t index) {
        const auto number =
            parts.size() == 3 ? base::parse_number<int>(base::trim(parts[index])) : std::nullopt;
        if (!number)
            throw base::Error(tr("{text} is not a size such as 30x16x99 (width, height, mines)",
                                 {{"text", base::quoted(text)}}));
        return *number;
    };
    const Size size{part(0), part(1), part(2)};
    if (std::min(size.width, size.height) < least_side || std::max(size.width, size.height) > most_side) {
        throw base::Error(tr("{size}: width and height must be from {least} to {most}",
                             {{"size", to_text(size)}, {"least", least_side}, {"most", most_side}}));
    }
    if (size.mines < spare || size.mines > size.squares() - spare) {
        throw base::Error(tr("{size}: the number of mines must be from {least} to {most}",
                             {{"size", to_text(size)}, {"least", spare}, {"most", size.squares() - spare}}));
    }
    return size;
}

}  // namespace

std::string to_text(Size size) {
    return fmt::format("{}x{}x{}", size.width, size.height, size.mines);
}

Size parse_size(std::string_view text) {
    return parse_within(text, 1, max_side, 0);
}

Size parse_custom_size(std::string_view text) {
    return parse_within(text, min_custom_side, max_custom_side, 1);
}

}  // namespace mined
