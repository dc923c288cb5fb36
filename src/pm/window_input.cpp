// How keys, the pointer and dropped files reach a window's controls.
#include <FL/Fl.H>

#include <utility>

#include "base/index.h"
#include "pm/application.h"
#include "pm/clipboard.h"
#include "pm/frame.h"
#include "pm/help/help.h"
#include "pm/menus/tracker.h"
#include "pm/task.h"
#include "pm/window.h"

namespace pm {
namespace {

bool run_key(const desk::Commands& commands, const Key& key) {
    const desk::Command* command = commands.with_key(key.name);
    if (command == nullptr || !command->action) return false;
    const auto action = command->action;  // It may replace the table.
    action();
    return true;
}

}  // namespace

void Window::set_focus(Control* control) {
    Control* before = std::exchange(focus_, control);
    if (before == control) return;
    if (before != nullptr) before->on_focus(false);
    if (control != nullptr) control->on_focus(true);
}

void Window::move_focus(int step) {
    std::vector<Control*> stops;
    frame_->visit([&](Control& control) {
        if (control.can_take_focus() || &control == focus_) stops.push_back(&control);
    });
    if (stops.empty()) return;
    const int now = static_cast<int>(std::find(stops.begin(), stops.end(), focus_) - stops.begin());
    const int count = base::count(stops);
    Control* next = base::nth(stops, now == count ? 0 : (now + step + count) % count);
    set_focus(next->can_take_focus() ? next : nullptr);
}

void Window::follow_keys() {
    pointer_at_last_key_ = pointer_on_screen();
}

bool Window::follows_keys() const {
    return pointer_at_last_key_ && *pointer_at_last_key_ == pointer_on_screen();
}

desk::TopicId Window::topic_from(Control* control, std::optional<Point> point) {
    for (; control != nullptr; control = control->parent()) {
        if (const auto topic = point ? control->topic_at(*point) : control->topic_at_focus()) return topic;
    }
    return topic_;
}

desk::TopicId Window::topic_in_use() {
    if (follows_keys()) return topic_from(focus_, std::nullopt);
    const Point screen = pointer_on_screen();
    const Point point{screen.x - x(), screen.y - y()};
    return topic_from(frame_->control_at(point), point);
}

void Window::handle_key(const Key& key) {
    if (before_key(key)) return;
    if (key == "F1") return show_help(topic_in_use(), *this);
    if (run_key(frame_->system_commands(), key) || open_menu_by_key(*this, key)) return;
    const Control* focus_before = focus_;
    bool used = false;
    for (Control* control = focus_; control != nullptr && !used; control = control->parent()) {
        used = control->on_key(key);
    }
    if (!used) on_key(key);
    if (focus_ != focus_before) follow_keys();
}

bool Window::on_key(const Key& key) {
    if (run_key(commands_, key)) return true;
    if (key == "Tab" || key == "Shift+Tab") {
        move_focus(key == "Tab" ? 1 : -1);
        follow_keys();
        return true;
    }
    // Beside a modeless dialog the owner's accelerators and menus go on working.
    const bool owner_listens = kind_ == Kind::modeless && &owner_->front() == owner_;
    if (owner_listens && passes_letters_ && key.name.size() == 1 && run_key(owner_->commands_, key))
        return true;
    if (use_mnemonic(key)) return true;
    if (!owner_listens || key == "Alt") return false;
    if (open_menu_by_key(*owner_, key)) {
        owner_->activate();
        return true;
    }
    const bool accelerator = key.name.starts_with("Ctrl+") || (key.name.size() > 1 && key.name[0] == 'F');
    return accelerator && run_key(owner_->commands_, key);
}

bool Window::use_mnemonic(const Key& key) {
    const std::string letter = key.without_alt();
    std::vector<Control*> controls;
    frame_->visit([&](Control& control) {
        if (control.is_enabled() && control.is_shown()) controls.push_back(&control);
    });
    return letter.size() == 1 && std::any_of(controls.begin(), controls.end(),
                                             [&](Control* control) { return control->on_mnemonic(letter); });
}

void Window::release_capture() {
    if (Control* captor = std::exchange(captor_, nullptr)) {
        captor->on_pointer({.action = Pointer::Action::cancel});
    }
}

void Window::handle_pointer(const Pointer& pointer) {
    using Action = Pointer::Action;
    if (pointer_at_last_key_ != pointer.on_screen) pointer_at_last_key_.reset();
    if (captor_ != nullptr && !pointer.held && pointer.action != Action::release) release_capture();
    if (Control* captor = captor_) {
        if (!pointer.held) captor_ = nullptr;
        if (pointer.action != Action::leave) captor->on_pointer(pointer);
        return;
    }
    if (pointer.action == Action::release || pointer.dragged()) return;

    Control* under = pointer.action == Action::leave ? nullptr : frame_->control_at(pointer.at);
    if (Control* left = std::exchange(hovered_, under); left != nullptr && left != under) {
        left->on_pointer({.action = Action::leave});
    }
    const Fl_Cursor shape = under != nullptr ? under->cursor_at(pointer.at) : FL_CURSOR_DEFAULT;
    if (std::exchange(cursor_, shape) != shape) cursor(shape);
    for (Control* control = under; control != nullptr; control = control->parent()) {
        if (!control->is_enabled()) continue;
        // Set first, so that a control which opens a menu or a dialog can lose it again.
        if (pointer.action == Action::press) captor_ = control;
        if (pointer.action == Action::press && control->focuses_on_click()) set_focus(control);
        if (control->on_pointer(pointer)) return;
        captor_ = nullptr;
    }
}

Control* Window::drop_target() {
    Control* control = &front() == this ? frame_->control_at(drop_point_) : nullptr;
    while (control != nullptr && !control->on_drop) control = control->parent();
    return control;
}

int Window::handle(int event) {
    switch (event) {
        case FL_DND_ENTER:
        case FL_DND_DRAG:
        case FL_DND_RELEASE:
            Fl::belowmouse(this);
            drop_point_ = {Fl::event_x(), Fl::event_y()};
            return event == FL_DND_ENTER || drop_target() != nullptr ? 1 : 0;
        case FL_PASTE:
            post([self = Ref<Window>(*this), path = dropped_path(Fl::event_text())] {
                Control* target = self ? self->drop_target() : nullptr;
                if (target != nullptr && !path.empty()) target->on_drop(path, self->drop_point_);
            });
            return 1;
        case FL_SHOW:
        case FL_HIDE: return BufferedWindow::handle(event);
        default: return 0;
    }
}

}  // namespace pm
