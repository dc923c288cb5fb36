#pragma once

#include <array>

#include "desk/scheme.h"

namespace mined {

struct TileColours {
    using Colour = desk::Colour;

    Colour covered;
    Colour ground;  // of an uncovered square
    Colour grid;
    Colour ink;
    std::array<Colour, 8> numbers;
    Colour exploded;
    Colour right_mark;
    Colour cursor;
    Colour inside_cursor;

    // The lights of a hint.
    Colour subject;
    Colour subject_edge;
    Colour safe;
    Colour mine;
    Colour reason;
    Colour reason_edge;

    // The odds. They differ in lightness as well as in hue, so that they read without colour.
    Colour no_risk;
    Colour least_risk;
    Colour most_risk;

    constexpr Colour shade_of(int percent) const {
        return percent == 0 ? no_risk : desk::blend(most_risk, least_risk, static_cast<float>(percent) / 100);
    }
};

constexpr TileColours light_tiles{
    .covered = 0xCCCCCC,
    .ground = 0xDEDEDA,
    .grid = 0x989898,
    .ink = 0x000000,
    .numbers = {0x0000F0, 0x007800, 0xE00000, 0x000078, 0x800000, 0x007878, 0x000000, 0x686868},
    .exploded = 0xF00000,
    .right_mark = 0x48D048,
    .cursor = 0x0000A0,
    .inside_cursor = 0xFFFFFF,
    .subject = 0xFFEC50,
    .subject_edge = 0x000000,
    .safe = 0x90F090,
    .mine = 0xFF9080,
    .reason = 0xC0ECFF,
    .reason_edge = 0x0060C0,
    .no_risk = 0xB8F8B8,
    .least_risk = 0xECE0B8,
    .most_risk = 0xA01818,
};

constexpr TileColours dark_tiles{
    .covered = 0x46494C,
    .ground = 0x202224,
    .grid = 0x3C3E40,
    .ink = 0xF0F0EC,
    .numbers = {0x88B8FF, 0x78D078, 0xFF9890, 0xC4A8FF, 0xE8B060, 0x60D0D0, 0xF0F0EC, 0xB4B4B4},
    .exploded = 0xA02020,
    .right_mark = 0x286030,
    .cursor = 0xE890E8,
    .inside_cursor = 0x000000,
    .subject = 0x484014,
    .subject_edge = 0xE8D860,
    .safe = 0x1C4824,
    .mine = 0x682424,
    .reason = 0x1C3C5C,
    .reason_edge = 0x70B4E8,
    .no_risk = 0x287034,
    .least_risk = 0x38362C,
    .most_risk = 0xB02828,
};

constexpr TileColours black_tiles{
    .covered = 0x383838,
    .ground = 0x000000,
    .grid = 0x606060,
    .ink = 0xFFFFFF,
    .numbers = {0x90C8FF, 0x60FF60, 0xFFA8A8, 0xD8B8FF, 0xFFC040, 0x40FFFF, 0xFFFFFF, 0xC8C8C8},
    .exploded = 0xA00000,
    .right_mark = 0x005000,
    .cursor = 0xFF70FF,
    .inside_cursor = 0x000000,
    .subject = 0x342C00,
    .subject_edge = 0xFFEC50,
    .safe = 0x003400,
    .mine = 0x600000,
    .reason = 0x002850,
    .reason_edge = 0x60C0FF,
    .no_risk = 0x006000,
    .least_risk = 0x181810,
    .most_risk = 0xB00000,
};

constexpr const TileColours& tiles_for(desk::Tone tone) {
    if (tone == desk::Tone::black) return black_tiles;
    return tone == desk::Tone::dark ? dark_tiles : light_tiles;
}

}  // namespace mined
