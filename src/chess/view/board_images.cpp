#include "chess/view/board_images.h"

#include <algorithm>
#include <cmath>

namespace chess {
namespace {

using desk::Rgba;

double share(double value) {
    return std::clamp(value, 0.0, 1.0);
}

std::uint8_t channel(double value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0.0, 255.0) + 0.499);
}

Rgba mixed(Rgba one, Rgba two, double of_two) {
    if (of_two <= 0 || of_two >= 1) return of_two <= 0 ? one : two;
    const auto mix = [of_two](int from, int to) { return channel(from + (to - from) * of_two); };
    return {mix(one.red, two.red), mix(one.green, two.green), mix(one.blue, two.blue), 255};
}

Rgba translucent(Rgba colour, double opacity) {
    colour.alpha = channel(255 * opacity);
    return colour;
}

// The brightness of wood whose fibres wander a little as they run along, where 1024 is the plain colour.
// The pattern repeats after two squares each way, so that it is worked out only once.
constexpr int steps_along = 64;
constexpr int steps_across = 256;
using Grain = std::array<std::array<std::int16_t, steps_across>, steps_along>;

Grain grain_pattern() {
    // Nearly a sine with a period of 1, at a fraction of the cost.
    const auto wave = [](double turns) {
        const double phase = 2 * (turns + 1 - static_cast<int>(turns + 1)) - 1;
        return 4 * phase * (1 - std::abs(phase));
    };
    Grain grain{};
    for (int row = 0; row < steps_along; ++row) {
        for (int column = 0; column < steps_across; ++column) {
            const double along = 2.0 * row / steps_along;
            const double across = 2.0 * column / steps_across;
            const double fibre = across + 0.04 * wave(0.5 * along + 1.5 * across);
            const double waves = wave(3 * fibre) + wave(7.5 * fibre) + wave(12.5 * fibre + 0.5 * along);
            grain[row][column] = static_cast<std::int16_t>(1024.5 + 16 * waves);
        }
    }
    return grain;
}

Rgba grained(const Grain& grain, Rgba wood, double along, double across) {
    const auto place = [](double squares, unsigned steps) {
        return static_cast<unsigned>((squares + 2) * steps / 2) % steps;
    };
    const int light = grain[place(along, steps_along)][place(across, steps_across)];
    const auto lit = [light](int value) {
        return static_cast<std::uint8_t>(std::min(255, value * light >> 10));
    };
    return {lit(wood.red), lit(wood.green), lit(wood.blue), 255};
}

// What one pixel covers of the board along one direction. Exact shares of it give smooth edges. Few pixels
// lie on an edge, so the others are answered without a division.
struct Stretch {
    double from;
    double to;

    double inside(double least, double most) const {
        if (from >= least && to <= most) return 1;
        if (to <= least || from >= most) return 0;
        return (std::min(to, most) - std::max(from, least)) / (to - from);
    }
    // For a stretch that is at least partly on the squares.
    double on_odd_squares() const {
        const int last = static_cast<int>(to);
        const double on_last = inside(last, last + 1);
        return last % 2 == 1 ? on_last : 1 - on_last;
    }
};

// Calls `colour_at(across, away, row)` for each pixel of the box.
template <typename Colour>
desk::Image paint_box(const Projection& projection, const Box& box, const Colour& colour_at) {
    desk::Image image(box.w, box.h);
    for (int y = 0; y < box.h; ++y) {
        const double top = box.y + y;
        const Stretch away{projection.to_board({0, top + 1}).y, projection.to_board({0, top}).y};
        const Spot start = projection.to_board({1.0 * box.x, top + 0.5});
        const double step = 1 / projection.unit_at(start.y);
        for (int x = 0; x < box.w; ++x)
            image.at(x, y) = colour_at(Stretch{start.x + x * step, start.x + (x + 1) * step}, away, top);
    }
    return image;
}

Rgba mark_colour(Mark mark, Spot from_middle, double pixel) {
    const double radius = std::sqrt(from_middle.x * from_middle.x + from_middle.y * from_middle.y);
    const double outward = std::max(std::abs(from_middle.x), std::abs(from_middle.y));
    const double inward = std::min(std::abs(from_middle.x), std::abs(from_middle.y));
    const auto beyond = [pixel](double value, double limit) { return share((value - limit) / pixel + 0.5); };
    const Rgba green = desk::opaque(0x146A30);
    switch (mark) {
        case Mark::last_move: return translucent(desk::opaque(0xF4E040), 0.42 + 0.4 * beyond(outward, 0.465));
        case Mark::check: return translucent(desk::opaque(0xE81010), share((0.68 - radius) * 2.8));
        case Mark::hint: return translucent(desk::opaque(0x1060F0), 0.25 + 0.7 * beyond(outward, 0.41));
        case Mark::chosen: return translucent(green, 0.4 + 0.5 * beyond(outward, 0.45));
        case Mark::step: return translucent(green, 0.72 * (1 - beyond(radius, 0.14)));
        case Mark::capture: return translucent(green, 0.8 * beyond(outward + inward, 0.68));
        case Mark::landing:
            return translucent(mixed(desk::opaque(0xB8F0A0), green, beyond(outward, 0.44)), 0.9);
        case Mark::cursor: break;
    }
    // White corners with a black edge show on any square.
    const double core = beyond(outward, 0.42) * (1 - beyond(outward, 0.475)) * beyond(inward, 0.21);
    return translucent(mixed(desk::opaque(0), desk::opaque(0xFFFFFF), core),
                       beyond(outward, 0.39) * beyond(inward, 0.18));
}

}  // namespace

