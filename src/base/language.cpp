#include "base/language.h"

#include <fmt/core.h>
#include <langinfo.h>
#include <libintl.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <ctime>

#include "base/clock.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace base {
namespace {

std::string language_in_use = "en";

std::string first_variable(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (const char* value = std::getenv(name); value != nullptr && *value != '\0') return value;
    }
    return "";
}

std::string first_shipped(std::string_view wanted) {
    for (const std::string_view locale : split(wanted, ':')) {
        for (const char* ends : {".@", "_.@"}) {
            std::string name(locale.substr(0, locale.find_first_of(ends)));
            if (name == "en" || (!name.empty() && is_folder(shipped_file("locale/" + name)))) return name;
        }
    }
    return "en";
}

// "C" where the player's locale is not installed.
locale_t players_locale() {
    static locale_t wanted = ::newlocale(LC_TIME_MASK | LC_NUMERIC_MASK, "", nullptr);
    static locale_t locale = wanted != nullptr ? wanted : ::newlocale(LC_ALL_MASK, "C", nullptr);
    return locale;
}

// The "C" locale would write 12/25/26, which much of the world misreads.
bool locale_has_dates() {
    return std::string_view(::nl_langinfo_l(D_FMT, players_locale())) != "%m/%d/%y";
}

std::string written_by_locale(std::int64_t seconds, const char* format) {
    const std::time_t time = seconds;
    std::tm parts{};
    ::localtime_r(&time, &parts);
    std::array<char, 120> text{};
    return {text.data(), ::strftime_l(text.data(), text.size(), format, &parts, players_locale())};
}

}  // namespace

std::string desktop_languages() {
    const std::string locale = first_variable({"LC_ALL", "LC_MESSAGES", "LANG"});
    const std::string preferred = first_variable({"LANGUAGE"});
    // Scripts set LC_ALL=C to get English from every program.
    return locale == "C" || locale == "POSIX" || preferred.empty() ? locale : preferred;
}

void use_language(std::string_view wanted) {
    language_in_use = first_shipped(wanted);
    if (language_in_use == "en") {
        std::setlocale(LC_MESSAGES, "C");
        return;
    }
    // LANGUAGE is gettext's way to choose a language.
    ::setenv("LANGUAGE", language_in_use.c_str(), 1);
    const char* locale = std::setlocale(LC_MESSAGES, "");
    // gettext ignores it in the locale "C", and on Debian 13 in "C.UTF-8" too, but no other may be installed.
    // With ZZ, the code for an unknown country, we get C.UTF-8 under a name that gettext accepts.
    if (locale == nullptr || split(locale, '.').front() == "C") std::setlocale(LC_MESSAGES, "C_ZZ.UTF-8");
    ::bindtextdomain(::textdomain("mined-game"), shipped_file("locale").c_str());
    for (const char* domain : {"mined-game", "libc"}) ::bind_textdomain_codeset(domain, "UTF-8");
}

const std::string& language() {
    return language_in_use;
}

std::string book_file(const std::string& game) {
    const std::string translated = shipped_file("locale/" + language() + "/help/" + game + ".xml");
    return exists(translated) ? translated : shipped_file("help/" + game + ".xml");
}

std::string shown_date(std::int64_t seconds) {
    return locale_has_dates() ? written_by_locale(seconds, "%x") : local_date(seconds);
}

std::string shown_date_and_time(std::int64_t seconds) {
    const bool twelve_hours = std::string_view(::nl_langinfo_l(T_FMT, players_locale())) == "%r";
    return shown_date(seconds) + written_by_locale(seconds, twelve_hours ? " %I:%M %p" : " %H:%M");
}

std::string shown_decimal(double number, int places) {
    return shown_decimal(fmt::format("{:.{}f}", number, places));
}

std::string shown_decimal(std::string number) {
    if (const std::size_t point = number.find('.'); point != std::string::npos)
        number.replace(point, 1, ::nl_langinfo_l(RADIXCHAR, players_locale()));
    return number;
}

}  // namespace base
