#include "pm/frame/trim.h"

#include "pm/core/text.h"

namespace pm {

Rect Trim::button(Request which) const {
    const int side = is_sizable() ? bar_height() : 0;
    return {inside().right() - side * (which == Request::minimize ? 2 : 1), inside().y, side, side};
}

bool Trim::on_pointer(const Pointer& pointer) {
    for (const Request which : {Request::minimize, Request::maximize_or_restore}) {
        if (pointer.pressed() && button(which).contains(pointer.at)) held_ = which;
    }
    if (const std::optional<Request> which = held_) {
        held_inside_ = pointer.action != Pointer::Action::cancel && button(*which).contains(pointer.at);
        repaint(button(*which));
        if (!pointer.held) held_.reset();
        if (!pointer.held && held_inside_) answer(*which);
    } else if (pointer.pressed() && system_button().contains(pointer.at)) {
        answer(Request::menu);
    } else if (pointer.pressed() && pointer.twice && is_sizable() && title_bar().contains(pointer.at)) {
        answer(Request::maximize_or_restore);
    } else {
        return false;
    }
    return true;
}

void Trim::paint_border(bool active) const {
    const Colour highlight = is_sizable() ? scheme().active_frame : scheme().title;
    outline(area(), active ? highlight : scheme().face, border());
    if (!is_sizable()) outline(area(), scheme().shadow);
    if (!is_sizable() && active) return;
    raised(is_sizable() ? area() : area().inset(px(1)));
    sunken(inside().inset(-px(1)));
}

void Trim::paint_buttons() const {
    for (const Request which : {Request::minimize, Request::maximize_or_restore})
        draw_key(button(which), held_ == which && held_inside_);
    outline(button(Request::minimize).centred({px(4), px(4)}), scheme().text);
    const Rect sign = button(Request::maximize_or_restore).centred({px(10), px(10)});
    outline(sign.inset(px(can_restore() ? 2 : 1)), scheme().text);
    if (!can_restore()) return;
    for (const int x : {sign.x, sign.right() - px(1)}) fill({x, sign.y, px(1), sign.h}, scheme().text);
}

void Trim::paint_trim(std::string_view title, bool active) const {
    if (border() > 0) paint_border(active);
    const int left = system_button().right();
    const Rect strip{left, inside().y, button(Request::minimize).x - left, bar_height()};
    fill(strip, active ? scheme().title : scheme().face);
    if (active) {
        fill(strip.below(strip.h - px(1)), scheme().shadow);
    } else {
        raised(strip);
    }
    draw_text(title, {strip.x + px(10), strip.y, strip.w - px(12), strip.h}, control_font(),
              active ? scheme().title_text : scheme().faint);
    draw_key(system_button(), false);
    if (is_sizable()) paint_buttons();
}

}  // namespace pm
