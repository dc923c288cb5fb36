#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

// Every text for a player goes through one of these functions, as a whole sentence. The text must be a
// literal, so that xgettext finds it. A comment that starts with "Translators:" just above the call goes into
// the catalogues. docs/translating.md has the rest.
namespace base {

// What goes into a named place of a text, such as {file}. It is never read as markup.
struct Filling {
    Filling(std::string_view place, std::string text) : name(place), value(std::move(text)) {}
    template <std::integral Number>
    Filling(std::string_view place, Number number) : name(place), value(std::to_string(number)) {}

    std::string_view name;
    std::string value;
};
using Fillings = std::initializer_list<Filling>;

// tr("Saved as {file}.", {{"file", name}})
std::string tr(const char* text, Fillings fillings = {});
// For a text that could mean two things: tr_in("chess piece", "Queen").
std::string tr_in(const char* context, const char* text, Fillings fillings = {});
// The place {count} is filled as well: tr_count("{count} move", "{count} moves", moves).
std::string tr_count(const char* one, const char* many, std::int64_t count, Fillings fillings = {});

// Marks a text in a constant table. Hand it to tr() where it is shown.
constexpr const char* tr_later(const char* text) {
    return text;
}

}  // namespace base

using base::tr;
using base::tr_count;
using base::tr_in;
using base::tr_later;
