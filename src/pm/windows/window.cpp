// A window's life, size and place. Its input is in window_input.cpp.
#include "pm/windows/window.h"

#include "pm/frame/tracker.h"
#include "pm/platform/display.h"
#include "pm/windows/placement.h"

namespace pm {
namespace {

// The closed ones too, which may still be on the call stack.
std::vector<std::unique_ptr<Window>> all_windows;

}  // namespace

void adopt_window(std::unique_ptr<Window> window) {
    all_windows.push_back(std::move(window));
}

std::vector<Window*> open_windows() {
    std::vector<Window*> open;
    for (const auto& window : all_windows) {
        if (!window->scope().has_ended()) open.push_back(window.get());
    }
    return open;
}

Window& main_window() {
    return *all_windows.front();
}

void destroy_closed_windows() {
    // The newest first, because a dialog may point into its owner.
    for (std::size_t place = all_windows.size(); place-- > 0;) {
        if (all_windows[place]->scope().has_ended()) all_windows[place].reset();
    }
    std::erase(all_windows, nullptr);
}

Window::Window(const std::string& title, desk::TopicId topic, Kind kind, Window* owner)
    : FramedWindow(kind == Kind::sizable ? Role::ordinary : Role::dialog, topic), kind_(kind), owner_(owner) {
    set_root(std::make_unique<Frame>(*this));
    set_title(title);
    wear_desktop_frame(settings().get(desktop_frame_setting));
}

void Window::set_title(const std::string& title) {
    title_ = title;
    set_label(title);
    frame().repaint(frame().title_bar());
}

void Window::set_commands(desk::Commands commands) {
    commands_ = std::move(commands);
    arrange_later();
}

Rect Window::desktop() {
    const Window& placed = !is_open() && owner_ != nullptr ? *owner_ : *this;
    const Rect middle = placed.on_screen().centred({});
    const Rect area = work_area_at(placed.placed_ ? std::optional(Point{middle.x, middle.y}) : std::nullopt);
    if (!wears_desktop_frame()) return area;
    Rect trim = placed.desktop_frame();
    if (trim.h == 0) trim = {px(4), px(28), px(8), px(34)};  // The manager has not said yet.
    return {area.x + trim.x, area.y + trim.y, area.w - trim.w, area.h - trim.h};
}

void Window::prepare() {
    if (!std::exchange(prepared_, true)) before_opening();
    frame().refresh_all();
}

Extent Window::allowed_size(Extent wanted) {
    if (!is_sizable()) return frame().natural_size();
    const Extent least = frame().least_size();
    const Rect room = desktop();
    return {std::max(least.w, std::min(wanted.w, room.w)), std::max(least.h, std::min(wanted.h, room.h))};
}

void Window::take_size(Extent wanted) {
    send_size_limits();
    if (!maximized_) {
        const Extent size = allowed_size(wanted);
        move_to(Rect{on_screen().x, on_screen().y, size.w, size.h}.kept_inside(desktop()));
    }
    arrange();
}

Extent Window::natural_size() {
    prepare();
    return allowed_size(frame().natural_size());
}

Rect Window::spared_area() const {
    const Window* first_owner = this;
    while (first_owner->owner_ != nullptr) first_owner = first_owner->owner_;
    for (const Window* other : open_windows()) {
        if (other != first_owner && other->is_spared() && other->is_in_view()) return other->on_screen();
    }
    return {};
}

void Window::open() {
    const Extent size = natural_size();
    const Rect room = desktop();
    const Rect middle = (owner_ != nullptr ? owner_->on_screen() : room).centred(size);
    open_at(slid_off(middle.kept_inside(room), room, spared_area(), gap_to_others()));
}

void Window::open_beside(const Rect& avoided, std::vector<Rect> vital) {
    open_at(place_for(avoided, std::move(vital)));
}

Rect Window::place_for(const Rect& avoided, std::vector<Rect> vital) {
    Extent size = natural_size();
    const Rect room = desktop();
    const int gap = gap_to_others();
    // Rather a little narrower than in the way.
    const int beside = std::max(avoided.x - room.x, room.right() - avoided.right()) - gap;
    if (kind_ == Kind::sizable && beside >= std::max(size.w * 2 / 3, frame().least_size().w))
        size.w = std::min(size.w, beside);
    return place_beside(size, room, avoided, gap, std::move(vital), spared_area());
}

void Window::open_at(const Rect& place) {
    prepare();
    move_to(place);
    placed_ = true;
    take_size(place.extent());
    if (focus() == nullptr) move_focus(1);
    close_menus();
    if (kind_ == Kind::blocking && owner_ != nullptr) owner_->release_capture();
    show(owner_);
}

void Window::close() {
    if (scope().has_ended()) return;
    end_scopes();
    close_menus_of(*this);
    bool had_keys = active_ || kind_ == Kind::blocking;
    for (Window* other : open_windows()) {
        if (other->owner_ != this && this != &main_window()) continue;
        had_keys = had_keys || other->active_;
        other->close();
    }
    if (on_closed) program().loop.guarded(on_closed);
    Window* next = had_keys && is_open() ? next_with_keys() : nullptr;
    const bool hands_over = next != nullptr && !next->scope().has_ended() && !next->away_;
    hide(hands_over ? &next->front() : nullptr);
    // The manager has still to raise it, and may have picked another window meanwhile.
    if (hands_over) next->activate();
}

Window& Window::front() {
    const auto windows = open_windows();
    for (auto other = windows.rbegin(); other != windows.rend(); ++other) {
        if ((*other)->owner_ == this && (*other)->kind_ == Kind::blocking && (*other)->is_open()) {
            return (*other)->front();
        }
    }
    return *this;
}

void Window::minimize() {
    if (kind_ == Kind::sizable) {
        asked_to_minimize_ = true;
        on_shown_or_hidden();
        return iconify();
    }
    minimized_ = true;  // Known now, so that the manager's word of it does not minimize the owner again.
    owner_->minimize();
}

bool Window::give_up_minimizing() {
    if (!std::exchange(asked_to_minimize_, false)) return owner_ != nullptr && owner_->give_up_minimizing();
    on_shown_or_hidden();
    return true;
}

void Window::activate() {
    if (front().is_open()) front().raise();
}

void Window::fit() {
    fits_when_restored_ = maximized_;
    take_size(natural_size());
}

void Window::send_size_limits() {
    if (maximized_) return;  // Xfwm never restores a window whose limits change while it is maximized.
    const bool fixed = !is_sizable();
    const Extent least = fixed ? frame().natural_size() : frame().least_size();
    if (std::exchange(least_, least) == least) return;
    limit_size(least, fixed);
}

bool Window::is_too_small() const {
    const Extent least = frame().least_size();
    return on_screen().w < least.w || on_screen().h < least.h;
}

void Window::arrange() {
    send_size_limits();
    arrange_in(on_screen().extent());
}

void Window::refresh() {
    if (!is_open()) return;
    frame().refresh_all();
    if (!is_arranged()) {
        const bool wrong_size = is_sizable() ? is_too_small() : frame().natural_size() != least_;
        if (wrong_size) {
            fit();
        } else {
            arrange();
        }
    }
    if (focus() != nullptr && !(focus()->is_enabled() && focus()->is_shown())) move_focus(1);
    set_caret(caret());
}

void Window::screens_changed() {
    if (is_open() && on_screen().overlap(desktop()) != on_screen()) take_size(on_screen().extent());
}

void Window::frame_changed() {
    const Extent before = frame().least_size();
    // The limits are sent again with the border: see send_size_limits().
    if (maximized_) set_maximized(false);
    wear_desktop_frame(settings().get(desktop_frame_setting));
    if (maximized_) set_maximized(true);
    // The body keeps the size that the player gave it.
    const Extent after = frame().least_size();
    take_size({on_screen().w + after.w - before.w, on_screen().h + after.h - before.h});
}

void Window::on_moved(bool sized) {
    if (sized && is_open()) arrange();
    on_placed();
}

void Window::set_active(bool active) {
    if (std::exchange(active_, active) == active) return;
    frame().repaint_trim();
    if (focus() != nullptr) focus()->on_focus(active);
    if (!active) return;
    if (is_blocked() && !front().state().minimized) activate();
    // Not at once: the keys also come here just before this window follows a dialog that was minimized.
    if (open_windows().size() > 1) dialogs_return_.start(200);
}

void Window::bring_back_dialogs() {
    if (!active_ || state().minimized) return;
    for (Window* dialog : open_windows()) {
        const bool left_behind = dialog->kind_ != Kind::sizable && dialog->state().minimized;
        if (dialog->owner_ == this && (left_behind || dialog->kind_ == Kind::blocking)) dialog->raise();
    }
}

void Window::settle_after_restore() {
    if (fits_when_restored_ || is_too_small()) {
        fit();
    } else {
        send_size_limits();
    }
}

void Window::on_shown_or_hidden() {
    // Mutter leaves a minimized window mapped, and only marks it.
    const bool hidden = !is_visible() || minimized_;
    if (hidden) asked_to_minimize_ = false;
    const bool away = hidden || asked_to_minimize_;
    if (std::exchange(away_, away) != away) on_minimized(away);
}

void Window::on_state_changed() {
    const State now = state();
    // IceWM keeps Alt+F9 for itself, and minimizes a dialog without its owner.
    const bool just_minimized = !std::exchange(minimized_, now.minimized) && minimized_;
    if (just_minimized && kind_ != Kind::sizable && !owner_->state().minimized) owner_->minimize();
    on_shown_or_hidden();
    if (std::exchange(maximized_, now.maximized) == now.maximized) return;
    // Once the manager has put it back in its old place.
    if (!maximized_) restored_.start(80);
    frame().repaint_trim();
    on_placed();
}

}  // namespace pm
