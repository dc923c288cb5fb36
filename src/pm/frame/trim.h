#pragma once

#include "pm/controls/control.h"

namespace pm {

// Unscaled. A title bar's buttons are square.
constexpr int border_width = 4;
constexpr int title_height = 18;

// A border, and a title bar with its buttons: what a window's frame and the help's child windows share.
class Trim : public Control {
public:
    enum class Request { menu, minimize, maximize_or_restore };

    Rect title_bar() const { return {inside().x, inside().y, inside().w, bar_height()}; }
    Rect system_button() const { return {inside().x, inside().y, bar_height(), bar_height()}; }
    // A press that makes no request is left to the derived class.
    bool on_pointer(const Pointer& pointer) override;

protected:
    virtual int border() const = 0;
    virtual int bar_height() const { return px(title_height); }
    // Whether it has the two buttons at the right.
    virtual bool is_sizable() const { return true; }
    // If so, the second of them restores it.
    virtual bool can_restore() const = 0;
    virtual void answer(Request request) = 0;

    Rect inside() const { return area().inset(border()); }
    Rect under_title() const { return inside().below(bar_height()); }
    Rect button(Request which) const;
    // The system button is left blank.
    void paint_trim(std::string_view title, bool active) const;

private:
    void paint_border(bool active) const;
    void paint_buttons() const;

    std::optional<Request> held_;
    bool held_inside_ = false;
};

}  // namespace pm
