#include "base/text.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <span>

#include "base/words.h"

namespace base {
namespace {

constexpr auto is_space = [](char sign) {
    return sign == ' ' || sign == '\t' || sign == '\r' || sign == '\n';
};

std::string take_printable(std::string_view& text, int most_characters, char32_t for_controls) {
    std::string taken;
    for (int length = 0; !text.empty() && length < most_characters; ++length) {
        const char32_t character = take_character(text);
        const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        append_character(taken, control ? for_controls : character);
    }
    return taken;
}

std::string joined(const std::vector<std::string>& items, const char* last_two) {
    std::string text = items.empty() ? "" : items.front();
    for (std::size_t place = 1; place < items.size(); ++place) {
        // Translators: A list grows by one item that is not its last.
        const char* joint = place + 1 < items.size() ? tr_later("{items}, {next}") : last_two;
        text = tr(joint, {{"items", text}, {"next", items[place]}});
    }
    return text;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &character);
    const char32_t taken = length > 0 ? static_cast<char32_t>(character) : from_windows_1252(text.front());
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return taken;
}

void append_character(std::string& text, char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += take_character(text);
    return characters;
}

std::string decode_text(std::string_view bytes, std::string_view encoding) {
    if (const std::string_view marked = encoding_of_bom(bytes); !marked.empty())
        encoding = marked == "UTF-8" ? "" : marked;
    const std::string converted = encoding.empty() ? "" : to_utf8(bytes, encoding);
    if (!encoding.empty()) bytes = converted;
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
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_space));
    text = trim(text.substr(word.size()));
    return word;
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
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

char32_t capital(char32_t letter) {
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(letter)));
}

std::string fold(std::string_view text) {
    if (std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; })) return lower(text);
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE |
                                                            UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
    // Unicode has no accent to take off these.
    constexpr std::u32string_view whole = U"æðøđħıłœŧ";
    constexpr std::u32string_view plain = U"adodhilot";
    std::string folded;
    while (!text.empty()) {
        std::array<utf8proc_int32_t, 8> letters{};
        const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(take_character(text)),
                                                   letters.data(), letters.size(), options, nullptr);
        for (const auto each : std::span(letters.data(), static_cast<std::size_t>(count))) {
            const auto letter = static_cast<char32_t>(each);
            const std::size_t place = whole.find(letter);
            append_character(folded, place < plain.size() ? plain[place] : letter);
        }
    }
    return folded;
}

std::string one_line(std::string_view bytes, int most_characters) {
    bytes = trim(bytes);
    return std::string(trim(take_printable(bytes, most_characters, U' ')));
}

std::string quoted(std::string_view text) {
    const std::string shown = take_printable(text, 40, U'?');
    // Translators: Put your language's quotation marks around it.
    return tr("'{text}'", {{"text", text.empty() ? shown : shown + "..."}});
}

std::string to_hex(std::string_view bytes) {
    std::string digits;
    for (const char byte : bytes) digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return digits;
}

std::optional<std::string> from_hex(std::string_view digits) {
    if (digits.size() % 2 != 0) return std::nullopt;
    std::string bytes;
    for (unsigned char byte = 0; !digits.empty(); digits.remove_prefix(2)) {
        if (std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr != digits.data() + 2)
            return std::nullopt;
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::string listed(const std::vector<std::string>& items) {
    return joined(items, tr_later("{items} and {next}"));
}

std::string listed_or(const std::vector<std::string>& items) {
    return joined(items, tr_later("{items} or {next}"));
}

}  // namespace base
