#include "mined/formats/typed_text.h"

#include <bitset>
#include <utility>

#include "base/text.h"

namespace mined {

constexpr std::u32string_view gaps = U" \t,;|\"\u00A0";

std::string squares_in(std::string_view line) {
    std::string squares;
    std::size_t groups = 0;
    bool after_gap = true;
    for (std::string_view rest = line; !rest.empty();) {
        const char32_t sign = base::take_character(rest);
        const bool gap = gaps.find(sign) != std::u32string_view::npos;
        if (std::exchange(after_gap, gap) && !gap) ++groups;
        if (sign == U'…') {
            squares += "...";
        } else if (!gap) {
            base::append_character(squares, sign);
        }
    }
    // Longer groups may be rows that have lost their line ends, so they are not joined.
    return groups <= 1 || groups == squares.size() ? squares : std::string(line);
}

std::string size_in(std::string_view line) {
    std::string size;
    while (!line.empty()) {
        const char32_t sign = base::take_character(line);
        const bool gap = gaps.find(sign) != std::u32string_view::npos;
        base::append_character(size, gap ? U' ' : sign == U'×' ? U'x' : sign);
    }
    return std::string(base::trim(size));
}

bool is_remark(std::string_view line) {
    std::bitset<26> letters;
    for (const char sign : base::lower(line)) {
        if (sign >= 'a' && sign <= 'z') letters.set(static_cast<std::size_t>(sign - 'a'));
    }
    return letters.count() >= 4 || line.starts_with("```");
}

}  // namespace mined
