#include "pm/controls/surface.h"

#include <utility>

#include "base/index.h"

namespace pm {

void Surface::set_root(std::unique_ptr<Control> root) {
    root_ = std::move(root);
    root_->surface_ = this;
}

void Surface::arrange_in(Extent size) {
    root_->place({0, 0, size.w, size.h});
    arranged_ = true;
    repaint(root_->area());
}

void Surface::end_scopes() {
    scope_.end();
    root_->visit([](Control& control) { control.scope_.end(); });
}

bool Surface::offer_to_focus(const Key& key) {
    for (Control* control = focus_; control != nullptr; control = control->parent()) {
        if (control->on_key(key)) return true;
    }
    return false;
}

void Surface::set_focus(Control* control) {
    Control* before = std::exchange(focus_, control);
    if (before == control) return;
    if (before != nullptr) before->on_focus(false);
    if (control != nullptr) control->on_focus(true);
}

void Surface::move_focus(int step) {
    std::vector<Control*> stops;
    root_->visit([&](Control& control) {
        if (control.can_take_focus() || &control == focus_) stops.push_back(&control);
    });
    if (stops.empty()) return;
    const int now = static_cast<int>(std::find(stops.begin(), stops.end(), focus_) - stops.begin());
    const int count = base::count(stops);
    Control* next = base::nth(stops, now == count ? 0 : (now + step + count) % count);
    set_focus(next->can_take_focus() ? next : nullptr);
}

desk::Explanation Surface::topic_from(Control* control, std::optional<Point> point) {
    for (; control != nullptr; control = control->parent()) {
        if (const auto topic = point ? control->topic_at(*point) : control->topic_at_focus())
            return {topic, control->lead_at(point)};
    }
    return topic_;
}

bool Surface::use_mnemonic(const Key& key) {
    std::vector<Control*> controls;
    root_->visit([&](Control& control) {
        if (control.is_enabled() && control.is_shown() && (key.alt || !control.mnemonic_needs_alt))
            controls.push_back(&control);
    });
    for (const char32_t letter : key.mnemonics()) {
        for (Control* control : controls) {
            if (control->on_mnemonic(letter)) return true;
        }
    }
    return false;
}

void Surface::release_capture() {
    if (Control* captor = std::exchange(captor_, nullptr)) {
        captor->on_pointer({.action = Pointer::Action::cancel});
    }
}

void Surface::handle_pointer(const Pointer& pointer) {
    using Action = Pointer::Action;
    if (pointer_at_last_key_ != pointer.on_screen) pointer_at_last_key_.reset();
    if (captor_ != nullptr && !pointer.held && pointer.action != Action::release) release_capture();
    if (Control* captor = captor_) {
        if (!pointer.held) captor_ = nullptr;
        if (pointer.action != Action::leave) captor->on_pointer(pointer);
        return;
    }
    if (pointer.action == Action::release || pointer.dragged()) return;

    Control* under = pointer.action == Action::leave ? nullptr : root_->control_at(pointer.at);
    if (Control* left = std::exchange(hovered_, under); left != nullptr && left != under) {
        left->on_pointer({.action = Action::leave});
    }
    show_cursor(under != nullptr ? under->cursor_at(pointer.at) : Cursor::arrow);
    for (Control* control = under; control != nullptr; control = control->parent()) {
        if (!control->is_enabled()) continue;
        // Set first, so that a control which opens a menu or a dialog can lose it again.
        if (pointer.action == Action::press) captor_ = control;
        if (pointer.action == Action::press && control->focuses_on_click()) set_focus(control);
        if (control->on_pointer(pointer)) return;
        captor_ = nullptr;
    }
}

}  // namespace pm
