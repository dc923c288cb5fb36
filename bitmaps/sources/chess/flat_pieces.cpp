// The 2D pieces: outlined parts, each lit as a low cushion. y runs down from the top of the square.

#include "pieces.h"
#include "shapes.h"

namespace art {
namespace {

struct Drawing {
    std::vector<Outline> parts;  // from back to front
    std::vector<Outline> lines;
};

Outline plinth(int radius) {
    const std::string edge = std::to_string(radius);
    const std::string inner = std::to_string(radius - 6);
    return mirrored("M0 80 L" + inner + " 80 Q" + edge + " 80 " + edge + " 86 L" + edge + " 90 L0 90");
}

Drawing drawing_of(chess::Kind kind) {
    switch (kind) {
        case chess::pawn:
            return {{mirrored("M0 48 L7 48 C7 62 12 72 20 81 L0 81"), plinth(25), circle(0, 32, 12.5),
                     mirrored("M0 43 L11 43 Q16 43 16 47 Q16 51 11 51 L0 51")},
                    {}};
        case chess::knight:
            return {{path("M0 17 C26 13 37 46 29 81 L5 81"),
                     path("M-22 81 C-23 66 -7 62 -4 46 C-8 50 -13 51 -17 53 C-21 56 -22 62 -27 61 "
                          "C-33 60 -38 56 -36 50 C-34 44 -27 36 -24 29 C-22 24 -18 21 -15 19 L-15 8 "
                          "Q-8 10 -4 17 C17 19 25 48 20 81"),
                     plinth(31)},
                    {circle(-15.5, 30.5, 1.3), path("M-31 50 L-30.4 49"), path("M-28 60 L-25 55"),
                     path("M-4 46 Q0 42 0 36")}};
        case chess::bishop:
            return {{mirrored("M0 64 L9 64 C9 73 14 77 22 81 L0 81"), plinth(29),
                     mirrored("M0 18 C9 24 20 35 20 46 C20 54 15 59 11 62 L0 62"), circle(0, 14, 5.5),
                     mirrored("M0 60 L13 60 Q18 60 18 64 Q18 68 13 68 L0 68")},
                    {path("M0 35 L0 51"), path("M-7 42 L7 42")}};
        case chess::rook:
            return {{mirrored("M0 36 L16 36 L19 73 L0 73"),
                     mirrored("M0 15 L6 15 L6 24 L14 24 L14 15 L26 15 L26 32 L17 40 L0 40"),
                     mirrored("M0 71 L20 71 Q24 73 24 81 L0 81"), plinth(30)},
                    {path("M-25 32 L25 32")}};
        case chess::queen:
            return {
                {mirrored("M0 17 L7.5 49 L19 21 L20 52 L36 31 L25 64 Q22 72 25 81 L0 81"), circle(0, 14, 5.2),
                 circle(19, 18, 5.2), circle(-19, 18, 5.2), circle(36, 28, 5.2), circle(-36, 28, 5.2),
                 mirrored("M0 62 Q14 62 25 64 Q28 68 24 72 Q12 70 0 70"), plinth(31)},
                {}};
        default:
            return {{mirrored("M0 5 L3.6 5 L3.6 11.5 L10.5 11.5 L10.5 18.5 L3.6 18.5 L3.6 32 L0 32"),
                     mirrored("M0 27 C8 27 11 34 9 41 C7 48 3 54 0 62"),
                     path("M0 64 L0 56 C4 38 18 30 29 35 C42 42 36 56 24 66"),
                     path("M0 64 L0 56 C-4 38 -18 30 -29 35 C-42 42 -36 56 -24 66"),
                     mirrored("M0 68 L23 68 L25 81 L0 81"),
                     mirrored("M0 62 Q14 62 25 64 Q28 68 24 72 Q12 70 0 70"), plinth(31)},
                    {}};
    }
}

struct Part {
    Field distance;
    Field height;
};

double lit(const Part& part, Point at, chess::Side side) {
    const auto height = [&](double right, double up) { return part.height.at(at.x + right, at.y - up); };
    const Vector normal =
        Vector{height(-0.5, 0) - height(0.5, 0), height(0, -0.5) - height(0, 0.5), 1.5}.unit();
    const Vector light = Vector{-0.55, 0.55, 0.65}.unit();
    const double diffuse = std::max(0.0, normal.dot(light));
    const double gloss = std::max(0.0, normal.dot((light + Vector{0, 0, 1}).unit()));
    if (side == chess::white) return 0.50 + 0.42 * diffuse + 0.12 * std::pow(gloss, 30);
    return 0.10 + 0.20 * diffuse + 0.26 * std::pow(gloss, 30);
}

desk::Rgba flat_pixel(const std::vector<Part>& parts, const std::vector<Field>& lines, Point at,
                      chess::Side side, double line_width) {
    // Black's inner lines are light, and finer because light lines look wider.
    const double ink = side == chess::white ? 0.04 : 0.66;
    const double inner_half = line_width * (side == chess::white ? 0.42 : 0.30);
    double brightness = 0;
    double edge = 1e9;
    double shadow_edge = 1e9;
    for (const Part& part : parts) {
        const double distance = part.distance.at(at.x, at.y);
        if (distance < 0) brightness = lit(part, at, side);
        // For Black only a border between two parts is drawn, not a part's outer edge.
        if (std::abs(distance) < inner_half && (side == chess::white || edge < 0.5)) brightness = ink;
        edge = std::min(edge, distance);
        shadow_edge = std::min(shadow_edge, part.distance.at(at.x - 1.4, at.y - 1.6));
    }
    for (const Field& line : lines) {
        if (line.at(at.x, at.y) < inner_half * 1.25) brightness = ink;
    }
    const auto near_outside = [&] {
        for (int step = 0; step < 24; ++step) {
            const Point probe{at.x + 0.35 * line_width * std::cos(step * 0.2618),
                              at.y + 0.35 * line_width * std::sin(step * 0.2618)};
            if (std::all_of(parts.begin(), parts.end(),
                            [&](const Part& part) { return part.distance.at(probe.x, probe.y) > 0.1; }))
                return true;
        }
        return false;
    };
    if (edge > 0.65 * line_width) return grey(0, 0.3 * ramp(4, -0.5, shadow_edge));
    return grey(edge > 0 || (edge > -line_width && near_outside()) ? 0.03 : brightness, 1);
}

}  // namespace

Pair flat_pieces(chess::Kind kind, int width, double line_width) {
    const Drawing drawing = drawing_of(kind);
    std::vector<Part> parts;
    for (const Outline& outline : drawing.parts) {
        const Field distance = Field::distance_to(outline);
        parts.push_back({distance, distance.inflated()});
    }
    std::vector<Field> lines;
    lines.reserve(drawing.lines.size());
    for (const Outline& line : drawing.lines) lines.push_back(Field::distance_along(line));

    const int fine = std::max(4 * width, 512);
    Pair pair;
    for (const chess::Side side : {chess::white, chess::black}) {
        desk::Image image(fine, fine);
        for (int y = 0; y < fine; ++y) {
            for (int x = 0; x < fine; ++x) {
                const Point at{100 * (x + 0.5) / fine - 50, 100 * (y + 0.5) / fine - 1.5};
                image.at(x, y) = flat_pixel(parts, lines, at, side, line_width);
            }
        }
        pair[side] = desk::scaled(image, width, width);
    }
    return pair;
}

}  // namespace art
