#pragma once

#include <optional>

#include "pm/controls/layout.h"
#include "pm/frame/menu_bar.h"
#include "pm/frame/trim.h"

namespace pm {

// The root of a window's controls: its trim around the menu bar and the body. While the desktop draws the
// frame, the trim takes no room.
class Frame : public Trim {
public:
    explicit Frame(FramedWindow& window);

    Column& body() { return body_; }
    MenuBar& menu_bar() { return menu_bar_; }
    // Its one menu is the system menu.
    const desk::Commands& system_commands() const { return system_; }

    void repaint_trim();

    Extent natural_size() const override { return around(body_.natural_size()); }
    Extent least_size() const override { return around(body_.least_size()); }
    bool on_pointer(const Pointer& pointer) override;
    Cursor cursor_at(Point point) const override;
    desk::TopicId topic_at(Point point) override;

private:
    int border() const override { return owner_.wears_desktop_frame() ? 0 : px(border_width); }
    int bar_height() const override { return owner_.wears_desktop_frame() ? 0 : px(title_height); }
    bool is_sizable() const override { return owner_.is_sizable(); }
    bool can_restore() const override { return owner_.is_maximized(); }
    void answer(Request request) override;
    Extent around(Extent body) const;
    std::optional<Drag> edge_at(Point point) const;
    void drag(Drag drag, Point from);

    void arrange() override;
    void paint() override;

    FramedWindow& owner_;
    MenuBar& menu_bar_;
    Column& body_;
    desk::Commands system_;
};

}  // namespace pm
