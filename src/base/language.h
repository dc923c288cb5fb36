#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The player's language and locale. The program's own locale stays "C" for numbers and dates, so whatever
// is parsed, stored or printed for other programs is the same everywhere.
namespace base {

// What the desktop asks for, as "de_AT.UTF-8" or "de:ru": LANGUAGE, or else LC_ALL, LC_MESSAGES or LANG.
std::string desktop_languages();
// Makes tr() use the first of these languages that we ship, or English. Call it before any thread starts.
void use_language(std::string_view wanted = desktop_languages());
// The language in use, as "en", "de" or "zh_CN".
const std::string& language();
// The path of a game's help book in that language, or in English if it has none.
std::string book_file(const std::string& game);

// For windows only: as the player's locale writes them. `seconds` count from 1970.
std::string shown_date(std::int64_t seconds);
std::string shown_date_and_time(std::int64_t seconds);
// "2.50" or "2,50", rounded to that many places.
std::string shown_decimal(double number, int places);
// The same for a number that is text already, with a point: shown_decimal(seconds_text(time)).
std::string shown_decimal(std::string number);

}  // namespace base
