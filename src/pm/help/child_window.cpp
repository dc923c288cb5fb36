#include "pm/help/child_window.h"

namespace pm {

ChildWindow::ChildWindow(Icon icon, Ask ask) : icon_(icon), ask_(std::move(ask)), body_(add<Column>()) {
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

bool ChildWindow::on_pointer(const Pointer& pointer) {
    if (!pointer.pressed()) return Trim::on_pointer(pointer);
    const bool was_minimized = state_ == State::minimized;
    ask_(*this, std::nullopt);
    if (!was_minimized) Trim::on_pointer(pointer);
    return true;
}

void ChildWindow::paint() {
    paint_trim(title_, lit_);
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

}  // namespace pm
