// The 3D pieces: turned and carved solids, ray-marched from well above. y runs up from the board.

#include <functional>
#include <numbers>

#include "pieces.h"
#include "shapes.h"

namespace art {
namespace {

// The distance to a solid's surface, or less; negative inside.
using Solid = std::function<double(Vector)>;

constexpr double elevation = 0.78;
constexpr double foot_above_bottom = 30;
constexpr double outline_width = 1.5;

double blended(double one, double two, double fillet) {
    const double overlap = std::max(fillet - std::abs(one - two), 0.0) / fillet;
    return std::min(one, two) - overlap * overlap * fillet / 4;
}

double carved(double body, double cut, double bevel = 1.2) {
    return -blended(-body, cut, bevel);
}

double ball(Vector at, Vector centre, double radius) {
    return (at + centre * -1).length() - radius;
}

// Turned about the upright axis into the first of `count` equal sectors, whose middle is the z axis.
Vector in_sector(Vector at, int count, double offset = 0) {
    const double angle = std::remainder(std::atan2(at.x, at.z) + offset, 2 * std::numbers::pi / count);
    const double radius = std::hypot(at.x, at.z);
    return {radius * std::sin(angle), at.y, radius * std::cos(angle)};
}

// The profile goes on from the top of a moulded foot, which is 22 high and 0.6 of its radius wide there.
Solid turned(double foot_radius, const std::string& profile) {
    Outline outline =
        path("M0 0 L98 0 Q100 0 100 2 L100 6 C100 9 96 10 91 10.5 C97 16 82 19 66 20 Q61 20.5 60 22");
    for (Point& point : outline) point.x *= foot_radius / 100;
    for (const Point point : path("M" + std::to_string(0.6 * foot_radius) + " 22 " + profile))
        outline.push_back(point);
    for (std::size_t at = outline.size(); at-- > 0;) outline.push_back({-outline[at].x, outline[at].y});
    return [field = Field::distance_to(outline)](Vector at) {
        return std::max(field.at(std::hypot(at.x, at.z), at.y), -at.y);
    };
}

Solid pawn_solid() {
    const Solid body = turned(29, "C11 30 8.5 42 8 54 L14 55 Q20 56 19 59 Q17 61 8 63 L0 63");
    return [body](Vector at) { return blended(body(at), ball(at, {0, 76, 0}, 15.5), 2); };
}

Solid rook_solid() {
    const Solid body = turned(34,
                              "C18 34 16.5 56 16.5 72 L20 73 Q22 75 20 77 C22 80 25.5 82 25.5 86 L26 106 "
                              "L17 106 L17 95 L0 95");
    return [body](Vector at) {
        const Vector sector = in_sector(at, 6);
        return carved(body(at), std::max(std::abs(sector.x) - 4.2, 96 - at.y));
    };
}

Solid bishop_solid() {
    const Solid body = turned(32,
                              "C12 32 8.5 52 8 68 L15 69 Q22 70 21 73 Q19 75 12 76 Q15 78 13 80 L10 82 "
                              "C17 86 19 93 17.5 100 C16 110 8 119 2.5 125 L0 125");
    return [body](Vector at) {
        const double along = 0.62 * at.x + 0.78 * (at.y - 99 - 0.45 * at.z);
        const double across = 0.78 * at.x - 0.62 * (at.y - 99 - 0.45 * at.z);
        const double slit = std::max(std::abs(across) - 2, -along);
        return blended(carved(body(at), slit), ball(at, {0, 128, 0}, 5.2), 1.5);
    };
}

constexpr const char* royal_stem =
    "C14 34 10 62 9.5 86 L17 87 Q25 88 24 91.5 Q22 94 14 95 Q18 97 16 99.5 L12 101 ";

Solid queen_solid() {
    const Solid body =
        turned(35, royal_stem + std::string("C12 112 17 122 24 134 L20 134 L14 126 Q11 136 0 138"));
    return [body](Vector at) {
        const Vector notch = in_sector(at, 8, std::numbers::pi / 8);
        const double scallop = std::max(std::hypot(notch.x, (notch.y - 134) * 0.7) - 6.8, 14.5 - notch.z);
        const double pearl = ball(in_sector(at, 8), {0, 135.5, 22.5}, 3.7);
        return std::min({carved(body(at), scallop), pearl, ball(at, {0, 143, 0}, 5.8)});
    };
}

Solid king_solid() {
    const Solid body =
        turned(36, royal_stem + std::string("C13 110 17 119 21 127 Q22 131 17 132 Q12 136 7 137 "
                                            "Q8 140 4 141 L0 141"));
    const Field cross =
        Field::distance_to(mirrored("M0 138 L5 138 L3 151 L13.5 149 L13.5 160.5 L3 158.5 L5.2 169 L0 169"));
    return [body, cross](Vector at) {
        return std::min(body(at), carved(cross.at(at.x, at.y), 3.2 - std::abs(at.z), 2.5));
    };
}

Solid knight_solid() {
    const Solid foot = turned(33, "L22 23 Q25 25 22 27 L0 28");
    const Field side = Field::distance_to(
        path("M-18 22 C-30 46 -12 60 -4 79 C-9 75 -15 75 -20 73 C-24 70 -26 64 -31 64 L-32.5 69 L-35.5 66 "
             "C-41 68 -43 73 -40 79 C-36 87 -29 95 -25 102 C-21 109 -15 113 -8 114 "
             "C16 116 29 84 24 56 C22 44 18 34 19 22"));
    const Field bulge = side.inflated();
    const Field mane =
        Field::distance_to(path("M-5 110 L-3 119 C26 120 38 84 31 54 C29 44 26 36 22 30 L10 40"));
    const Field ear = Field::distance_to(path("M-16 106 Q-18 118 -14 127 Q-5 120 -4 108"));
    return [=](Vector seen) {
        // It looks a little toward the viewer.
        const Vector at{0.96 * seen.x - 0.28 * seen.z, seen.y, std::abs(0.28 * seen.x + 0.96 * seen.z)};
        const double cheek = 2.6 * ramp(14, 4, std::hypot(at.x + 7, at.y - 90));
        const double thickness = 2.5 + bulge.at(at.x, at.y) * mix(0.5, 0.36, ramp(30, 90, at.y)) + cheek;
        double head = carved(side.at(at.x, at.y), 0.7 * (thickness - at.z), 5);
        const double locks = 0.7 * std::sin(30 * std::atan2(at.y - 70, at.x + 14));
        head = std::min(head, carved(mane.at(at.x, at.y) + 0.5 * locks, 0.8 * (3.6 + locks - at.z), 2));
        head = blended(head, carved(ear.at(at.x, at.y), 2.4 - std::abs(at.z - 5.5), 2.5), 2);
        head = carved(head, ball(at, {-18.5, 99, 10.5}, 4));
        head = std::min(head, ball(at, {-18.5, 99, 6.4}, 2.6));
        head = carved(head, ball(at, {-36, 77, 6.5}, 2.6));
        return blended(head, foot(seen), 2);
    };
}

struct Sight {
    Vector point;
    double nearest = 1e9;  // that the ray came to the solid

