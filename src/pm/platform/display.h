#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/clock.h"
#include "pm/platform/canvas.h"
#include "pm/platform/input.h"

// The connection to the desktop, and the events that come from it.
namespace pm {

class NativeWindow;

// Throws a base::Error if there is none.
void open_display(const std::string& program);
void set_window_icons(const desk::Image& large, const desk::Image& small);
// Such as "FLTK 1.3.8".
std::string platform_name();

// 0 if the desktop does not say.
double dots_per_inch();
Extent first_screen_size();
// The screen that holds the point, or else the pointer; and the part of it that panels leave free.
Rect screen_at(std::optional<Point> point);
Rect work_area_at(std::optional<Point> point);

// Where events go. A window may be null, when the event is for none of ours.
class EventHandler {
public:
    virtual ~EventHandler() = default;

    virtual void on_key(NativeWindow* window, const Key& key) = 0;
    virtual void on_pointer(NativeWindow* window, const Pointer& pointer) = 0;
    virtual void on_focus(NativeWindow* window, bool gained) = 0;
    virtual void on_close_asked(NativeWindow* window) = 0;
    virtual bool takes_drop(NativeWindow* window, Point point) = 0;
    // What was dropped is to be fetched from Clipboard::dropped.
    virtual void on_drop(NativeWindow* window, Point point) = 0;
    // A monitor or a panel has come, gone or changed its size.
    virtual void on_screens_changed() = 0;
    // The desktop has kept Alt+F9 for itself.
    virtual void on_minimize_key_taken(NativeWindow* window) = 0;
    // SIGTERM, SIGINT or SIGHUP.
    virtual void on_quit_asked() = 0;
    // As at logout. Nothing may touch the display again, and the process ends on return.
    virtual void on_display_lost() = 0;
};

void send_events_to(EventHandler& handler);
void paint_marked_windows();
// Handles the events that have come, and else waits for one, for that long or for ever.
void wait_for_events(std::optional<base::Milliseconds> at_most);
// Ends the wait. Any thread may call it.
void wake_up();

}  // namespace pm
