#include "pm/help/child_window.h"

#include "pm/controls/surface.h"
#include "pm/frame/trim.h"

namespace pm {

ChildWindow::ChildWindow(Icon icon, std::function<void(ChildWindow&, Request)> ask)
    : icon_(icon), ask_(std::move(ask)), body_(add<Column>()) {
    body_.gap(0).show_if([this] { return state_ != State::minimized; });
}

void ChildWindow::set_state(State state) {
    if (track(state_, state)) size_changed();
}

void ChildWindow::focus_body() {
    for (const auto& part : body_.children()) {
        part->visit([&](Control& control) {
            if (part->takes_room() && control.takes_focus() && !holds_focus()) control.take_focus();
        });
    }
}

Extent ChildWindow::trim() {
    return {px(2 * border_width), px(2 * border_width + title_height)};
}

int ChildWindow::border() const {
    return state_ == State::maximized ? 0 : px(border_width);
}

Rect ChildWindow::title_bar() const {
    const Rect inside = area().inset(border());
    return {inside.x, inside.y, inside.w, px(title_height)};
}

Rect ChildWindow::system_button() const {
    const Rect bar = title_bar();
    return {bar.x, bar.y, bar.h, bar.h};
}

Rect ChildWindow::button(Request which) const {
    const Rect bar = title_bar();
    return {bar.right() - bar.h * (which == Request::minimize ? 2 : 1), bar.y, bar.h, bar.h};
}

void ChildWindow::arrange() {
    const Rect inside = area().inset(border());
    body_.place({inside.x, title_bar().bottom(), inside.w, inside.h - px(title_height)});
}

void ChildWindow::press(const Pointer& pointer) {
    const bool was_minimized = state_ == State::minimized;
    ask_(*this, Request::activate);
    if (was_minimized) return;
    for (const Request which : {Request::minimize, Request::maximize_or_restore}) {
        if (button(which).contains(pointer.at)) held_ = which;
    }
    if (system_button().contains(pointer.at)) return ask_(*this, Request::menu);
    if (!held_ && pointer.twice && title_bar().contains(pointer.at))
        ask_(*this, Request::maximize_or_restore);
}

bool ChildWindow::on_pointer(const Pointer& pointer) {
    if (pointer.pressed()) press(pointer);
    if (!held_) return pointer.pressed();
    const Request which = *held_;
    held_inside_ = pointer.action != Pointer::Action::cancel && button(which).contains(pointer.at);
    repaint(button(which));
    if (pointer.held) return true;
    held_.reset();
    if (held_inside_) ask_(*this, which);
    return true;
}

void ChildWindow::paint_icon() const {
    const Rect sheet = system_button().centred({px(10), px(12)});
    const auto stroke = [&](int x, int y, int w, int h, Colour colour) {
        fill({sheet.x + px(x), sheet.y + px(y), px(w), px(h)}, colour);
    };
    outline(sheet, scheme().text);
    if (icon_ == Icon::list) {
        for (const int y : {3, 5, 7}) stroke(y == 3 ? 2 : 4, y, y == 3 ? 6 : 4, 1, scheme().text);
        return;
    }
    // A corner is turned down.
    stroke(6, 0, 4, 4, scheme().face);
    for (int step = 0; step < 5; ++step) stroke(5 + step, step, 1, 1, scheme().text);
    stroke(5, 0, 1, 5, scheme().text);
    stroke(5, 4, 5, 1, scheme().text);
}

void ChildWindow::paint() {
    if (border() > 0) draw_border(area(), lit_);
    const Rect bar = title_bar();
    draw_title({bar.x + bar.h, bar.y, bar.w - 3 * bar.h, bar.h}, title_, lit_);
    draw_title_button(system_button(), TitleSign::none);
    paint_icon();
    const auto draw_button = [this](Request which, TitleSign sign) {
        draw_title_button(button(which), sign, held_ == which && held_inside_);
    };
    draw_button(Request::minimize, TitleSign::minimize);
    draw_button(Request::maximize_or_restore,
                state_ == State::normal ? TitleSign::maximize : TitleSign::restore);
}

}  // namespace pm
