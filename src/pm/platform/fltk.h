#pragma once

// What the files of this folder share. No other folder includes it.

#include <FL/Fl.H>
#include <FL/Fl_Window.H>
#include <FL/fl_draw.H>
#include <FL/x.H>

#include "pm/platform/canvas.h"
#include "pm/platform/input.h"
#include "pm/platform/native_window.h"

// FLTK 1.4 may draw through Cairo, and scales by the screen's density unless told not to.
#define FLTK_1_4 (FL_API_VERSION >= 10400)

namespace pm {

constexpr Fl_Color fltk_colour(Colour colour) {
    return colour == 0 ? FL_BLACK : colour << 8;
}

// Once, when the display is open.
void prepare_fonts();
// FLTK 1.4 may be built to set text with Pango, and then to print with Cairo.
bool uses_pango();
// Of the event that FLTK is handling.
Pointer current_pointer(int event);

// FLTK's side of a NativeWindow.
class Peer : public Fl_Window {
public:
    explicit Peer(NativeWindow& window) : Fl_Window(1, 1), owner(window) { end(); }

    // Null for a window that is not ours, or is gone.
    static NativeWindow* owner_of(Fl_Window* window);
    // Once, when the display is open.
    static void watch_the_manager();
    // Weston moves a window without telling it.
    void check_place();
    using Fl_Window::force_position;

    int handle(int event) override;
    void resize(int x, int y, int width, int height) override;
    void draw() override;

    NativeWindow& owner;
    std::vector<Rect> stale;

private:
    static int watch_event(void* event, void* unused);

    std::unique_ptr<Offscreen> buffer_;
    Point drop_point_;
};

}  // namespace pm
