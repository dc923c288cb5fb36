#include "pm/core/look.h"

#include <array>
#include <cmath>

#include "base/index.h"

namespace pm {
namespace {

int present_scale = 1;
double density = 0;
const desk::Scheme* present_scheme = &desk::schemes.front();

}  // namespace

const desk::Scheme& scheme() {
    return *present_scheme;
}

void set_scheme(const desk::Scheme& chosen) {
    present_scheme = &chosen;
}

int look_version() {
    return present_scale + max_scale * (int{scheme().bitmap_type} + 2 * static_cast<int>(scheme().tone));
}

int scale() {
    return present_scale;
}

void set_scale(int factor) {
    present_scale = factor;
}

void set_density(double wanted) {
    density = wanted;
}

int dense(int length) {
    return std::lround(density) == scale() ? static_cast<int>(std::lround(length * density)) : px(length);
}

void outline(const Rect& area, Colour colour, int width) {
    fill({area.x, area.y, area.w, width}, colour);
    fill({area.x, area.bottom() - width, area.w, width}, colour);
    fill({area.x, area.y, width, area.h}, colour);
    fill({area.right() - width, area.y, width, area.h}, colour);
}

void bevel(const Rect& area, Colour top_left, Colour bottom_right, int width) {
    for (int step = 0; step < width; ++step) {
        const Rect ring = area.inset(step);
        fill({ring.x, ring.y, ring.w - 1, 1}, top_left);
        fill({ring.x, ring.y, 1, ring.h - 1}, top_left);
        fill({ring.x, ring.bottom() - 1, ring.w, 1}, bottom_right);
        fill({ring.right() - 1, ring.y, 1, ring.h}, bottom_right);
    }
}

void raised(const Rect& area, int width) {
    bevel(area, scheme().light, scheme().shadow, width);
}

void sunken(const Rect& area, int width) {
    bevel(area, scheme().shadow, scheme().light, width);
}

void draw_field(const Rect& area, Colour inside) {
    fill(area, inside);
    sunken(area);
    outline({area.x, area.y, area.w - px(1), area.h - px(1)}, scheme().shadow);
}

void draw_key(const Rect& area, bool pressed) {
    fill(area, scheme().face);
    (pressed ? sunken : raised)(area, px(1));
}

void draw_chosen_item(const Rect& area) {
    // On black, a thin bevel is too easy to miss.
    if (scheme().tone == desk::Tone::black) return outline(area, scheme().active_frame, px(2));
    sunken(area);
}

void draw_focus(const Rect& area, Colour colour) {
    const int dot = px(1);
    for (int x = area.x; x + dot <= area.right(); x += 2 * dot) {
        fill({x, area.y, dot, dot}, colour);
        fill({x, area.bottom() - dot, dot, dot}, colour);
    }
    for (int y = area.y; y + dot <= area.bottom(); y += 2 * dot) {
        fill({area.x, y, dot, dot}, colour);
        fill({area.right() - dot, y, dot, dot}, colour);
    }
}

void draw_arrow(const Rect& area, Direction direction, Colour colour, int length) {
    const bool upright = direction == Direction::up || direction == Direction::down;
    const bool tip_first = direction == Direction::up || direction == Direction::left;
    const int base = 2 * length - 1;
    const Rect box = area.centred(upright ? Extent{px(base), px(length)} : Extent{px(length), px(base)});
    for (int row = 0; row < length; ++row) {
        const int indent = px(tip_first ? length - 1 - row : row);
        fill(upright ? Rect{box.x + indent, box.y + px(row), box.w - 2 * indent, px(1)}
                     : Rect{box.x + px(row), box.y + indent, px(1), box.h - 2 * indent},
             colour);
    }
}

void draw_chevron(const Rect& area, Direction direction, Colour colour) {
    const bool upright = direction == Direction::up || direction == Direction::down;
    const bool tip_first = direction == Direction::up || direction == Direction::left;
    const Rect box = area.centred(upright ? Extent{px(8), px(4)} : Extent{px(4), px(8)});
    for (int row = 0; row < 4; ++row) {
        const int indent = tip_first ? 3 - row : row;
        for (const int along : {indent, 6 - indent}) {
            fill(upright ? Rect{box.x + px(along), box.y + px(row), px(2), px(1)}
                         : Rect{box.x + px(row), box.y + px(along), px(1), px(2)},
                 colour);
        }
    }
}

void draw_tick(const Rect& area, Colour colour) {
    constexpr std::array tops{4, 5, 6, 5, 4, 3, 2, 1, 0};
    const Rect box = area.centred({px(9), px(9)});
    for (int column = 0; column < base::count(tops); ++column) {
        fill({box.x + px(column), box.y + px(base::nth(tops, column)), px(1), px(column == 8 ? 2 : 3)},
             colour);
    }
}

void draw_disc(Point corner, int diameter, Colour top_left, Colour bottom_right) {
    for (int row = 0; row < diameter; ++row) {
        const int down = 2 * row + 1 - diameter;
        int first = 0;
        while ((2 * first + 1 - diameter) * (2 * first + 1 - diameter) + down * down >
               diameter * diameter - diameter / 2) {
            ++first;
        }
        const int end = diameter - first;
        const int diagonal = std::clamp(diameter - 1 - row, first, end);
        fill({corner.x + px(first), corner.y + px(row), px(diagonal - first), px(1)}, top_left);
        fill({corner.x + px(diagonal), corner.y + px(row), px(end - diagonal), px(1)}, bottom_right);
    }
}

}  // namespace pm
