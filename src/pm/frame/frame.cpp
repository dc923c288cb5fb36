#include "pm/frame/frame.h"

#include <array>

#include "base/words.h"
#include "pm/core/sprite.h"
#include "pm/core/text.h"
#include "pm/frame/tracker.h"

namespace pm {
namespace {

// How far the corners reach along the border.
constexpr int corner_reach = 24;

}  // namespace

Frame::Frame(FramedWindow& window) : owner_(window), menu_bar_(add<MenuBar>(window)), body_(add<Column>()) {
    const auto can_size = [this] { return owner_.is_sizable() && !owner_.is_maximized(); };
    const auto by_keys = [this](Drag how) { return [this, how] { drag(how, pointer_on_screen()); }; };
    const auto toggle_size = [this] { answer(Request::maximize_or_restore); };
    const auto alt_f = [](int number) { return keys::alt(keys::function(number)); };
    const std::vector<desk::Command> items{
        {"restore", tr_in("window menu", "~Restore"), alt_f(5), "system-restore"_topic, toggle_size,
         [this] { return owner_.is_maximized(); }},
        {"move", tr_in("window menu", "~Move"), alt_f(7), "system-move"_topic, by_keys(Drag::move_by_keys),
         [this] { return !owner_.is_maximized(); }},
        {"size", tr_in("window menu", "~Size"), alt_f(8), "system-size"_topic, by_keys(Drag::size_by_keys),
         can_size},
        {"minimize", tr_in("window menu", "Mi~nimize"), alt_f(9), "system-minimize"_topic,
         [this] { owner_.minimize(); }},
        {"maximize", tr_in("window menu", "Ma~ximize"), alt_f(10), "system-maximize"_topic, toggle_size,
         can_size},
        desk::separator(),
        {"close", tr_in("window menu", "~Close"), alt_f(4), "system-close"_topic,
         [this] { owner_.ask_to_close(); }},
    };
    system_.menus = {
        desk::submenu("system", tr_in("window menu", "System menu"), "system-menu"_topic, items)};
    system_.menus.front().keys = {keys::alt(keys::space), keys::shift(keys::esc)};
}

Frame& FramedWindow::frame() const {
    return static_cast<Frame&>(root());
}

Extent Frame::around(Extent body) const {
    const Extent bar = menu_bar_.takes_room() ? menu_bar_.natural_size() : Extent{};
    const int title = owner_.is_sizable() ? px(120) : text_width(owner_.title(), control_font()) + px(40);
    return {std::max({body.w, bar.w, title}) + 2 * border(), body.h + bar.h + bar_height() + 2 * border()};
}

void Frame::arrange() {
    const Rect room = under_title();
    menu_bar_.place({room.x, room.y, room.w, menu_bar_.takes_room() ? menu_bar_.natural_size().h : 0});
    body_.place(room.below(menu_bar_.area().h));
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
    paint_trim(owner_.title(), owner_.is_active());
    // The icons are drawn for grey, and a black mine would vanish on a black button.
    if (is_sizable()) return program_icon(16).draw(system_button(), scale(), desk::scheme_of_1993.face);
    draw_chevron(system_button().moved(0, -px(1)), Direction::down, scheme().text);
    fill(system_button().centred({px(8), px(1)}).moved(0, px(4)), scheme().text);
}

std::optional<Drag> Frame::edge_at(Point point) const {
    using enum Drag;
    if (!is_sizable() || owner_.is_maximized() || inside().contains(point)) return std::nullopt;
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
    if (button(Request::minimize).contains(point)) return "system-minimize"_topic;
    if (button(Request::maximize_or_restore).contains(point))
        return owner_.is_maximized() ? "system-restore"_topic : "system-maximize"_topic;
    return system_button().contains(point) ? "system-menu"_topic : desk::TopicId{};
}

void Frame::drag(Drag drag, Point from) {
    owner_.release_capture();
    owner_.start_drag(drag, from);
}

void Frame::answer(Request request) {
    if (request == Request::menu) open_menu(owner_, system_menu);
    if (request == Request::minimize) owner_.minimize();
    if (request == Request::maximize_or_restore) owner_.set_maximized(!owner_.is_maximized());
}

bool Frame::on_pointer(const Pointer& pointer) {
    if (Trim::on_pointer(pointer)) return true;
    if (!pointer.pressed()) return false;
    const std::optional<Drag> edge = edge_at(pointer.at);
    if (edge || title_bar().contains(pointer.at)) drag(edge.value_or(Drag::move), pointer.on_screen);
    return true;
}

}  // namespace pm
