#pragma once

#include <memory>
#include <optional>
#include <string>

#include "pm/platform/geometry.h"

namespace pm {

class Peer;

// What the desktop is asked to move. The order is that of its protocol.
enum class Drag {
    top_left,
    top,
    top_right,
    right,
    bottom_right,
    bottom,
    bottom_left,
    left,
    move,
    size_by_keys,
    move_by_keys,
};

// Those before `arrow` stand for the edges, in the order of Drag.
enum class Cursor { arrow = static_cast<int>(Drag::move), text, hand };

// A window as the desktop knows it. It paints only what was marked, off the screen, and then shows only that.
class NativeWindow {
public:
    enum class Role { ordinary, dialog, menu };
    struct State {
        bool maximized = false;
        bool minimized = false;
    };

    explicit NativeWindow(Role role);
    NativeWindow(const NativeWindow&) = delete;
    NativeWindow& operator=(const NativeWindow&) = delete;
    virtual ~NativeWindow();

    Rect on_screen() const;
    Rect to_screen(const Rect& area) const { return area.moved(on_screen().corner()); }
    Point from_screen(Point point) const { return {point.x - on_screen().x, point.y - on_screen().y}; }
    bool is_open() const;
    bool wears_desktop_frame() const;

    void mark_for_painting(const Rect& area);
    void set_maximized(bool maximized);
    void start_drag(Drag drag, Point on_screen);
    // For menus: all pointer events come here. The keyboard stays free, so the desktop's keys go on working.
    void hold_pointer(bool hold);

protected:
    // It asks the desktop, and so is slow.
    State state() const;
    // It is not while on another desktop, nor, under most managers, while minimized.
    bool is_visible() const;
    // How far the desktop's frame reaches beyond it: x and y at the left and top, w and h in all.
    Rect desktop_frame() const;

    void move_to(const Rect& place);
    void limit_size(Extent least, bool fixed);
    void show(const NativeWindow* owner = nullptr);
    // Keys that are already on their way go to `takes_keys` too.
    void hide(const NativeWindow* takes_keys);
    void iconify();
    // To the front, with the keys.
    void raise();
    void set_label(const std::string& title);
    void wear_desktop_frame(bool wear);
    void set_cursor(Cursor shape);
    // Keys go through the player's input method only while there is a caret, and its list opens there.
    void set_caret(std::optional<Rect> caret);

    virtual void paint() = 0;
    virtual void on_moved(bool /*sized*/) {}
    virtual void on_state_changed() {}
    virtual void on_shown_or_hidden() {}

private:
    friend class Peer;

    std::unique_ptr<Peer> peer_;
    Cursor cursor_ = Cursor::arrow;
};

}  // namespace pm
