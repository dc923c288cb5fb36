#pragma once

#include <FL/Enumerations.H>

#include "pm/geometry.h"

// The colours, the scale and the shapes of Presentation Manager.
namespace pm {

using Colour = Fl_Color;

// From 0xRRGGBB.
constexpr Colour rgb(unsigned value) {
    return value == 0 ? FL_BLACK : value << 8;
}

namespace colour {
constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xFFFFFF);
constexpr Colour face = rgb(0xCCCCCC);
constexpr Colour shadow = rgb(0x808080);
constexpr Colour label = rgb(0x000080);
constexpr Colour chosen = rgb(0x555555);
constexpr Colour title = rgb(0x0000A0);
constexpr Colour active_frame = rgb(0xFFFF9C);
constexpr Colour track = rgb(0xB8B8B8);
constexpr Colour link = rgb(0x007C7C);
constexpr Colour hit = rgb(0xFFF070);
}  // namespace colour

constexpr int max_scale = 4;
int scale();
void set_scale(int factor);
// A length at the present scale.
inline int px(int length) {
    return length * scale();
}

enum class Direction { left, right, up, down };

void fill(const Rect& area, Colour colour);
void outline(const Rect& area, Colour colour, int width = px(1));
// Edges only, with mitred corners.
void bevel(const Rect& area, Colour top_left, Colour bottom_right, int width);
void raised(const Rect& area, int width = px(1));
void sunken(const Rect& area, int width = px(1));
// A white sunken field. Its content belongs in area.inset(px(2)).
void draw_field(const Rect& area, Colour inside = colour::white);
// A small push button's face, as in scroll bars.
void draw_key(const Rect& area, bool pressed);
void draw_focus(const Rect& area, Colour colour = colour::black);
// These are centred in the area. An arrow is `length` scaled pixels from its base to its tip.
void draw_arrow(const Rect& area, Direction direction, Colour colour, int length = 4);
void draw_tick(const Rect& area, Colour colour);
// A filled circle of square pixels, `diameter` of them across.
void draw_disc(Point corner, int diameter, Colour top_left, Colour bottom_right);

// Limits drawing while it lives.
class Clip {
public:
    explicit Clip(const Rect& area);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();

private:
    bool nested_;
    Rect outer_;
};

// Whether any of it is being drawn now.
bool is_exposed(const Rect& area);
// The box around the part of it that is being drawn now.
Rect exposed_part(const Rect& area);

}  // namespace pm
