#pragma once

#include <functional>

#include "pm/geometry.h"

class Fl_Window;

// Every direct call to X11: what FLTK does not do, or does in a way that we cannot use.
namespace pm::x11 {

// The values of _NET_WM_MOVERESIZE.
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

// Throws a base::Error if there is no display. `state_changed` is told when a window manager maximizes,
// minimizes or restores a window.
void open_display(std::function<void(Fl_Window&)> state_changed);
// Xft.dpi, or 0.
double dots_per_inch();

// Call it straight after show(): FLTK asks for a borderless window to be left off the task bar, and Openbox
// then withholds the focus.
void keep_in_task_list(const Fl_Window& window);
void activate(const Fl_Window& window);
// From a window that is about to close, at once. Keys that are already on their way go along.
void hand_keys_over(const Fl_Window& closing, const Fl_Window& heir);
void start_drag(const Fl_Window& window, Drag drag, Point on_screen);
struct State {
    bool maximized = false;
    bool minimized = false;
};
State state_of(const Fl_Window& window);
void set_maximized(const Fl_Window& window, bool maximized);
// Of its top left on the screen. Weston moves a window without telling it.
Point true_place(const Fl_Window& window);
// How far the desktop's frame reaches beyond a window: x and y at the left and top, w and h in all.
Rect desktop_frame(const Fl_Window& window);

// For menus. The keyboard stays free, so the desktop's own keys go on working.
void grab_pointer(const Fl_Window& window);
void release_pointer();

// These look at the event being handled.
// Whether the focus is only lent, while the window manager looks at a key of its own.
bool focus_is_lent();
bool layout_is_latin();
// The ASCII sign on the key. With no Latin layout, the letter that a US keyboard has there. Else 0.
char latin_key();

}  // namespace pm::x11
