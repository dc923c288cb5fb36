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

// For pictures. A control takes its colours from the scheme.
namespace colour {
constexpr Colour black = 0x000000;
constexpr Colour white = 0xFFFFFF;
}  // namespace colour

}  // namespace desk
