#include "pm/controls/control.h"

#include <algorithm>

#include "pm/controls/surface.h"
#include "pm/platform/accessible.h"

namespace pm {

Control::~Control() = default;

void Control::adopt(std::unique_ptr<Control> child) {
    child->parent_ = this;
    children_.push_back(std::move(child));
    size_changed();
}

Control& Control::stretch(Stretch way) {
    stretch_ = way;
    return *this;
}

void Control::place(const Rect& area) {
    area_ = area;
    arrange();
}

Control& Control::enable_if(Condition condition) {
    enable_if_ = std::move(condition);
    return *this;
}

Control& Control::show_if(Condition condition) {
    show_if_ = std::move(condition);
    return *this;
}

Accessible Control::accessible() {
    return {};
}

Control& Control::set_accessible_name(std::string name) {
    accessible_name_ = std::move(name);
    return *this;
}

bool Control::has_focus() const {
    return surface() != nullptr && surface()->focus() == this;
}

bool Control::holds_focus() const {
    return has_focus() || std::ranges::any_of(children_, &Control::holds_focus);
}

bool Control::focus_first() {
    if (!can_take_focus()) return std::ranges::any_of(children_, &Control::focus_first);
    take_focus();
    return true;
}

void Control::take_focus() {
    if (surface() != nullptr) surface()->set_focus(this);
}

void Control::repaint(const Rect& part) {
    if (surface() != nullptr && is_shown()) surface()->repaint(part.overlap(area_));
}

void Control::size_changed() const {
    if (surface() != nullptr) surface()->arrange_later();
}

void Control::refresh_all() {
    if (enable_if_) track(enabled_, enable_if_());
    if (show_if_ && track(shown_, show_if_())) size_changed();
    refresh();
    for (const auto& child : children_) child->refresh_all();
}

void Control::paint_all() {
    if (!shown_ || area_.empty() || !is_exposed(area_)) return;
    const Clip clip(area_);
    paint();
    for (const auto& child : children_) child->paint_all();
}

Control* Control::control_at(Point point) {
    if (!shown_ || !area_.contains(point)) return nullptr;
    // The last is painted on top.
    for (auto child = children_.rbegin(); child != children_.rend(); ++child) {
        if (Control* found = (*child)->control_at(point)) return found;
    }
    return this;
}

void Control::visit(const std::function<void(Control&)>& visitor) {
    visitor(*this);
    for (const auto& child : children_) child->visit(visitor);
}

}  // namespace pm
