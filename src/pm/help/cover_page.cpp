#include "pm/help/cover_page.h"

#include "base/words.h"
#include "pm/frame/tracker.h"
#include "pm/windows/window.h"

namespace pm {

CoverPage::CoverPage()
    : list_(add_child(ChildWindow::Icon::list)),
      topic_(add_child(ChildWindow::Icon::page)),
      footnote_(add_child(ChildWindow::Icon::page)) {
    stretch(Stretch::both);
}

ChildWindow& CoverPage::add_child(ChildWindow::Icon icon) {
    auto& child = add<ChildWindow>(icon, std::bind_front(&CoverPage::answer, this));
    child.show_if([this, &child] {
        const bool covered = &child == &behind() && front_->state() == State::maximized;
        return child.state() != State::closed && !covered;
    });
    return child;
}

void CoverPage::show(Shown shown) {
    for (const auto& [child, open] : {std::pair{&list_, shown.list}, {&topic_, shown.topic}}) {
        if (open == (child->state() == State::closed)) child->set_state(open ? State::normal : State::closed);
    }
    activate(shown.list_in_front ? list_ : topic_);
}

void CoverPage::pop_up_footnote(const Rect& word, std::function<int(int)> height_for) {
    word_ = word;
    footnote_height_ = std::move(height_for);
    footnote_.set_state(State::normal);
    footnote_.focus_body();
    size_changed();
}

// A maximized child hands its size on, so that a small window can be read one child at a time.
void CoverPage::activate(ChildWindow& child) {
    footnote_.set_state(State::closed);
    if (child.state() == State::minimized) child.set_state(State::normal);
    if (&child != front_ && front_->state() == State::maximized) {
        front_->set_state(State::normal);
        child.set_state(State::maximized);
    }
    child.focus_body();
    if (std::exchange(front_, &child) != &child) on_front_changed();
}

void CoverPage::activate_next() {
    activate(shows_footnote() || behind().state() == State::closed ? *front_ : behind());
}

void CoverPage::minimize() {
    if (shows_footnote()) return close_footnote();
    front_->set_state(State::minimized);
    if (behind().state() == State::normal) activate(behind());
}

void CoverPage::resize(State state) {
    active().set_state(state);
    active().focus_body();
}

void CoverPage::answer(ChildWindow& child, std::optional<Trim::Request> request) {
    using Request = Trim::Request;
    if (!request && &child != &footnote_) activate(child);
    if (request == Request::menu) open_child_menu(window_of(*this), child_menu(), child.system_button());
    if (request == Request::minimize) minimize();
    if (request == Request::maximize_or_restore)
        resize(child.state() == State::normal ? State::maximized : State::normal);
}

desk::Command CoverPage::child_menu() {
    const desk::TopicId help = "viewer-windows"_topic;
    const auto ctrl_f = [](int number) { return keys::ctrl(keys::function(number)); };
    const auto is_not = [this](State state) { return [this, state] { return active().state() != state; }; };
    const desk::Shortcuts next_keys{keys::function(6), keys::shift(keys::function(6)), keys::ctrl(keys::tab)};
    const auto close = [this] {
        if (shows_footnote()) return close_footnote();
        on_close_asked();
    };
    return {.id = "child",
            .label = tr_in("window menu", "Child window"),
            .keys = {keys::alt('-')},
            .topic = help,
            .action = [this] { open_child_menu(window_of(*this), child_menu(), active().system_button()); },
            .items = {
                {"child-restore", tr_in("window menu", "~Restore"), ctrl_f(5), help,
                 [this] { resize(State::normal); }, is_not(State::normal)},
                {"child-minimize", tr_in("window menu", "Mi~nimize"), ctrl_f(9), help, [this] { minimize(); },
                 is_not(State::minimized)},
                {"child-maximize", tr_in("window menu", "Ma~ximize"), ctrl_f(10), help,
                 [this] { resize(State::maximized); }, is_not(State::maximized)},
                desk::separator(),
                {"child-next", tr_in("window menu", "Next ~window"), next_keys, help,
                 [this] { activate_next(); }},
                desk::separator(),
                {"child-close", tr_in("window menu", "~Close"), ctrl_f(4), help, close},
            }};
}

// A click or Tab may have moved the focus.
void CoverPage::refresh() {
    if (behind().holds_focus()) activate(behind());
    if (!footnote_.holds_focus()) footnote_.set_state(State::closed);
    const bool has_keys = window_of(*this).is_active();
    for (ChildWindow* child : {&list_, &topic_, &footnote_}) child->light(has_keys && child != &behind());
}

void CoverPage::tile() {
    Rect room = area();
    Rect shelf{room.x, room.bottom() - ChildWindow::trim().h, std::min(px(220), room.w / 2),
               ChildWindow::trim().h};
    for (ChildWindow* child : {&list_, &topic_}) {
        if (child->state() != State::minimized) continue;
        child->place(shelf);
        shelf.x += shelf.w;
        room.h = shelf.y - room.y;
    }
    const bool both = list_.state() == State::normal && topic_.state() == State::normal;
    if (both && room.w >= px(wide)) {
        const int width = favours_list_ ? std::min(room.w / 2, px(440)) : std::min(room.w * 2 / 5, px(340));
        list_.place({room.x, room.y, width, room.h});
        topic_.place({room.x + width, room.y, room.w - width, room.h});
    } else if (both) {
        const int height = favours_list_ ? room.h / 2 : room.h * 2 / 5;
        list_.place({room.x, room.y, room.w, height});
        topic_.place({room.x, room.y + height, room.w, room.h - height});
    } else if (topic_.state() == State::normal) {
        topic_.place(room);
    } else if (list_.state() == State::normal) {
        const Rect inside = room.inset(px(20), px(12));
        list_.place({inside.x, inside.y, std::min(inside.w, px(340)), inside.h});
    }
}

// Under its word, or else over it.
void CoverPage::place_footnote() {
    const Extent trim = ChildWindow::trim();
    const Rect room = area().inset(px(24), px(4));
    const int width = std::min(px(290), room.w);
    const int height = std::min(footnote_height_(width - trim.w) + trim.h, room.h);
    const int below = word_.bottom() + px(2);
    const int top = below + height <= room.bottom() ? below : word_.y - px(2) - height;
    footnote_.place(Rect{word_.x, top, width, height}.kept_inside(room));
}

void CoverPage::arrange() {
    tile();
    if (front_->state() == State::maximized) front_->place(area());
    if (footnote_.state() == State::maximized) footnote_.place(area());
    if (footnote_.state() == State::normal) place_footnote();
}

}  // namespace pm