    bool hit() const { return nearest < 0.03; }
};

Sight march(const Solid& solid, Vector from, Vector way) {
    Sight sight;
    for (double travelled = 0; travelled < 200 && !sight.hit();) {
        sight.point = from + way * travelled;
        const double outside = std::hypot(sight.point.x, sight.point.z) - 45;
        const double distance = outside > 2 ? outside : solid(sight.point);
        sight.nearest = std::min(sight.nearest, distance);
        travelled += std::clamp(0.8 * distance, 0.03, 6.0);
    }
    return sight;
}

Vector normal_at(const Solid& solid, Vector at) {
    const auto slope = [&](Vector step) { return solid(at + step) - solid(at + step * -1); };
    return Vector{slope({0.45, 0, 0}), slope({0, 0.45, 0}), slope({0, 0, 0.45})}.unit();
}

// 1 in the open, and less in a groove.
double openness(const Solid& solid, Vector at, Vector normal) {
    double closed = 0;
    for (const double reach : {1.5, 3.0, 6.0, 10.0})
        closed += std::max(0.0, 1 - solid(at + normal * reach) / reach);
    return std::max(0.0, 1 - 0.3 * closed);
}

double sunlit(const Solid& solid, Vector at, Vector light) {
    double share = 1;
    for (int step = 2; step < 30; ++step)
        share = std::min(share, 0.5 + 2.2 * solid(at + light * step) / step);
    return ramp(0, 1, share);
}

// Ivory for White, and polished ebony for Black.
std::array<double, 2> brightness_at(const Solid& solid, Vector at, Vector eye) {
    const Vector normal = normal_at(solid, at);
    const Vector key = Vector{-0.62, 0.55, 0.62}.unit();
    const Vector back = Vector{0.95, 0.2, -0.1}.unit();
    const double open = openness(solid, at, normal);
    const double sun = mix(0.25, 1, sunlit(solid, at + normal * 0.6, key));
    const double diffuse = std::max(0.0, (normal.dot(key) + 0.2) / 1.2) * sun;
    const double rim = std::pow(std::max(0.0, normal.dot(back)), 3) * open;
    // A tall window as the lamp, so that upright surfaces shine too.
    const Vector half = (key + eye).unit();
    const double sideways = normal.x - half.x;
    const double upward = normal.y - half.y * 0.6;
    const double gleam = sun * open * std::exp(-sideways * sideways * 55 - upward * upward * 4.5);
    const double sky = open * (0.75 + 0.25 * normal.y);
    return {0.10 + 0.36 * sky + 0.48 * diffuse + 0.14 * rim + 0.16 * gleam,
            0.02 + 0.09 * sky + 0.24 * diffuse + 0.32 * rim + 0.56 * gleam};
}

}  // namespace

Pair solid_pieces(chess::Kind kind, int width) {
    constexpr Solid (*makers[])() = {pawn_solid, knight_solid, bishop_solid,
                                     rook_solid, queen_solid,  king_solid};
    const Solid solid = makers[kind]();
    const Vector eye{0, std::sin(elevation), std::cos(elevation)};
    const int fine = 2 * width;
    Pair pair{desk::Image(fine, 2 * fine), desk::Image(fine, 2 * fine)};
    for (int y = 0; y < 2 * fine; ++y) {
        for (int x = 0; x < fine; ++x) {
            const double right = 100 * (x + 0.5) / fine - 50;
            const double up = 200 - foot_above_bottom - 100 * (y + 0.5) / fine;
            const Sight sight = march(solid, Vector{right, up / eye.z, 0} + eye * 70, eye * -1);
            const double from_foot =
                std::hypot(right - 4, (up + 1) / eye.y) / (kind == chess::pawn ? 0.85 : 1);
            std::array<desk::Rgba, 2> pixels{};
            pixels.fill(grey(0, 0.42 * ramp(44, 30, from_foot)));
            // A light edge keeps a black piece apart from the one behind it.
            if (sight.nearest < outline_width) pixels = {grey(0.04, 0.92), grey(0.74, 0.95)};
            if (sight.hit()) {
                const auto brightness = brightness_at(solid, sight.point, eye);
                pixels = {grey(brightness[0], 1), grey(brightness[1], 1)};
            }
            for (const int side : {0, 1}) pair[side].at(x, y) = pixels[side];
        }
    }
    return {desk::scaled(pair[0], width, 2 * width), desk::scaled(pair[1], width, 2 * width)};
}

}  // namespace art
