#include "pm/platform/display.h"

#include <fmt/core.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <utility>

#include "base/error.h"
#include "pm/platform/fltk.h"

#if FLTK_1_4
// Our windows place themselves, which Wayland does not allow. FLTK looks this name up at run time.
FL_EXPORT bool fl_disable_wayland = true;
#endif

namespace pm {
namespace {

void hand_to_fltk(Display* display) {
#if FLTK_1_4
    fl_x11_use_display(display);
    fl_open_display();
    // We scale by a whole factor ourselves. FLTK's would multiply that, and blur the pixel art.
    Fl::keyboard_screen_scaling(0);
    for (int screen = 0; screen < Fl::screen_count(); ++screen) Fl::screen_scale(screen, 1);
#else
    fl_open_display(display);
#endif
}

// FLTK asks for these one by one, and waits for each answer. After one request for all, Xlib knows them.
void fetch_atoms_for_fltk(Display* display) {
    std::array names{"WM_DELETE_WINDOW",
                     "WM_PROTOCOLS",
                     "_MOTIF_WM_HINTS",
                     "TARGETS",
                     "CLIPBOARD",
                     "TIMESTAMP",
                     "PRIMARY_TIMESTAMP",
                     "CLIPBOARD_TIMESTAMP",
                     "XdndAware",
                     "XdndSelection",
                     "XdndEnter",
                     "XdndTypeList",
                     "XdndPosition",
                     "XdndLeave",
                     "XdndDrop",
                     "XdndStatus",
                     "XdndActionCopy",
                     "XdndFinished",
                     "text/uri-list",
                     "text/plain;charset=UTF-8",
                     "text/plain;charset=utf-8",
                     "text/plain",
                     "TEXT",
                     "COMPOUND_TEXT",
                     "UTF8_STRING",
                     "image/bmp",
                     "image/png",
                     "INCR",
                     "_NET_WM_PID",
                     "_NET_WM_NAME",
                     "_NET_WM_ICON_NAME",
                     "_NET_SUPPORTING_WM_CHECK",
                     "_NET_WM_STATE",
                     "_NET_WM_STATE_FULLSCREEN",
                     "_NET_WM_FULLSCREEN_MONITORS",
                     "_NET_WORKAREA",
                     "_NET_WM_ICON",
                     "_NET_ACTIVE_WINDOW"};
    std::array<Atom, names.size()> answers{};
    XInternAtoms(display, const_cast<char**>(names.data()), names.size(), False, answers.data());
}

void keep_quiet(const char* /*warning*/, ...) {}

// Opening an input method reads the locale's compose table, which would be a third of a game's start. So FLTK
// is sent after one that does not exist.
void start_without_input_method(Display* display) {
    const char* chosen = std::getenv("XMODIFIERS");
    const std::string players_choice = chosen != nullptr ? chosen : "";
    ::setenv("XMODIFIERS", "@im=absent", 1);
    XSetLocaleModifiers("");
    const auto warn = std::exchange(Fl::warning, keep_quiet);
    hand_to_fltk(display);
    Fl::warning = warn;
    ::setenv("XMODIFIERS", players_choice.c_str(), 1);
}

// At the first key. FLTK tries again when the pointer enters a window, and ties the method to the window that
// gets the focus; so it is told of both.
int open_input_method(void* raw, void* /*unused*/) {
    static bool done = false;
    const XKeyEvent& key = static_cast<XEvent*>(raw)->xkey;
    if (done || key.type != KeyPress || fl_find(key.window) == nullptr) return 0;
    done = true;
    XSetLocaleModifiers("");
    for (const int type : {EnterNotify, FocusIn}) {
        XEvent event{};
        event.xany = {type, key.serial, True, fl_display, key.window};
        fl_handle(event);
    }
    return 0;
}

}  // namespace

void open_display(const std::string& program) {
    std::setlocale(LC_CTYPE, "");
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        const std::string name = XDisplayName(nullptr);
        throw base::Error(name.empty() ? "there is no display to open a window on: DISPLAY is not set"
                                       : "cannot open the display " + name);
    }
    fetch_atoms_for_fltk(display);
    start_without_input_method(display);
    // An error about a window that has just closed must not end the game.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSetIOErrorHandler([](Display*) {
        Fl::fatal("the display has closed");
        return 0;
    });
    Peer::watch_the_manager();
    prepare_fonts();
    Fl_Window::default_xclass(program.c_str());
}

void expect_typing() {
    static bool expected = false;
    if (fl_display != nullptr && !std::exchange(expected, true))
        Fl::add_system_handler(open_input_method, nullptr);
}

void set_window_icons(const Pixels& large, const Pixels& small) {
    if (large.size.w == 0 || small.size.w == 0) return;
    const Fl_RGB_Image first(large.rgba, large.size.w, large.size.h, 4);
    const Fl_RGB_Image second(small.rgba, small.size.w, small.size.h, 4);
    const Fl_RGB_Image* icons[] = {&first, &second};
    Fl_Window::default_icons(icons, 2);
}

std::string platform_name() {
    const int version = Fl::api_version();
    return fmt::format("FLTK {}.{}.{}", version / 10000, version / 100 % 100, version % 100);
}

double dots_per_inch() {
    const char* value = XGetDefault(fl_display, "Xft", "dpi");
    return value != nullptr ? std::atof(value) : 0;
}

Extent first_screen_size() {
    return {Fl::w(), Fl::h()};
}

Rect screen_at(std::optional<Point> point) {
    if (!point) point = Fl::screen_count() > 1 ? pointer_on_screen() : Point{};
    Rect screen;
    Fl::screen_xywh(screen.x, screen.y, screen.w, screen.h, point->x, point->y);
    return screen;
}

Rect work_area_at(std::optional<Point> point) {
    const Rect screen = screen_at(point);
    Rect area;
    Fl::screen_work_area(area.x, area.y, area.w, area.h, screen.x, screen.y);
    // With several screens FLTK gives the first the work area of them all.
    return area.overlap(screen).empty() ? screen : area.overlap(screen);
}

}  // namespace pm
