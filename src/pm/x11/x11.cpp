#include "pm/x11/x11.h"

#include <FL/Fl.H>
#include <FL/x.H>
#include <X11/XKBlib.h>

#include <array>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace pm::x11 {
namespace {

enum AtomName {
    wm_state,
    maximized_across,
    maximized_down,
    active_window,
    move_resize,
    frame_extents,
    hidden
};
std::array<Atom, 7> atoms;
std::function<void(Fl_Window&)> tell_state_changed;
::Window closed_window = 0;
::Window closed_windows_heir = 0;

void ask_manager(const Fl_Window& window, AtomName request, const std::array<long, 5>& values) {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = fl_xid(&window);
    event.xclient.message_type = atoms[request];
    event.xclient.format = 32;
    std::copy(values.begin(), values.end(), event.xclient.data.l);
    XSendEvent(fl_display, RootWindow(fl_display, fl_screen), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &event);
}

std::vector<long> property(const Fl_Window& window, AtomName name) {
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    std::vector<long> values;
    if (fl_xid(&window) != 0 &&
        XGetWindowProperty(fl_display, fl_xid(&window), atoms[name], 0, 64, False, AnyPropertyType, &type,
                           &format, &count, &left, &data) == Success) {
        if (format == 32) values.assign(reinterpret_cast<long*>(data), reinterpret_cast<long*>(data) + count);
        XFree(data);
    }
    return values;
}

bool first_button_is_down() {
    ::Window window = 0;
    int place = 0;
    unsigned state = 0;
    XQueryPointer(fl_display, RootWindow(fl_display, fl_screen), &window, &window, &place, &place, &place,
                  &place, &state);
    return (state & Button1Mask) != 0;
}

int active_layout() {
    return static_cast<int>(XkbGroupForCoreState(fl_xevent->xkey.state));
}

KeySym symbol_on(unsigned code, int layout) {
    return XkbKeycodeToKeysym(fl_display, static_cast<KeyCode>(code), layout, 0);
}

bool is_latin(int layout) {
    constexpr unsigned first_home_key = 38;
    const KeySym symbol = symbol_on(first_home_key, layout);
    return symbol >= 'a' && symbol <= 'z';
}

int watch_events(void* raw, void* /*unused*/) {
    XEvent& event = *static_cast<XEvent*>(raw);
    if (event.type == KeyPress && event.xkey.window == closed_window && fl_find(closed_window) == nullptr) {
        event.xkey.window = closed_windows_heir;
    }
    if (event.type == PropertyNotify && event.xproperty.atom == atoms[wm_state]) {
        if (Fl_Window* window = fl_find(event.xproperty.window)) tell_state_changed(*window);
    }
    return 0;
}

}  // namespace

void open_display(std::function<void(Fl_Window&)> state_changed) {
    XSetLocaleModifiers("");
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        const std::string name = XDisplayName(nullptr);
        throw base::Error(name.empty() ? "there is no display to open a window on: DISPLAY is not set"
                                       : "cannot open the display " + name);
    }
    // FLTK sets no handlers on a display that it is given. An error about a window that has just closed
    // must not end the game.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSetIOErrorHandler([](Display*) {
        Fl::fatal("the display has closed");
        return 0;
    });
    fl_open_display(display);
    std::array names{"_NET_WM_STATE",       "_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_MAXIMIZED_VERT",
                     "_NET_ACTIVE_WINDOW",  "_NET_WM_MOVERESIZE",           "_NET_FRAME_EXTENTS",
                     "_NET_WM_STATE_HIDDEN"};
    XInternAtoms(display, const_cast<char**>(names.data()), names.size(), False, atoms.data());
    tell_state_changed = std::move(state_changed);
    Fl::add_system_handler(watch_events, nullptr);
}

double dots_per_inch() {
    const char* value = XGetDefault(fl_display, "Xft", "dpi");
    return value != nullptr ? std::atof(value) : 0;
}

void keep_in_task_list(const Fl_Window& window) {
    XDeleteProperty(fl_display, fl_xid(&window), atoms[wm_state]);
}

void activate(const Fl_Window& window) {
    // Source 2 says that the player asked for it, which no manager takes for focus stealing.
    ask_manager(window, active_window, {2, CurrentTime});
}

void hand_keys_over(const Fl_Window& closing, const Fl_Window& heir) {
    closed_window = fl_xid(&closing);
    closed_windows_heir = fl_xid(&heir);
    XSetInputFocus(fl_display, closed_windows_heir, RevertToParent, CurrentTime);
}

void start_drag(const Fl_Window& window, Drag drag, Point on_screen) {
    const long button = drag <= Drag::move ? Button1 : 0;
    // After a quick click the manager would wait for a release that is already past.
    if (button != 0 && !first_button_is_down()) return;
    release_pointer();
    ask_manager(window, move_resize, {on_screen.x, on_screen.y, static_cast<long>(drag), button, 1});
}

State state_of(const Fl_Window& window) {
    const auto states = property(window, wm_state);
    const auto has = [&](AtomName state) {
        return std::count(states.begin(), states.end(), atoms[state]) > 0;
    };
    return {has(maximized_across) && has(maximized_down), has(hidden)};
}

void set_maximized(const Fl_Window& window, bool maximized) {
    ask_manager(window, wm_state,
                {maximized ? 1 : 0, static_cast<long>(atoms[maximized_across]),
                 static_cast<long>(atoms[maximized_down]), 1});
}

Point true_place(const Fl_Window& window) {
    Point place{window.x(), window.y()};
    ::Window child = 0;
    XTranslateCoordinates(fl_display, fl_xid(&window), RootWindow(fl_display, fl_screen), 0, 0, &place.x,
                          &place.y, &child);
    return place;
}

Rect desktop_frame(const Fl_Window& window) {
    const auto sides = property(window, frame_extents);
    if (sides.size() != 4) return {};
    return {static_cast<int>(sides[0]), static_cast<int>(sides[2]), static_cast<int>(sides[0] + sides[1]),
            static_cast<int>(sides[2] + sides[3])};
}

void grab_pointer(const Fl_Window& window) {
    XGrabPointer(fl_display, fl_xid(&window), False, ButtonPressMask | ButtonReleaseMask | PointerMotionMask,
                 GrabModeAsync, GrabModeAsync, None, None, CurrentTime);
}

void release_pointer() {
    XUngrabPointer(fl_display, CurrentTime);
}

bool focus_is_lent() {
    return fl_xevent != nullptr && fl_xevent->type == FocusOut && fl_xevent->xfocus.mode == NotifyGrab;
}

bool layout_is_latin() {
    return is_latin(active_layout());
}

char latin_key() {
    constexpr std::string_view from_code_24 = "qwertyuiop    asdfghjkl     zxcvbnm";
    const unsigned code = fl_xevent->xkey.keycode;
    const char us_letter = code - 24 < from_code_24.size() ? from_code_24[code - 24] : ' ';
    for (const int layout : {active_layout(), 0, 1, 2, 3}) {
        // Greek and Hebrew have signs where Q and W belong.
        if (us_letter != ' ' && !is_latin(layout)) continue;
        const KeySym symbol = symbol_on(code, layout);
        if (symbol > ' ' && symbol < 0x7F) return static_cast<char>(symbol);
    }
    return us_letter != ' ' ? us_letter : '\0';
}

}  // namespace pm::x11
