#include "shapes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/text.h"

namespace art {
namespace {

constexpr double samples_per_unit = 3;
constexpr int columns = 301;
constexpr int rows = 601;
constexpr Point corner{-50, -10};

// De Casteljau's construction, for a curve of any degree.
Point point_on_curve(Outline controls, double along) {
    for (; controls.size() > 1; controls.pop_back()) {
        for (std::size_t at = 0; at + 1 < controls.size(); ++at)
            controls[at] = {mix(controls[at].x, controls[at + 1].x, along),
                            mix(controls[at].y, controls[at + 1].y, along)};
    }
    return controls.front();
}

double squared_distance(Point point, Point from, Point to) {
    const Point edge{to.x - from.x, to.y - from.y};
    const Point offset{point.x - from.x, point.y - from.y};
    const double along = std::clamp(
        (offset.x * edge.x + offset.y * edge.y) / (edge.x * edge.x + edge.y * edge.y + 1e-12), 0.0, 1.0);
    const Point gap{offset.x - along * edge.x, offset.y - along * edge.y};
    return gap.x * gap.x + gap.y * gap.y;
}

}  // namespace

Outline path(std::string_view text) {
    Outline outline;
    const auto words = base::split(text, ' ');
    for (std::size_t at = 0; at < words.size();) {
        const char command = words[at].front();
        Outline controls;
        if (!outline.empty()) controls.push_back(outline.back());
        for (int left = command == 'C' ? 3 : command == 'Q' ? 2 : 1; left > 0; --left, at += 2) {
            const std::string_view x = words[at].substr(words[at].front() == command ? 1 : 0);
            controls.push_back({std::stod(std::string(x)), std::stod(std::string(words[at + 1]))});
        }
        const int steps = controls.size() > 2 ? 24 : 1;
        for (int step = 1; step <= steps; ++step)
            outline.push_back(point_on_curve(controls, 1.0 * step / steps));
    }
    return outline;
}

Outline mirrored(std::string_view text) {
    Outline outline = path(text);
    for (std::size_t at = outline.size(); at-- > 0;) outline.push_back({-outline[at].x, outline[at].y});
    return outline;
}

Outline circle(double x, double y, double radius) {
    Outline outline;
    for (int step = 0; step < 96; ++step) {
        const double angle = step * std::numbers::pi / 48;
        outline.push_back({x + radius * std::cos(angle), y + radius * std::sin(angle)});
    }
    return outline;
}

Field Field::distance_to(const Outline& outline) {
    return measure(outline, true);
}

Field Field::distance_along(const Outline& line) {
    return measure(line, false);
}

Field Field::measure(const Outline& outline, bool closed) {
    Field field;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Point point{corner.x + column / samples_per_unit, corner.y + row / samples_per_unit};
            double nearest = 1e9;
            bool inside = false;
            for (std::size_t at = closed ? 0 : 1; at < outline.size(); ++at) {
                const Point from = at == 0 ? outline.back() : outline[at - 1];
                const Point to = outline[at];
                nearest = std::min(nearest, squared_distance(point, from, to));
                if ((from.y > point.y) != (to.y > point.y) &&
                    point.x < mix(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
                    inside = !inside;
            }
            field.samples_.push_back(static_cast<float>(std::sqrt(nearest) * (closed && inside ? -1 : 1)));
        }
    }
    return field;
}

// The square of the height obeys Poisson's equation, which over-relaxation solves.
Field Field::inflated() const {
    constexpr auto pressure = static_cast<float>(4 / (samples_per_unit * samples_per_unit));
    std::vector<int> inside;
    for (int at = columns; at < (rows - 1) * columns; ++at) {
        // A little wider than the shape, so that the steps of the grid fall outside it.
        if (samples_[at] < 1) inside.push_back(at);
    }
    Field cushion;
    std::vector<float>& value = cushion.samples_;
    value.resize(samples_.size());
    for (int sweep = 0; sweep < 500; ++sweep) {
        for (const int at : inside) {
            const float around = value[at - 1] + value[at + 1] + value[at - columns] + value[at + columns];
            value[at] += 1.94F * ((around + pressure) / 4 - value[at]);
        }
    }
    for (float& each : value) each = std::sqrt(std::max(each, 0.0F));
    return cushion;
}

double Field::at(double x, double y) const {
    const double across = std::clamp((x - corner.x) * samples_per_unit, 0.0, columns - 1.001);
    const double down = std::clamp((y - corner.y) * samples_per_unit, 0.0, rows - 1.001);
    const int column = static_cast<int>(across);
    const int row = static_cast<int>(down);
    const float* sample = &samples_[row * columns + column];
    return mix(mix(sample[0], sample[1], across - column),
               mix(sample[columns], sample[columns + 1], across - column), down - row);
}

double ramp(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

double mix(double one, double two, double share_of_two) {
    return one + (two - one) * share_of_two;
}

}  // namespace art
