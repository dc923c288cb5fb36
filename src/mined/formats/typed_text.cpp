#include "mined/formats/typed_text.h"

#include <algorithm>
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

std::string board_row_among_words(std::string_view line) {
    std::string longest;
    std::string row;
    const std::string spaced = size_in(line);
    for (std::string_view rest = spaced; !rest.empty();) {
        const std::string word = squares_in(base::take_word(rest));
        if (word.find_first_not_of("*.") == std::string::npos) {
            row += word;
            continue;
        }
        if (row.size() > longest.size()) longest = row;
        row.clear();
    }
    return row.size() > longest.size() ? row : longest;
}

std::string_view odd_part(std::string_view row, std::string_view signs) {
    for (std::string_view rest = row; !rest.empty();) {
        const std::string_view from_here = rest;
        const bool gap = gaps.find(base::take_character(rest)) != std::u32string_view::npos;
        const std::string_view sign = from_here.substr(0, from_here.size() - rest.size());
        if (!gap && signs.find(sign) == std::string_view::npos) return from_here;
    }
    return row.substr(std::min(row.size(), row.find_first_not_of(signs)));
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
