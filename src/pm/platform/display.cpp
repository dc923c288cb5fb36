#include "pm/platform/display.h"

#include <X11/Xproto.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <utility>

#include "base/error.h"
#include "base/words.h"
#include "desk/command_line.h"
#include "pm/platform/fltk.h"

#if FLTK_1_4
// Our windows place themselves, which Wayland does not allow. FLTK looks this name up at run time.
FL_EXPORT bool fl_disable_wayland = true;
#endif

namespace pm {
namespace {

// For each monitor, the part that panels leave free.
std::vector<Rect> work_areas;

// If XMODIFIERS names an input method that is not running, FLTK goes without dead keys and Compose.
// Without the variable it uses Xlib's own method, which has both.
void forget_absent_input_method(Display* display) {
    if (std::getenv("XMODIFIERS") == nullptr) return;
    if (XIM method = XOpenIM(display, nullptr, nullptr, nullptr)) {
        XCloseIM(method);
    } else {
        ::unsetenv("XMODIFIERS");
        XSetLocaleModifiers("");
    }
}

// Parsing the table of compose keys is the longest step of the start. Xlib keeps the parsed table for a day
// if it is given a folder: see Compose(5). It would abort on a copy that a power cut has damaged, so the
// folder is one that lasts only until logout.
void offer_compose_cache() {
    const char* runtime = std::getenv("XDG_RUNTIME_DIR");
    if (runtime == nullptr || runtime[0] != '/' || std::getenv("XCOMPOSECACHE") != nullptr) return;
    const std::string folder = std::string(runtime) + "/mined-game";
    if (::mkdir(folder.c_str(), 0700) == 0 || errno == EEXIST) ::setenv("XCOMPOSECACHE", folder.c_str(), 1);
}

// No X error ends the game. Two kinds are no fault of ours: a window can close, and the manager can hide one,
// while our request about it is on its way.
int report_x_error(Display* display, XErrorEvent* error) {
    const bool focus_on_hidden = error->error_code == BadMatch && error->request_code == X_SetInputFocus;
    if (error->error_code == BadWindow || focus_on_hidden) return 0;
    std::array<char, 200> cause{};
    XGetErrorText(display, error->error_code, cause.data(), cause.size());
    desk::complain(tr("the X server refused request {request}: {cause}",
                      {{"request", error->request_code}, {"cause", cause.data()}}));
    return 0;
}

Rect monitor(int number) {
    Rect area;
    Fl::screen_xywh(area.x, area.y, area.w, area.h, number);
    return area;
}

int monitor_at(std::optional<Point> point) {
    if (Fl::screen_count() == 1) return 0;
    const Point place = point ? *point : pointer_on_screen();
    return Fl::screen_num(place.x, place.y);
}

}  // namespace

Atom atom(const char* name) {
    return XInternAtom(fl_display, name, False);
}

::Window root_window() {
    return RootWindow(fl_display, fl_screen);
}

std::vector<long> numbers_in(::Window window, Atom property) {
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    std::vector<long> values;
    if (window != None && XGetWindowProperty(fl_display, window, property, 0, 256, False, AnyPropertyType,
                                             &type, &format, &count, &left, &data) == Success) {
        if (format == 32) values.assign(reinterpret_cast<long*>(data), reinterpret_cast<long*>(data) + count);
        XFree(data);
    }
    return values;
}

void send_message(::Window to, ::Window about, const char* name, const std::array<long, 5>& values) {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = about;
    event.xclient.message_type = atom(name);
    event.xclient.format = 32;
    std::ranges::copy(values, event.xclient.data.l);
    const long readers =
        to == root_window() ? SubstructureNotifyMask | SubstructureRedirectMask : NoEventMask;
    XSendEvent(fl_display, to, False, readers, &event);
}

bool measure_screens() {
#if FLTK_1_4
    // We scale by ourselves. FLTK's factor would multiply ours, and blur the pixel art.
    for (int screen = 0; screen < Fl::screen_count(); ++screen) {
        if (Fl::screen_scale(screen) != 1) Fl::screen_scale(screen, 1);
    }
#endif
    // FLTK ignores this property when there are several monitors.
    const std::vector<long> given = numbers_in(root_window(), atom("_NET_WORKAREA"));
    const auto number = [&](std::size_t place) { return static_cast<int>(given[place]); };
    const Rect free = given.size() < 4 ? Rect{} : Rect{number(0), number(1), number(2), number(3)};
    std::vector<Rect> areas;
    for (int screen = 0; screen < Fl::screen_count(); ++screen) {
        const Rect part = monitor(screen).overlap(free);
        areas.push_back(part.empty() ? monitor(screen) : part);
    }
    return std::exchange(work_areas, areas) != areas;
}

void open_display(const std::string& program) {
    // Where the player's locale is not installed, "C" would leave text fields with only Western letters.
    if (std::setlocale(LC_CTYPE, "") == nullptr) std::setlocale(LC_CTYPE, "C.UTF-8");
    XSetLocaleModifiers("");
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        const std::string name = XDisplayName(nullptr);
        throw base::Error(name.empty() ? tr("there is no display to open a window on: DISPLAY is not set")
                                       : tr("cannot open the display {name}", {{"name", name}}));
    }
    offer_compose_cache();
    forget_absent_input_method(display);
#if FLTK_1_4
    Fl::keyboard_screen_scaling(0);
    fl_x11_use_display(display);
    fl_open_display();
#else
    fl_open_display(display);
#endif
    XSetErrorHandler(report_x_error);
    XSetIOErrorHandler([](Display*) {
        Fl::fatal("%s", tr("the display has closed").c_str());
        return 0;
    });
    measure_screens();
    prepare_fonts();
    Fl_Window::default_xclass(program.c_str());
}

void set_window_icons(const desk::Image& large, const desk::Image& small) {
    if (large.empty() || small.empty()) return;
    const Fl_RGB_Image first(large.bytes(), large.width(), large.height(), 4);
    const Fl_RGB_Image second(small.bytes(), small.width(), small.height(), 4);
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
    return work_areas.at(0).extent();
}

Rect screen_at(std::optional<Point> point) {
    return monitor(monitor_at(point));
}

Rect work_area_at(std::optional<Point> point) {
    return work_areas.at(static_cast<std::size_t>(monitor_at(point)));
}

}  // namespace pm
