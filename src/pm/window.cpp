// A window's life, size and place. Its input is in window_input.cpp.
#include "pm/window.h"

#include <FL/Fl.H>

#include "pm/application.h"
#include "pm/frame.h"
#include "pm/menus/tracker.h"
#include "pm/placement.h"
#include "pm/x11/x11.h"

namespace pm {

Window::Window(const std::string& title, desk::TopicId topic, Kind kind, Window* owner)
    : topic_(topic), kind_(kind), owner_(owner), frame_(std::make_unique<Frame>(*this)) {
    frame_->window_ = this;
    set_title(title);
    resizable(this);
    border(app().settings().get(desktop_frame_setting) ? 1 : 0);
    // Not set_modal(), which would starve the help window.
    if (kind != Kind::sizable) set_non_modal();
}

Window::~Window() {
    focus_ = nullptr;
    frame_.reset();
}

Column& Window::body() {
    return frame_->body();
}

void Window::set_title(const std::string& title) {
    title_ = title;
    copy_label(title.c_str());
    frame_->repaint(frame_->title_bar());
}

void Window::set_commands(desk::Commands commands) {
    commands_ = std::move(commands);
    arrange_later();
}

Rect Window::desktop() {
    Window& placed = shown() == 0 && owner_ != nullptr ? *owner_ : *this;
    const bool known = placed.shown() != 0 || placed.force_position() != 0;
    const Point middle = known ? Point{placed.x() + placed.w() / 2, placed.y() + placed.h() / 2}
                         : Fl::screen_count() > 1 ? pointer_on_screen()
                                                  : Point{};
    Rect area;
    Fl::screen_work_area(area.x, area.y, area.w, area.h, middle.x, middle.y);
    // With several screens FLTK gives the first the work area of them all.
    Rect screen;
    Fl::screen_xywh(screen.x, screen.y, screen.w, screen.h, middle.x, middle.y);
    area = area.overlap(screen).empty() ? screen : area.overlap(screen);
    if (border() == 0) return area;
    Rect trim = x11::desktop_frame(placed);
    if (trim.h == 0) trim = {px(4), px(28), px(8), px(34)};  // The manager has not said yet.
    return {area.x + trim.x, area.y + trim.y, area.w - trim.w, area.h - trim.h};
}

void Window::prepare() {
    if (!std::exchange(prepared_, true)) before_opening();
    frame_->refresh_all();
}

Extent Window::allowed_size(Extent wanted) {
    if (kind_ != Kind::sizable) return frame_->natural_size();
    const Extent least = frame_->least_size();
    const Rect room = desktop();
    return {std::max(least.w, std::min(wanted.w, room.w)), std::max(least.h, std::min(wanted.h, room.h))};
}

void Window::take_size(Extent wanted) {
    limit_size();
    if (!maximized_) {
        const Extent size = allowed_size(wanted);
        const Rect place = Rect{x(), y(), size.w, size.h}.kept_inside(desktop());
        resize(place.x, place.y, place.w, place.h);
    }
    arrange();
}

Extent Window::natural_size() {
    prepare();
    return allowed_size(frame_->natural_size());
}

void Window::open() {
    const Extent size = natural_size();
    open_at((owner_ != nullptr ? owner_->on_screen() : desktop()).centred(size));
}

void Window::open_beside(const Rect& avoided, std::vector<Rect> vital) {
    Extent size = natural_size();
    const Rect room = desktop();
    const int gap = px(border() != 0 ? 36 : 4);
    // Rather a little narrower than in the way.
    const int beside = std::max(avoided.x - room.x, room.right() - avoided.right()) - gap;
    if (kind_ == Kind::sizable && beside >= std::max(size.w * 2 / 3, frame_->least_size().w))
        size.w = std::min(size.w, beside);
    open_at(place_beside(size, room, avoided, gap, std::move(vital)));
}

void Window::open_at(const Rect& place) {
    prepare();
    resize(place.x, place.y, place.w, place.h);
    force_position(1);
    take_size(place.extent());
    if (focus_ == nullptr) move_focus(1);
    close_menus();
    if (kind_ == Kind::blocking && owner_ != nullptr) owner_->release_capture();
    // FLTK makes a dialog belong to whichever window is first.
    if (owner_ != nullptr && owner_->shown() != 0) Fl::first_window(owner_);
    show();
    x11::keep_in_task_list(*this);
    // Openbox gives a dialog the keys only if its owner has them, and the help window may have them instead.
    const auto ours = app().windows();
    if (std::any_of(ours.begin(), ours.end(), std::mem_fn(&Window::is_active))) x11::activate(*this);
}

void Window::close() {
    if (!lifetime_) return;
    lifetime_.reset();
    close_menus_of(*this);
    bool had_keys = active_ || kind_ == Kind::blocking;
    for (Window* other : app().windows()) {
        if (other->owner_ != this) continue;
        had_keys = had_keys || other->active_;
        other->close();
    }
    app().retire(*this);
    if (on_closed) on_closed();
    Window* next = had_keys && shown() != 0 ? heir() : nullptr;
    const bool hands_over = next != nullptr && next->lifetime_ && !next->away_;
    if (hands_over) x11::hand_keys_over(*this, next->front());
    hide();
    // The manager has still to raise it, and may have picked another window meanwhile.
    if (hands_over) next->activate();
}

Window& Window::front() {
    const auto windows = app().windows();
    for (auto other = windows.rbegin(); other != windows.rend(); ++other) {
        if ((*other)->owner_ == this && (*other)->kind_ == Kind::blocking && (*other)->shown() != 0) {
            return (*other)->front();
        }
    }
    return *this;
}

void Window::minimize() {
    if (kind_ == Kind::sizable) return iconize();
    minimized_ = true;  // Known now, so that the manager's word of it does not minimize the owner again.
    owner_->minimize();
}

void Window::activate() {
    if (front().shown() != 0) x11::activate(front());
}

void Window::fit() {
    fits_when_restored_ = maximized_;
    take_size(natural_size());
}

void Window::limit_size() {
    if (maximized_) return;  // Xfwm never restores a window whose limits change while it is maximized.
    const bool fixed = kind_ != Kind::sizable;
    const Extent least = fixed ? frame_->natural_size() : frame_->least_size();
    if (std::exchange(least_, least) == least) return;
    size_range(least.w, least.h, fixed ? least.w : 0, fixed ? least.h : 0);
}

void Window::arrange() {
    limit_size();
    frame_->place({0, 0, w(), h()});
    arranged_ = true;
    repaint();
}

void Window::refresh() {
    if (shown() == 0) return;
    frame_->refresh_all();
    if (!arranged_) {
        const Extent least = frame_->least_size();
        const bool must_change =
            kind_ == Kind::sizable ? w() < least.w || h() < least.h : frame_->natural_size() != least_;
        must_change ? fit() : arrange();
    }
    if (focus_ != nullptr && !(focus_->is_enabled() && focus_->is_shown())) move_focus(1);
}

void Window::frame_changed() {
    const Extent before = frame_->least_size();
    // FLTK sends the limits again with the border: see limit_size().
    if (maximized_) x11::set_maximized(*this, false);
    border(app().settings().get(desktop_frame_setting) ? 1 : 0);
    if (maximized_) x11::set_maximized(*this, true);
    // The body keeps the size that the player gave it.
    const Extent after = frame_->least_size();
    take_size({w() + after.w - before.w, h() + after.h - before.h});
}

void Window::resize(int x, int y, int width, int height) {
    const bool sized = width != w() || height != h();
    BufferedWindow::resize(x, y, width, height);
    if (sized && shown() != 0) arrange();
    on_placed();
}

void Window::set_active(bool active) {
    if (std::exchange(active_, active) == active) return;
    frame_->repaint_trim();
    if (focus_ != nullptr) focus_->on_focus(active);
    if (!active) return;
    if (&front() != this && !x11::state_of(front()).minimized) activate();
    // Not at once: the keys also come here just before this window follows a dialog that was minimized.
    if (app().windows().size() > 1) dialogs_return_.start(200);
}

void Window::bring_back_dialogs() {
    if (!active_ || x11::state_of(*this).minimized) return;
    for (Window* dialog : app().windows()) {
        const bool left_behind = dialog->kind_ != Kind::sizable && x11::state_of(*dialog).minimized;
        if (dialog->owner_ == this && (left_behind || dialog->kind_ == Kind::blocking))
            x11::activate(*dialog);
    }
}

void Window::check_place() {
    const Point place = x11::true_place(*this);
    x(place.x);
    y(place.y);
}

void Window::check_in_view() {
    // Mutter leaves a minimized window mapped, and only marks it.
    const bool away = visible() == 0 || minimized_;
    if (std::exchange(away_, away) != away) on_minimized(away);
}

void Window::after_restoring() {
    const Extent least = frame_->least_size();
    fits_when_restored_ || w() < least.w || h() < least.h ? fit() : limit_size();
}

void Window::state_changed() {
    const x11::State state = x11::state_of(*this);
    // IceWM keeps Alt+F9 for itself, and minimizes a dialog without its owner.
    const bool just_minimized = !std::exchange(minimized_, state.minimized) && minimized_;
    if (just_minimized && kind_ != Kind::sizable && !x11::state_of(*owner_).minimized) owner_->minimize();
    check_in_view();
    if (std::exchange(maximized_, state.maximized) == state.maximized) return;
    // Once the manager has put it back in its old place.
    if (!maximized_) restored_.start(80);
    frame_->repaint_trim();
    on_placed();
}

void Window::paint() {
    frame_->paint_all();
}

}  // namespace pm
