#pragma once

#include "desk/scheme.h"
#include "pm/platform/canvas.h"

// The scheme, the scale and the shapes of Presentation Manager.
namespace pm {

namespace colour = desk::colour;

const desk::Scheme& scheme();
void set_scheme(const desk::Scheme& chosen);
// Another number after each change of the scheme or the scale, for whatever keeps a layout or a picture.
int look_version();

constexpr int max_scale = 4;
int scale();
void set_scale(int factor);
// A length at the present scale.
inline int px(int length) {
    return length * scale();
}
// What the desktop asks for, such as 1.25 at 120 dots an inch. The scale is the whole number nearest to it.
// It is 0 where the scale was chosen in some other way.
void set_density(double wanted);
// For the usual size of a board or a table, which need not be a whole multiple as lines and letters must.
int dense(int length);

enum class Direction { left, right, up, down };

void outline(const Rect& area, Colour colour, int width = px(1));
// Edges only, with mitred corners.
void bevel(const Rect& area, Colour top_left, Colour bottom_right, int width);
void raised(const Rect& area, int width = px(1));
void sunken(const Rect& area, int width = px(1));
// A sunken field. Its content belongs in area.inset(px(2)).
void draw_field(const Rect& area, Colour inside = scheme().field);
// A small push button's face, as in scroll bars.
void draw_key(const Rect& area, bool pressed);
// Around the lit item of a menu.
void draw_chosen_item(const Rect& area);
void draw_focus(const Rect& area, Colour colour = scheme().text);
// These are centred in the area. An arrow is `length` scaled pixels from its base to its tip.
void draw_arrow(const Rect& area, Direction direction, Colour colour, int length = 4);
void draw_chevron(const Rect& area, Direction direction, Colour colour);
void draw_tick(const Rect& area, Colour colour);
// A filled circle of square pixels, `diameter` of them across.
void draw_disc(Point corner, int diameter, Colour top_left, Colour bottom_right);

}  // namespace pm
