#pragma once

#include <string_view>

#include "desk/image/image.h"

// Smooth shapes at any size, which neither X nor FLTK 1.3 can draw.
namespace klondike {

// A path in a box 100 high, written with SVG's M, L and C. It is filled, or drawn with a round pen.
struct Glyph {
    std::string_view path;
    float width = 100;
    float pen = 0;
};

desk::Image render(const Glyph& glyph, int height, desk::Rgba ink);

// The colour, as far as it covers a pixel at that distance from its edge.
desk::Rgba covering_at(desk::Rgba colour, float distance);

}  // namespace klondike
