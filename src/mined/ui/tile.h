#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "mined/rules/field.h"
#include "pm/platform/geometry.h"

namespace mined {

// All that decides how one square is drawn.
struct Tile {
    enum class Light : std::uint8_t { none, subject, safe, mine, reason };

    Picture picture = Picture::covered;
    std::uint8_t number = 0;
    bool pressed = false;
    bool coloured = false;  // red under an explosion, green under a right mark
    bool cursor = false;
    Light light = Light::none;
    std::int8_t percent = -1;  // the odds of a mine, if they show
    bool estimated = false;
    char letter = 0;  // by which a text names it

    auto operator<=>(const Tile&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 errs
};

void draw_tile(const Tile& tile, const pm::Rect& square);
// The same for a screen reader.
std::string tile_words(const Tile& tile);

}  // namespace mined
