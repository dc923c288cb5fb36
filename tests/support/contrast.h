#pragma once

#include <algorithm>
#include <cmath>

#include "desk/colours.h"

namespace test {

// The contrast ratio of WCAG 2, from 1 to 21.
inline double contrast(desk::Colour first, desk::Colour second) {
    const auto luminance = [](desk::Colour colour) {
        const auto linear = [colour](int shift) {
            const double value = (colour >> shift & 0xFF) / 255.0;
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05;
    };
    return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
}

}  // namespace test
