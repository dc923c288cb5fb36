// How keys and dropped files reach a window's commands and controls.
#include "pm/frame/tracker.h"
#include "pm/platform/clipboard.h"
#include "pm/windows/window.h"

namespace pm {
namespace {

bool run_key(const desk::Commands& commands, const Key& key) {
    const desk::Command* command = commands.with_key(key);
    if (command == nullptr) command = commands.with_key(key.other_name);
    if (command == nullptr || !command->action) return false;
    const auto action = command->action;  // It may replace the table.
    action();
    return true;
}

}  // namespace

desk::Explanation Window::topic_in_use() {
    return follows_keys() ? topic_from(focus(), std::nullopt) : topic_under_pointer();
}

desk::Explanation Window::topic_under_pointer() {
    const Point point = from_screen(pointer_on_screen());
    return topic_from(frame().control_at(point), point);
}

std::optional<Rect> Window::caret() {
    if (focus() == nullptr || menus_are_open() || is_blocked()) return std::nullopt;
    return focus()->caret();
}

void Window::handle_key(const Key& key) {
    if (before_key(key)) return;
    if (key == keys::function(1)) return show_help(topic_in_use());
    if (run_key(frame().system_commands(), key) || open_menu_by_key(*this, key)) return;
    const Control* had_focus = focus();
    if (!offer_to_focus(key)) on_key(key);
    if (focus() != had_focus) follow_keys();
}

bool Window::on_key(const Key& key) {
    if (run_key(commands_, key)) return true;
    if (const int step = key.step(keys::shift(keys::tab), keys::tab)) {
        move_focus(step);
        follow_keys();
        return true;
    }
    // Beside a modeless dialog the owner's accelerators and menus go on working.
    const bool owner_listens = kind_ == Kind::modeless && !owner_->is_blocked();
    if (owner_listens && passes_letters_ && key.plain_sign() != 0 && run_key(owner_->commands_, key))
        return true;
    if (use_mnemonic(key)) return true;
    if (!owner_listens || key == keys::alt_alone) return false;
    if (open_menu_by_key(*owner_, key)) {
        owner_->activate();
        return true;
    }
    const bool accelerator = key.ctrl || (key.is_function_key() && key == key.bare());
    return accelerator && run_key(owner_->commands_, key);
}

Control* Window::drop_target(Point point) {
    Control* control = is_blocked() ? nullptr : root().control_at(point);
    while (control != nullptr && !control->on_drop) control = control->parent();
    return control;
}

void Window::on_drop(const std::string& text, Point point) {
    Control* target = drop_target(point);
    const std::string path = pasted_path(text);
    if (target != nullptr && !path.empty()) target->on_drop(path, point);
}

}  // namespace pm
