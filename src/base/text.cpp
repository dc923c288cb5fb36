#include "base/text.h"

#include <algorithm>
#include <clocale>
#include <cwctype>

namespace base {
namespace {

constexpr std::string_view spaces = " \t\r\n";

char32_t from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view from_0x80 = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80U] : byte;
}

bool is_surrogate(char32_t unit) {
    return unit >= 0xD800 && unit < 0xE000;
}

std::string from_utf16(std::string_view bytes, bool high_first) {
    const auto unit_at = [&](std::size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(high_first ? first << 8 | second : second << 8 | first);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit_at(at);
        if (character >> 10 == 0x36 && at + 3 < bytes.size() && unit_at(at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
        }
        append_character(text, is_surrogate(character) ? U'\uFFFD' : character);
    }
    return text;
}

char32_t lower_character(char32_t character) {
    static const locale_t unicode = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return unicode != nullptr ? ::towlower_l(character, unicode) : std::towlower(character);
}

std::string take_printable(std::string_view& text, int most_characters, char32_t for_controls) {
    std::string taken;
    for (int length = 0; !text.empty() && length < most_characters; ++length) {
        const char32_t character = take_character(text);
        const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        append_character(taken, control ? for_controls : character);
    }
    return taken;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = lead >= 0xF8 ? 1 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC2 ? 2 : 1;
    bool valid = length > 1 && length <= text.size();
    char32_t character = lead & (0x7FU >> length);
    for (std::size_t at = 1; valid && at < length; ++at) {
        valid = (text[at] & 0xC0) == 0x80;
        character = character << 6 | (static_cast<unsigned char>(text[at]) & 0x3FU);
    }
    const char32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0x80;
    valid = valid && character >= least && character <= 0x10FFFF && !is_surrogate(character);
    text.remove_prefix(valid ? length : 1);
    return valid ? character : from_windows_1252(lead);
}

void append_character(std::string& text, char32_t character) {
    const int following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    const char32_t lead = following == 0 ? 0 : 0xFF80U >> following;
    text += static_cast<char>(lead | character >> (6 * following));
    for (int left = following - 1; left >= 0; --left)
        text += static_cast<char>(0x80 | (character >> (6 * left) & 0x3F));
}

std::string decode_text(std::string_view bytes) {
    std::string converted;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        converted = from_utf16(bytes, bytes.front() == '\xFE');
        bytes = converted;
    }
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto plain = static_cast<std::size_t>(
            std::find_if(bytes.begin(), bytes.end(),
                         [](char byte) { return byte == '\r' || (byte & 0x80) != 0; }) -
            bytes.begin());
        text += bytes.substr(0, plain);
        bytes.remove_prefix(plain);
        if (bytes.empty()) break;
        const char32_t character = take_character(bytes);
        if (character == '\r') {
            if (!bytes.starts_with('\n') && !bytes.starts_with("\r\n")) text += '\n';
        } else if (character != U'\uFEFF') {  // Joined files have a BOM in the middle too.
            append_character(text, character);
        }
    }
    if (text.ends_with('\x1A')) text.pop_back();  // DOS and OS/2 editors end a file with Ctrl+Z.
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return trim(line);
}

std::string_view take_word(std::string_view& text) {
    text = trim(text);
    const std::string_view word = text.substr(0, text.find_first_of(spaces));
    text = trim(text.substr(word.size()));
    return word;
}

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(spaces)));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string lower(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lowered;
}

std::string fold(std::string_view text) {
    // The plain letter of each character from U+00E0 to U+017F; a dot where there is none.
    constexpr std::string_view plain =
        "aaaaaaaceeeeiiiidnooooo.ouuuuy.y"
        "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
        "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    std::string folded;
    while (!text.empty()) {
        char32_t character = take_character(text);
        if (character >= 0x300 && character < 0x370) continue;  // An accent on its own.
        if (character >= 0x80) character = lower_character(character);
        if (character == U'ß') {
            folded += "ss";
        } else if (character == U'’') {
            folded += '\'';
        } else if (character >= 0xE0 && character < 0x180 && plain[character - 0xE0] != '.') {
            folded += plain[character - 0xE0];
        } else {
            append_character(folded, character);
        }
    }
    return lower(folded);
}

std::string one_line(std::string_view bytes, int most_characters) {
    bytes = trim(bytes);
    return std::string(trim(take_printable(bytes, most_characters, U' ')));
}

std::string quoted(std::string_view text) {
    const std::string shown = take_printable(text, 40, U'?');
    return "'" + shown + (text.empty() ? "'" : "...'");
}

std::string counted(long long count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace base
