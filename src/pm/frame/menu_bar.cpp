#include "pm/frame/menu_bar.h"

#include "base/index.h"
#include "pm/core/text.h"
#include "pm/frame/tracker.h"

namespace pm {

int MenuBar::count() const {
    return base::count(owner_.commands().menus);
}

Rect MenuBar::item_area(int index) const {
    Rect item{area().x + px(1), area().y + px(1), 0, px(18)};
    for (int each = 0; each <= index; ++each) {
        item.x += item.w;
        item.w =
            text_width(desk::Caption(base::nth(owner_.commands().menus, each).label).text, control_font()) +
            px(16);
    }
    return item;
}

std::optional<int> MenuBar::item_at(Point point) const {
    for (int index = 0; index < count() && is_shown(); ++index) {
        if (item_area(index).contains(point)) return index;
    }
    return std::nullopt;
}

Extent MenuBar::natural_size() const {
    return count() == 0 ? Extent{} : Extent{item_area(count() - 1).right() - area().x, px(20)};
}

bool MenuBar::on_pointer(const Pointer& pointer) {
    const auto index = pointer.pressed() ? item_at(pointer.at) : std::nullopt;
    if (index) open_menu(owner_, *index);
    return index.has_value();
}

desk::TopicId MenuBar::topic_at(Point point) {
    const auto index = item_at(point);
    return index ? base::nth(owner_.commands().menus, *index).topic : desk::TopicId{};
}

void MenuBar::paint() {
    raised(area());
    for (int index = 0; index < count(); ++index) {
        const int shift = lit_ == index ? px(1) : 0;
        if (lit_ == index) draw_chosen_item(item_area(index));
        draw_caption(desk::Caption(base::nth(owner_.commands().menus, index).label),
                     item_area(index).moved(shift, shift - px(1)), control_font(), scheme().text,
                     Align::centre);
    }
}

}  // namespace pm
