#pragma once

#include <optional>

#include "pm/controls/layout.h"
#include "pm/frame/trim.h"

namespace pm {

// A titled window on the help's cover page. It draws its frame and reports clicks on it; the cover page
// decides what follows.
class ChildWindow : public Trim {
public:
    enum class Icon { page, list };
    enum class State { closed, normal, minimized, maximized };
    // `ask` is called with no request at each press, which is to bring the window to the front.
    using Ask = std::function<void(ChildWindow&, std::optional<Request>)>;
    ChildWindow(Icon icon, Ask ask);

    Column& body() { return body_; }
    void set_title(const std::string& title) { track(title_, title); }
    State state() const { return state_; }
    void set_state(State state);
    void light(bool lit) { track(lit_, lit); }

    void focus_body();
    // What the frame adds to the body.
    static Extent trim() { return {px(2 * border_width), px(2 * border_width + title_height)}; }

    bool on_pointer(const Pointer& pointer) override;

private:
    int border() const override { return state_ == State::maximized ? 0 : px(border_width); }
    bool can_restore() const override { return state_ != State::normal; }
    void answer(Request request) override { ask_(*this, request); }
    void arrange() override { body_.place(under_title()); }
    void paint() override;

    Icon icon_;
    Ask ask_;
    Column& body_;
    std::string title_;
    State state_ = State::closed;
    bool lit_ = false;
};

}  // namespace pm