desk::Image board_image(const Projection& projection, Rgba light, Rgba dark) {
    constexpr double rim = Projection::rim;
    static const Grain grain = grain_pattern();
    const Rgba ink = desk::opaque(0);
    const Rgba wood = mixed(dark, ink, 0.52);
    const Rgba lit_edge = mixed(wood, light, 0.4);
    const Rgba dark_edge = mixed(wood, ink, 0.55);
    const double unit = projection.unit();
    const double line = std::max(1.0, std::round(unit / 32)) / unit;
    const Spot near_left = projection.to_screen({-rim, -rim});
    const Spot near_right = projection.to_screen({8 + rim, -rim});
    const double front = projection.view() == View::solid ? Projection::thickness * unit : 0;
    const double left_edge = projection.to_board(near_left).x;

    // The board's front face, and its soft shadow on the table.
    const auto beneath = [&](Stretch across, Stretch away, double row) {
        const double x = projection.to_screen({across.from, (away.from + away.to) / 2}).x;
        const double below = (row - near_left.y - front) / unit;
        const bool at_front = row + 1 > near_left.y;
        const double past_right = at_front ? (x - near_right.x) / unit : across.from - 8 - rim;
        const double past_left = at_front ? (near_left.x - x) / unit : left_edge - across.to;
        const double shade = share(1 - past_right / 0.2) * share(1 - below / 0.2) *
                             share(0.1 - past_left / 0.15) * share((8 + rim - away.to) / 0.3);
        const double face = Stretch{x, x + 1}.inside(near_left.x, near_right.x) *
                            Stretch{row, row + 1}.inside(near_left.y - 1, near_left.y + front) * share(front);
        const Rgba side = mixed(wood, dark_edge, 0.9 + 2 * below);
        return desk::over(translucent(side, face), translucent(ink, 0.45 * shade * shade));
    };
    const auto squares = [&](Stretch across, Stretch away) {
        const double odd_file = across.on_odd_squares();
        const double odd_rank = away.on_odd_squares();
        const double lightness = odd_file + odd_rank - 2 * odd_file * odd_rank;
        const Rgba colour = mixed(dark, light, lightness);
        if (front == 0) return colour;
        // Each square is cut from another part of the wood.
        const double cut = 0.37 * static_cast<int>(across.from) + 0.61 * static_cast<int>(away.from);
        return lightness < 0.5 ? grained(grain, colour, across.from, away.from + cut)
                               : grained(grain, colour, away.from, across.from + cut);
    };
    const auto frame = [&, near_wood = mixed(wood, light, 0.04)](Stretch across, Stretch away) {
        if (front == 0) return wood;
        const bool at_side = std::abs(across.from - 4) > std::abs(away.from - 4);
        return at_side ? grained(grain, wood, away.from, across.from)
                       : grained(grain, near_wood, across.from, away.from);
    };
    return paint_box(projection, projection.board_box(), [&](Stretch across, Stretch away, double row) {
        const auto within = [&](double margin) {
            return across.inside(-margin, 8 + margin) * away.inside(-margin, 8 + margin);
        };
        const double on_squares = within(0);
        if (on_squares >= 1) return squares(across, away);
        const double on_board = within(rim);
        if (on_board <= 0) return beneath(across, away, row);

        const bool faces_light = front > 0 || away.from > across.from;
        Rgba colour = mixed(faces_light ? lit_edge : dark_edge, frame(across, away), within(rim - line));
        colour = mixed(colour, dark_edge, within(line));
        if (on_squares > 0) colour = mixed(colour, squares(across, away), on_squares);
        return on_board >= 1 ? colour : desk::over(translucent(colour, on_board), beneath(across, away, row));
    });
}

desk::Image mark_image(const Projection& projection, Square square, Mark mark) {
    const Spot middle = projection.middle_of(square);
    return paint_box(projection, projection.square_box(square), [&](Stretch across, Stretch away, double) {
        const Spot at{(across.from + across.to) / 2 - middle.x, (away.from + away.to) / 2 - middle.y};
        const Rgba colour = mark_colour(mark, at, away.to - away.from);
        return translucent(colour, colour.alpha / 255.0 * across.inside(middle.x - 0.5, middle.x + 0.5) *
                                       away.inside(middle.y - 0.5, middle.y + 0.5));
    });
}

desk::Image arrow_image(const Projection& projection, Square from, Square to) {
    // In squares.
    constexpr double tail_gap = 0.25;
    constexpr double head_length = 0.42;
    constexpr double half_shaft = 0.08;
    const Spot tail = projection.middle_of(from);
    const Spot way{projection.middle_of(to).x - tail.x, projection.middle_of(to).y - tail.y};
    const double length = std::hypot(way.x, way.y);
    return paint_box(projection, projection.board_box(), [&](Stretch across, Stretch away, double) {
        const Spot at{(across.from + across.to) / 2 - tail.x, (away.from + away.to) / 2 - tail.y};
        const double along = (at.x * way.x + at.y * way.y) / length;
        const double aside = std::abs(at.x * way.y - at.y * way.x) / length;
        const double to_tip = length - along;
        const double in_shaft = std::min({along - tail_gap, half_shaft - aside, to_tip - head_length / 2});
        const double in_head = std::min(head_length - to_tip, 0.6 * to_tip - aside);
        const double cover = share(std::max(in_shaft, in_head) / (away.to - away.from) + 0.5);
        return translucent(desk::opaque(0x1060F0), 0.8 * cover);
    });
}

}  // namespace chess
