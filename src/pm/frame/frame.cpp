#include "pm/frame/frame.h"

#include <array>

#include "base/words.h"
#include "pm/core/sprite.h"
#include "pm/core/text.h"
#include "pm/frame/tracker.h"
#include "pm/frame/trim.h"

namespace pm {
namespace {

// How far the corners reach along the border.
constexpr int corner_reach = 24;

}  // namespace

Frame::Frame(FramedWindow& window) : owner_(window), menu_bar_(add<MenuBar>(window)), body_(add<Column>()) {
    const auto can_size = [this] { return owner_.is_sizable() && !owner_.is_maximized(); };
    const auto by_keys = [this](Drag how) { return [this, how] { drag(how, pointer_on_screen()); }; };
    const auto maximize = [this](bool on) { return [this, on] { owner_.set_maximized(on); }; };
    system_.menus.push_back({.id = "system",
                             .label = tr_in("window menu", "System menu"),
                             .keys = {keys::alt(keys::space), keys::shift(keys::esc)},
                             .topic = "system-menu"_topic,
                             .items = {
                                 {"restore",
                                  tr_in("window menu", "~Restore"),
                                  {keys::alt(keys::function(5))},
                                  "system-restore"_topic,
                                  maximize(false),
                                  [this] { return owner_.is_maximized(); }},
                                 {"move",
                                  tr_in("window menu", "~Move"),
                                  {keys::alt(keys::function(7))},
                                  "system-move"_topic,
                                  by_keys(Drag::move_by_keys),
                                  [this] { return !owner_.is_maximized(); }},
                                 {"size",
                                  tr_in("window menu", "~Size"),
                                  {keys::alt(keys::function(8))},
                                  "system-size"_topic,
                                  by_keys(Drag::size_by_keys),
                                  can_size},
                                 {"minimize",
                                  tr_in("window menu", "Mi~nimize"),
                                  {keys::alt(keys::function(9))},
                                  "system-minimize"_topic,
                                  [this] { owner_.minimize(); }},
                                 {"maximize",
                                  tr_in("window menu", "Ma~ximize"),
                                  {keys::alt(keys::function(10))},
                                  "system-maximize"_topic,
                                  maximize(true),
                                  can_size},
                                 desk::separator(),
                                 {"close",
                                  tr_in("window menu", "~Close"),
                                  {keys::alt(keys::function(4))},
                                  "system-close"_topic,
                                  [this] { owner_.ask_to_close(); }},
                             }});
}

int Frame::border() const {
    return owner_.wears_desktop_frame() ? 0 : px(border_width);
}

int Frame::bar_height() const {
    return owner_.wears_desktop_frame() ? 0 : px(title_height);
}

Frame& FramedWindow::frame() const {
    return static_cast<Frame&>(root());
}

Extent Frame::around(Extent body) const {
    const Extent bar = menu_bar_.takes_room() ? menu_bar_.natural_size() : Extent{};
    const int title = owner_.is_sizable() ? px(120) : text_width(owner_.title(), control_font()) + px(40);
    return {std::max({body.w, bar.w, title}) + 2 * border(), body.h + bar.h + bar_height() + 2 * border()};
}

Rect Frame::title_bar() const {
    return {border(), border(), area().w - 2 * border(), bar_height()};
}

Rect Frame::system_button() const {
    return {border(), border(), bar_height(), bar_height()};
}

Rect Frame::button(Button which) const {
    const int side = owner_.is_sizable() ? bar_height() : 0;
    return {title_bar().right() - side * (which == Button::minimize ? 2 : 1), border(), side, side};
}

void Frame::arrange() {
    const Rect inside = area().inset(border());
    const int top = inside.y + bar_height();
    const int bar = menu_bar_.takes_room() ? menu_bar_.natural_size().h : 0;
    menu_bar_.place({inside.x, top, inside.w, bar});
    body_.place({inside.x, top + bar, inside.w, inside.bottom() - top - bar});
}

void Frame::repaint_trim() {
    const Rect all = area();
    repaint({0, 0, all.w, border() + bar_height()});
    repaint({0, all.h - border(), all.w, border()});
    repaint({0, 0, border(), all.h});
    repaint({all.w - border(), 0, border(), all.h});
}

void Frame::paint() {
    const Rect part = exposed_part(area());
    fill(part, scheme().face);
    if (border() == 0 || body_.area().overlap(part) == part) return;
    const int left = system_button().right();
    draw_title({left, border(), button(Button::minimize).x - left, bar_height()}, owner_.title(),
               owner_.is_active());
    draw_title_button(system_button(), owner_.is_sizable() ? TitleSign::none : TitleSign::chevron);
    if (!owner_.is_sizable()) return draw_dialog_border(area(), owner_.is_active());
    draw_border(area(), owner_.is_active());
    // The icons are drawn for grey, and a black mine would vanish on a black button.
    program_icon(16).draw(system_button(), scale(), desk::scheme_of_1993.face);
    const auto is_down = [this](Button which) { return held_ == which && held_inside_; };
    draw_title_button(button(Button::minimize), TitleSign::minimize, is_down(Button::minimize));
    draw_title_button(button(Button::maximize),
                      owner_.is_maximized() ? TitleSign::restore : TitleSign::maximize,
                      is_down(Button::maximize));
}

std::optional<Drag> Frame::edge_at(Point point) const {
    using enum Drag;
    if (!owner_.is_sizable() || owner_.is_maximized() || area().inset(border()).contains(point))
        return std::nullopt;
    const auto third = [](int place, int length) -> std::size_t {
        return place < px(corner_reach) ? 0 : place < length - px(corner_reach) ? 1 : 2;
    };
    constexpr std::array drags{top_left, top,         top_right, left,        move,
                               right,    bottom_left, bottom,    bottom_right};
    return drags[3 * third(point.y, area().h) + third(point.x, area().w)];
}

Cursor Frame::cursor_at(Point point) const {
    return static_cast<Cursor>(edge_at(point).value_or(Drag::move));
}

desk::TopicId Frame::topic_at(Point point) {
    if (button(Button::minimize).contains(point)) return "system-minimize"_topic;
    if (button(Button::maximize).contains(point))
        return owner_.is_maximized() ? "system-restore"_topic : "system-maximize"_topic;
    return system_button().contains(point) ? "system-menu"_topic : desk::TopicId{};
}

void Frame::drag(Drag drag, Point from) {
    owner_.release_capture();
    owner_.start_drag(drag, from);
}

void Frame::press(const Pointer& pointer) {
    for (const Button which : {Button::minimize, Button::maximize}) {
        if (button(which).contains(pointer.at)) held_ = which;
    }
    if (held_) return;
    if (system_button().contains(pointer.at)) return open_menu(owner_, system_menu);
    if (const auto edge = edge_at(pointer.at)) return drag(*edge, pointer.on_screen);
    if (!title_bar().contains(pointer.at)) return;
    if (pointer.twice && owner_.is_sizable()) return owner_.set_maximized(!owner_.is_maximized());
    drag(Drag::move, pointer.on_screen);
}

bool Frame::on_pointer(const Pointer& pointer) {
    if (pointer.pressed()) press(pointer);
    if (!held_) return pointer.pressed();
    const Button which = *held_;
    held_inside_ = pointer.action != Pointer::Action::cancel && button(which).contains(pointer.at);
    repaint(button(which));
    if (pointer.held) return true;
    held_.reset();
    if (held_inside_)
        which == Button::minimize ? owner_.minimize() : owner_.set_maximized(!owner_.is_maximized());
    return true;
}

}  // namespace pm
