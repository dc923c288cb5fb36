#include "base/encoding.h"

#include <fmt/core.h>
#include <iconv.h>

#include <cerrno>
#include <memory>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"

namespace base {
namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;
enum class Direction { to_utf8, from_utf8 };

Converter open_converter(std::string_view encoding, Direction direction) {
    const std::string name(encoding);
    iconv_t opened = direction == Direction::to_utf8 ? ::iconv_open("UTF-8", name.c_str())
                                                     : ::iconv_open(name.c_str(), "UTF-8");
    Converter converter(reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, ::iconv_close);
    // iconv takes "" for the locale's encoding, and what follows a '/' for leave to drop characters.
    if (!converter || trim(name).empty() || name.find('/') != std::string::npos)
        throw Error(tr("there is no encoding called {name}", {{"name", base::quoted(encoding)}}));
    return converter;
}

// Takes from the front of `source` up to the first thing that cannot be converted.
void convert(const Converter& converter, std::string_view& source, std::string& target) {
    std::array<char, 32768> buffer;
    for (bool full = true; full;) {
        char* from = const_cast<char*>(source.data());
        char* to = buffer.data();
        std::size_t left = source.size();
        std::size_t room = buffer.size() - 16;  // The rest is for a letter that waits for its accent.
        full = ::iconv(converter.get(), &from, &left, &to, &room) == std::string::npos && errno == E2BIG;
        room += 16;
        if (!full) ::iconv(converter.get(), nullptr, nullptr, &to, &room);
        target.append(buffer.data(), to);
        source.remove_prefix(source.size() - left);
    }
}

}  // namespace

void check_encoding(std::string_view encoding) {
    open_converter(encoding, Direction::to_utf8);
}

std::string to_utf8(std::string_view bytes, std::string_view encoding) {
    const Converter converter = open_converter(encoding, Direction::to_utf8);
    const std::size_t unit = lower(encoding).starts_with("utf-16") ? 2 : 1;
    std::string text;
    while (bytes.size() >= unit) {
        convert(converter, bytes, text);
        if (bytes.size() < unit) break;
        text += "\uFFFD";
        bytes.remove_prefix(unit);
    }
    return text;
}

std::string encode_text(std::string_view text, std::string_view encoding) {
    const Converter converter = open_converter(encoding, Direction::from_utf8);
    std::string bytes;
    while (!text.empty()) {
        convert(converter, text, bytes);
        if (text.empty()) break;
        const std::string shown = one_line(text, 1);
        const char32_t lacking = take_character(text);
        const auto byte = static_cast<char>(lacking);
        if (lower(encoding) != "windows-1252" || from_windows_1252(byte) != lacking) {
            throw Error(tr("{encoding} has no character '{character}' ({code})",
                           {{"encoding", std::string(encoding)},
                            {"character", shown},
                            {"code", fmt::format("U+{:04X}", static_cast<unsigned>(lacking))}}));
        }
        bytes += byte;
    }
    return bytes;
}

std::string_view encoding_of_bom(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    return bytes.starts_with("\xEF\xBB\xBF") ? "UTF-8" : "";
}

// Five bytes have no character. They stand for the controls of the same numbers, as in Windows, so that
// encode_text() can give any bytes back.
char32_t from_windows_1252(char byte) {
    static const std::u32string characters = [] {
        std::u32string all;
        for (char32_t number = 0; number < 256; ++number) {
            const std::string text = to_utf8(std::string(1, static_cast<char>(number)), "Windows-1252");
            std::string_view rest = text;
            all += text == "\uFFFD" ? number : take_character(rest);
        }
        return all;
    }();
    return characters[static_cast<unsigned char>(byte)];
}

}  // namespace base
