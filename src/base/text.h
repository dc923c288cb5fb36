#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/encoding.h"

namespace base {

// Text as people save it, made clean: UTF-8 with "\n" line ends and no BOM. A BOM overrules `encoding`.
// With neither, it is UTF-8, and Windows-1252 wherever the bytes are not UTF-8.
std::string decode_text(std::string_view bytes, std::string_view encoding = "");

// Takes one character off the front of non-empty text. A byte that is not UTF-8 counts as Windows-1252.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
std::u32string characters_of(std::string_view text);

// Takes one line off the front, without its end and the spaces around it.
std::string_view take_line(std::string_view& text);
// Takes one word off the front, with the spaces around it. It is "" at the end.
std::string_view take_word(std::string_view& text);

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

// ASCII letters only.
std::string lower(std::string_view text);

// The same in every locale.
char32_t capital(char32_t letter);

// For searching and sorting: lower case, without accents.
std::string fold(std::string_view text);

// A name from a file as one line of UTF-8: cut to that length, trimmed, and with spaces for control
// characters.
std::string one_line(std::string_view bytes, int most_characters);

// Input quoted in a message: in quotes, cut short, and without control characters.
std::string quoted(std::string_view text);

// "a", "a and b", "a, b and c", in the player's language; and the same with "or".
std::string listed(const std::vector<std::string>& items);
std::string listed_or(const std::vector<std::string>& items);

// Two hexadecimal digits for each byte. from_hex() gives nothing for any other text.
std::string to_hex(std::string_view bytes);
std::optional<std::string> from_hex(std::string_view digits);

// Nothing unless the whole text is a decimal number that fits.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

}  // namespace base
