#pragma once

#include <optional>

#include "pm/controls/layout.h"

namespace pm {

// A titled window on the help's cover page. It draws its frame and reports clicks on it; the cover page
// decides what follows.
class ChildWindow : public Control {
public:
    enum class Icon { page, list };
    enum class State { closed, normal, minimized, maximized };
    enum class Request { activate, menu, minimize, maximize_or_restore };

    ChildWindow(Icon icon, std::function<void(ChildWindow&, Request)> ask);

    Column& body() { return body_; }
    void set_title(const std::string& title) { track(title_, title); }
    State state() const { return state_; }
    void set_state(State state);
    void light(bool lit) { track(lit_, lit); }

    void focus_body();
    Rect system_button() const;
    // What the frame adds to the body.
    static Extent trim();

    bool on_pointer(const Pointer& pointer) override;

private:
    int border() const;
    Rect title_bar() const;
    Rect button(Request which) const;
    void press(const Pointer& pointer);
    void arrange() override;
    void paint_icon() const;
    void paint() override;

    Icon icon_;
    std::function<void(ChildWindow&, Request)> ask_;
    Column& body_;
    std::string title_;
    State state_ = State::closed;
    bool lit_ = false;
    std::optional<Request> held_;
    bool held_inside_ = false;
};

}  // namespace pm
