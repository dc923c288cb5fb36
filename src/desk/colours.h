#pragma once

#include <cstdint>

namespace desk {

// 0xRRGGBB.
using Colour = std::uint32_t;

// `weight` of the first, from 0 to 1, and the rest of the second.
constexpr Colour blend(Colour first, Colour second, float weight) {
    Colour mixed = 0;
    for (const int shift : {0, 8, 16}) {
        const auto channel = [shift](Colour colour) { return static_cast<float>(colour >> shift & 0xFF); };
        mixed |= static_cast<Colour>(channel(first) * weight + channel(second) * (1 - weight)) << shift;
    }
    return mixed;
}

namespace colour {
constexpr Colour black = 0x000000;
constexpr Colour white = 0xFFFFFF;
constexpr Colour face = 0xCCCCCC;
constexpr Colour shadow = 0x808080;
constexpr Colour label = 0x000080;
constexpr Colour chosen = 0x555555;
constexpr Colour title = 0x0000A0;
constexpr Colour active_frame = 0xFFFF9C;
constexpr Colour track = 0xB8B8B8;
constexpr Colour link = 0x007C7C;
constexpr Colour hit = 0xFFF070;
}  // namespace colour

}  // namespace desk
