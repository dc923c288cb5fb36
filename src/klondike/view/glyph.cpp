#include "klondike/view/glyph.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <utility>
#include <vector>

#include "base/text.h"

namespace klondike {
namespace {

using Spot = std::complex<float>;

struct Segment {
    Spot from;
    Spot to;
};

std::vector<Segment> flatten(std::string_view path, float zoom) {
    constexpr int pieces = 8;
    const std::vector<std::string_view> words = base::split(path, ' ');
    auto word = words.begin();
    const auto number = [&] {
        return static_cast<float>(base::parse_number<int>(*word++).value_or(0)) * zoom;
    };
    const auto spot = [&] { return Spot{number(), number()}; };

    std::vector<Segment> segments;
    Spot pen;
    const auto line_to = [&](Spot to) { segments.push_back({std::exchange(pen, to), to}); };
    while (word != words.end()) {
        const std::string_view order = *word++;
        if (order == "M") pen = spot();
        if (order == "L") line_to(spot());
        if (order != "C") continue;
        const Spot start = pen;
        const Spot first = spot();
        const Spot second = spot();
        const Spot end = spot();
        for (int piece = 1; piece <= pieces; ++piece) {
            const float along = static_cast<float>(piece) / pieces;
            const float rest = 1 - along;
            line_to(rest * rest * (rest * start + 3 * along * first) +
                    along * along * (3 * rest * second + along * end));
        }
    }
    return segments;
}

float dot(Spot one, Spot other) {
    return one.real() * other.real() + one.imag() * other.imag();
}

float distance_to(const std::vector<Segment>& segments, Spot spot) {
    float least = 1e9F;
    for (const auto& [from, to] : segments) {
        const Spot way = to - from;
        const Spot gap = spot - from - std::clamp(dot(spot - from, way) / dot(way, way), 0.0F, 1.0F) * way;
        least = std::min(least, dot(gap, gap));
    }
    return std::sqrt(least);
}

bool is_inside(const std::vector<Segment>& segments, Spot spot) {
    bool inside = false;
    for (const auto& [from, to] : segments) {
        if ((from.imag() > spot.imag()) == (to.imag() > spot.imag())) continue;
        const float along = (spot.imag() - from.imag()) / (to.imag() - from.imag());
        if (from.real() + along * (to.real() - from.real()) > spot.real()) inside = !inside;
    }
    return inside;
}

}  // namespace

desk::Image render(const Glyph& glyph, int height, desk::Rgba ink) {
    const float zoom = static_cast<float>(height) / 100;
    const std::vector<Segment> segments = flatten(glyph.path, zoom);
    desk::Image image(static_cast<int>(std::ceil(glyph.width * zoom)), height);
    const float spare = (static_cast<float>(image.width()) - glyph.width * zoom) / 2;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Spot middle(static_cast<float>(x) + 0.5F - spare, static_cast<float>(y) + 0.5F);
            const float distance = distance_to(segments, middle);
            const bool filled = glyph.pen == 0 && is_inside(segments, middle);
            image.at(x, y) = covering_at(ink, filled ? -distance : distance - glyph.pen * zoom / 2);
        }
    }
    return image;
}

desk::Rgba covering_at(desk::Rgba colour, float distance) {
    if (distance <= -0.5F) return colour;
    colour.alpha =
        static_cast<std::uint8_t>(static_cast<float>(colour.alpha) * std::max(0.5F - distance, 0.0F));
    return colour;
}

}  // namespace klondike
