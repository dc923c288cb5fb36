#pragma once

#include "desk/command.h"
#include "pm/controls/surface.h"

namespace pm {

class Frame;

// What a window is to its frame and its menus.
class FramedWindow : public NativeWindow, public Surface {
public:
    FramedWindow(Role role, desk::TopicId topic)
        : NativeWindow(role), Surface(topic), sizable_(role == Role::ordinary) {}

    Frame& frame() const;
    const std::string& title() const { return title_; }
    const desk::Commands& commands() const { return commands_; }
    bool is_sizable() const { return sizable_; }
    // Lets the player size a dialog. Call it before the dialog opens.
    void allow_sizing() { sizable_ = true; }
    bool is_active() const { return active_; }
    bool is_maximized() const { return maximized_; }

    void repaint(const Rect& area) override { mark_for_painting(area); }
    virtual void handle_key(const Key& key) = 0;
    virtual void show_help(const desk::Explanation& wanted) = 0;
    virtual void minimize() = 0;
    // The player asks to close it, by Alt+F4 or the like.
    virtual void ask_to_close() = 0;

protected:
    std::string title_;
    desk::Commands commands_;
    bool active_ = false;
    bool maximized_ = false;

private:
    void paint() override { root().paint_all(); }
    Point where_pointer_is() const override { return pointer_on_screen(); }
    void show_cursor(Cursor shape) override { set_cursor(shape); }

    bool sizable_;
};

}  // namespace pm
