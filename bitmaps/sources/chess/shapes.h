#pragma once

#include <string_view>
#include <vector>

// Plane shapes as distance fields. One unit is a hundredth of a square's width.
namespace art {

struct Point {
    double x = 0;
    double y = 0;
};
using Outline = std::vector<Point>;

// From an SVG path with the commands M, L, Q and C.
Outline path(std::string_view text);
// The path is the right half of a shape that is symmetrical about x = 0.
Outline mirrored(std::string_view text);
Outline circle(double x, double y, double radius);

// Values over x from -50 to 50 and y from -10 to 190, which change smoothly between the samples.
class Field {
public:
    // The distance to the outline, negative inside.
    static Field distance_to(const Outline& outline);
    // The distance to an open line.
    static Field distance_along(const Outline& line);
    // The height of a cushion blown up inside the shape: a disc becomes a hemisphere.
    Field inflated() const;

    double at(double x, double y) const;

private:
    static Field measure(const Outline& outline, bool closed);

    std::vector<float> samples_;
};

// 0 at `from`, 1 at `to`, and eased between them.
double ramp(double from, double to, double value);
double mix(double one, double two, double share_of_two);

}  // namespace art
