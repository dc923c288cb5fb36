#pragma once

// What the files of this folder share. No other folder includes it.

#include <FL/Fl.H>
#include <FL/Fl_Window.H>
#include <FL/fl_draw.H>
#include <FL/x.H>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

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
// Reads the monitors and the work area again, and says whether they have changed.
bool measure_screens();

Atom atom(const char* name);
::Window root_window();
// Empty unless the window has such a property, and it holds numbers or atoms.
std::vector<long> numbers_in(::Window window, Atom property);
// What is sent to the root window goes to the window manager.
void send_message(::Window to, ::Window about, const char* name, const std::array<long, 5>& values);

// Counts what has come from X, and each wake_up().
std::uint64_t events_so_far();
// Of the event that FLTK is handling.
Pointer current_pointer(int event);
bool is_alt(const XKeyEvent& event);
// What the key types without an input method.
std::string plain_text_of(XKeyEvent press);
Key key_of(const XKeyEvent& press, const std::string& text);
// Offers the key to a screen reader, and returns whether it is one of the reader's own commands.
bool screen_reader_takes(XKeyEvent event);
// Names the two ends of the drop that Clipboard::dropped will hold.
void expect_drop(::Window source, ::Window target);

// FLTK's side of a NativeWindow.
class Peer : public Fl_Window {
public:
    explicit Peer(NativeWindow& window) : Fl_Window(1, 1), owner(window) { end(); }

    // Null for a window that is not ours, or is gone.
    static Peer* find(::Window window) { return dynamic_cast<Peer*>(fl_find(window)); }
    // Who gets the keys that were on their way to a window as it closed. It may be null.
    static Peer* heir_of(::Window closed);
    // Weston moves a window without telling it, and menus, F1 and dialogs go by its place.
    void check_place();
    void follow_property(Atom changed);
    // To the input method, which knows one place for all windows.
    void point_out_caret();
    using Fl_Window::force_position;

    int handle(int event) override;
    void resize(int x, int y, int width, int height) override;
    void draw() override;

    NativeWindow& owner;
    std::vector<Rect> stale;
    std::optional<Rect> caret;
    // i3 leaves a window on another workspace mapped, and only calls it withdrawn.
    bool withdrawn = false;

private:
    std::unique_ptr<Offscreen> buffer_;
};

}  // namespace pm
