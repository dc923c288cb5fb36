#include "pm/frame/trim.h"

#include "pm/core/text.h"

namespace pm {

void draw_border(const Rect& area, bool active) {
    outline(area, active ? scheme().active_frame : scheme().face, px(border_width));
    raised(area);
    sunken(area.inset(px(border_width - 1)));
}

void draw_dialog_border(const Rect& area, bool active) {
    outline(area, active ? scheme().title : scheme().face, px(border_width));
    outline(area, scheme().shadow);
    if (active) return;
    raised(area.inset(px(1)));
    sunken(area.inset(px(border_width - 1)));
}

void draw_title(const Rect& area, std::string_view title, bool active) {
    fill(area, active ? scheme().title : scheme().face);
    if (active) {
        fill({area.x, area.bottom() - px(1), area.w, px(1)}, scheme().shadow);
    } else {
        raised(area);
    }
    draw_text(title, {area.x + px(10), area.y, area.w - px(12), area.h}, control_font(),
              active ? scheme().title_text : scheme().faint);
}

void draw_title_button(const Rect& area, TitleSign sign, bool pressed) {
    draw_key(area, pressed);
    const Colour ink = scheme().text;
    const auto square = [&](int side) { return area.centred({px(side), px(side)}); };
    if (sign == TitleSign::chevron) {
        draw_chevron(area.moved(0, -px(1)), Direction::down, ink);
        fill(area.centred({px(8), px(1)}).moved(0, px(4)), ink);
    }
    if (sign == TitleSign::minimize) outline(square(4), ink);
    if (sign == TitleSign::maximize) outline(square(8), ink);
    if (sign != TitleSign::restore) return;
    outline(square(6), ink);
    for (const int x : {square(10).x, square(10).right() - px(1)})
        fill({x, square(10).y, px(1), px(10)}, ink);
}

}  // namespace pm
