#pragma once

#include <array>
#include <string>
#include <string_view>

// Between bytes and UTF-8, by iconv. An encoding is any name that `iconv -l` lists, in any letter case.
namespace base {

// For a list of choices.
inline constexpr std::array common_encodings{"UTF-8",        "Windows-1250", "Windows-1251", "Windows-1252",
                                             "Windows-1253", "Windows-1254", "Windows-1257", "ISO-8859-2",
                                             "KOI8-R",       "CP437",        "CP850",        "CP866",
                                             "GBK",          "Big5",         "CP932",        "CP949"};

// Throws an Error that names an unknown encoding. So do the two conversions.
void check_encoding(std::string_view encoding);

// Bytes that mean nothing in that encoding become U+FFFD. decode_text() also cleans the text.
std::string to_utf8(std::string_view bytes, std::string_view encoding);

// Adds no BOM, and leaves the line ends. Throws an Error that names a character which the encoding lacks.
std::string encode_text(std::string_view text, std::string_view encoding);

// "UTF-8", "UTF-16LE" or "UTF-16BE" if the bytes start with that BOM, else "".
std::string_view encoding_of_bom(std::string_view bytes);

char32_t from_windows_1252(char byte);

}  // namespace base
