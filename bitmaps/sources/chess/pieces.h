#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "chess/rules/types.h"
#include "desk/image/image.h"

namespace art {

// White's picture and Black's. They are grey, and the game gives them the player's colours.
using Pair = std::array<desk::Image, 2>;

// `width` is that of a square. Flat pieces are as high, and solid ones twice as high.
Pair flat_pieces(chess::Kind kind, int width, double line_width);
Pair solid_pieces(chess::Kind kind, int width);

// x is to the right, y up and z toward the viewer.
struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    Vector operator+(Vector more) const { return {x + more.x, y + more.y, z + more.z}; }
    Vector operator*(double times) const { return {x * times, y * times, z * times}; }
    double dot(Vector with) const { return x * with.x + y * with.y + z * with.z; }
    double length() const { return std::sqrt(dot(*this)); }
    Vector unit() const { return *this * (1 / length()); }
};

inline desk::Rgba grey(double brightness, double opacity) {
    const auto byte = [](double share) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
    };
    return {byte(brightness), byte(brightness), byte(brightness), byte(opacity)};
}

}  // namespace art
