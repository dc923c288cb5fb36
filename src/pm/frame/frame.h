#pragma once

#include <optional>

#include "pm/controls/layout.h"
#include "pm/frame/menu_bar.h"

namespace pm {

// The root of a window's controls: its border and title bar, around the menu bar and the body.
class Frame : public Control {
public:
    explicit Frame(FramedWindow& window);

    Column& body() { return body_; }
    MenuBar& menu_bar() { return menu_bar_; }
    // Its one menu is the system menu.
    const desk::Commands& system_commands() const { return system_; }

    // These are empty while the desktop draws the frame.
    Rect title_bar() const;
    Rect system_button() const;
    void repaint_trim();

    Extent natural_size() const override { return around(body_.natural_size()); }
    Extent least_size() const override { return around(body_.least_size()); }
    bool on_pointer(const Pointer& pointer) override;
    Cursor cursor_at(Point point) const override;
    desk::TopicId topic_at(Point point) override;

private:
    enum class Button { minimize, maximize };

    int border() const;
    int bar_height() const;
    Extent around(Extent body) const;
    Rect button(Button which) const;
    std::optional<Drag> edge_at(Point point) const;
    void press(const Pointer& pointer);
    void drag(Drag drag, Point from);

    void arrange() override;
    void paint() override;

    FramedWindow& owner_;
    MenuBar& menu_bar_;
    Column& body_;
    desk::Commands system_;
    std::optional<Button> held_;
    bool held_inside_ = false;
};

}  // namespace pm
