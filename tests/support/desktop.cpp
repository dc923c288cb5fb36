#include "support/desktop.h"

#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#include <algorithm>
#include <csignal>
#include <span>
#include <stdexcept>

#include "base/index.h"
#include "base/text.h"
#include "support/x_messages.h"

namespace test {
namespace {

// Chess adds the name of its file to its title, and is still the same window.
std::string without_file(const std::string& title) {
    return title.starts_with("Chess: ") ? "Chess" : title;
}

}  // namespace

std::uint32_t Screenshot::at(Point point) const {
    return base::nth(pixels, (point.y - area.y) * area.w + point.x - area.x);
}

Rect Screenshot::box_of(std::uint32_t colour) const {
    Point first{area.w, area.h};
    Point last{-1, -1};
    const std::uint32_t* pixel = pixels.data();
    for (int y = 0; y < area.h; ++y) {
        for (int x = 0; x < area.w; ++x) {
            if (*pixel++ != colour) continue;
            first = {std::min(first.x, x), std::min(first.y, y)};
            last = {std::max(last.x, x), y};
        }
    }
    return last.x < 0 ? Rect{}
                      : Rect{area.x + first.x, area.y + first.y, last.x - first.x + 1, last.y - first.y + 1};
}

Screenshot Screenshot::part(const Rect& inner) const {
    Screenshot cut{inner.overlap(area), {}};
    for (int y = cut.area.y; y < cut.area.bottom(); ++y) {
        const auto row = pixels.begin() + (y - area.y) * area.w + cut.area.x - area.x;
        cut.pixels.insert(cut.pixels.end(), row, row + cut.area.w);
    }
    return cut;
}

Desktop::Desktop(const std::string& usual_manager, const std::string& size) {
    const char* other_manager = std::getenv("TEST_MANAGER");
    const std::string manager = other_manager != nullptr ? other_manager : usual_manager;
    server_ = std::make_unique<Process>(std::vector<std::string>{
        "Xvfb", "-displayfd", "1", "-screen", "0", std::ranges::count(size, 'x') == 2 ? size : size + "x24",
        "-nolisten", "tcp", "-noreset"});
    if (!eventually([&] { return server_->output().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start: " + server_->errors());
    }
    name_ = ":" + std::string(base::trim(server_->output()));
    display_ = XOpenDisplay(name_.c_str());
    if (display_ == nullptr) throw std::runtime_error("cannot open the display " + name_);
    // A window may close while it is being looked at.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XAutoRepeatOff(display_);
    // Without a file of its own, i3 opens a wizard.
    home_.write(".config/i3/config",
                "# i3 config file (v4)\nfont pango:monospace 8\nipc-socket " + home_ / "i3-socket" + "\n");
    manager_ = std::make_unique<Process>(std::vector{manager}, environment(home_.path()));
    // A manager announces itself before it is ready, so wait until it has taken a window.
    const Window probe = XCreateSimpleWindow(display_, DefaultRootWindow(display_), 0, 0, 50, 50, 0, 0, 0);
    XStoreName(display_, probe, "probe");
    wait(manager + " to start", [&] { return !windows_in("_NET_SUPPORTING_WM_CHECK").empty(); });
    wait(manager + " to manage a window", [&] {
        XMapWindow(display_, probe);
        return is_open("probe");
    });
    XDestroyWindow(display_, probe);
    wait_until_closed("probe");
    move({0, 0});
}

Desktop::~Desktop() {
    shut_down();
}

void Desktop::shut_down() {
    if (display_ == nullptr) return;
    XCloseDisplay(display_);
    display_ = nullptr;
    manager_.reset();
    server_->signal(SIGTERM);  // So that it removes its socket.
    eventually([&] { return !server_->running(); });
}

Environment Desktop::environment(const std::string& home) const {
    Environment variables = home_in(home);
    variables["DISPLAY"] = name_;
    return variables;
}

std::vector<unsigned long> Desktop::numbers_in(unsigned long window, const char* property) const {
    const std::string bytes = x_property(display_, window, property);
    std::vector<unsigned long> numbers(bytes.size() / sizeof(long));
    std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(numbers.data()));
    return numbers;
}

std::vector<unsigned long> Desktop::windows_in(const char* property) const {
    return numbers_in(DefaultRootWindow(display_), property);
}

std::string Desktop::title_of(unsigned long window) const {
    const std::string title = x_property(display_, window, "_NET_WM_NAME");
    return title.empty() ? x_property(display_, window, "WM_NAME") : title;
}

std::vector<std::string> Desktop::titles() const {
    std::vector<std::string> found;
    for (const Window window : windows_in("_NET_CLIENT_LIST")) found.push_back(title_of(window));
    return found;
}

unsigned long Desktop::find(const std::string& title) const {
    for (const Window window : windows_in("_NET_CLIENT_LIST")) {
        if (without_file(title_of(window)) == title) return window;
    }
    return 0;
}

std::string Desktop::active_title() const {
    Window focus = 0;
    int revert = 0;
    XGetInputFocus(display_, &focus, &revert);
    return focus > PointerRoot ? without_file(title_of(focus)) : "";
}

bool Desktop::is_visible(const std::string& title) const {
    XWindowAttributes attributes{};
    const Window window = find(title);
    return window != 0 && XGetWindowAttributes(display_, window, &attributes) != 0 &&
           attributes.map_state == IsViewable && !has_state(title, "_NET_WM_STATE_HIDDEN");
}

bool Desktop::has_state(const std::string& title, const char* state) const {
    const auto states = numbers_in(find(title), "_NET_WM_STATE");
    return std::count(states.begin(), states.end(), XInternAtom(display_, state, False)) > 0;
}

void Desktop::mark_minimized(const std::string& title, bool minimized) const {
    const Atom hidden = XInternAtom(display_, "_NET_WM_STATE_HIDDEN", False);
    XChangeProperty(display_, find(title), XInternAtom(display_, "_NET_WM_STATE", False), XA_ATOM, 32,
                    PropModeReplace, reinterpret_cast<const unsigned char*>(&hidden), minimized ? 1 : 0);
}

void Desktop::keep_alt_key(const char* name) const {
    XGrabKey(display_, XKeysymToKeycode(display_, XStringToKeysym(name)), Mod1Mask,
             DefaultRootWindow(display_), False, GrabModeAsync, GrabModeAsync);
}

Rect Desktop::area(const std::string& title) const {
    XWindowAttributes attributes{};
    Window window = find(title);
    if (window == 0 || XGetWindowAttributes(display_, window, &attributes) == 0) {
        throw std::runtime_error("no window is called " + title);
    }
    Rect place{0, 0, attributes.width, attributes.height};
    XTranslateCoordinates(display_, window, attributes.root, 0, 0, &place.x, &place.y, &window);
    return place;
}

void Desktop::ask_to_activate(const std::string& title) const {
    send_message(display_, DefaultRootWindow(display_), find(title), "_NET_ACTIVE_WINDOW", {2});
}

void Desktop::activate(const std::string& title) const {
    ask_to_activate(title);
    wait_until_active(title);
}

void Desktop::wait(const std::string& what, const std::function<bool()>& condition) const {
    if (eventually(condition)) return;
    std::string open;
    for (const std::string& title : titles()) open += " '" + title + "'";
    throw std::runtime_error("waited in vain for " + what + "; active: '" + active_title() +
                             "', open:" + open);
}

void Desktop::forget_dead_windows() const {
    wait_for_manager();
    for (const Window window : windows_in("_NET_CLIENT_LIST")) {
        if (XWindowAttributes state{}; XGetWindowAttributes(display_, window, &state) != 0) continue;
        XEvent event{};
        event.xdestroywindow = {DestroyNotify, 0, True, display_, window, window};
        XSendEvent(display_, DefaultRootWindow(display_), False, SubstructureRedirectMask, &event);
    }
    wait_for_manager();
}

void Desktop::wait_until_active(const std::string& title) const {
    wait("'" + title + "' to be active", [&] { return active_title() == title && is_visible(title); });
}

void Desktop::wait_until_closed(const std::string& title) const {
    wait("'" + title + "' to close", [&] { return !is_open(title); });
}

// A program answers a request for a selection only after the events before it. It may draw after its answer,
// so it is asked twice.
void Desktop::wait_until_handled(const std::string& title) const {
    const Window asker = new_window(display_);
    const Atom targets = XInternAtom(display_, "TARGETS", False);
    for (int round = 0; round < 2; ++round) {
        XEvent event{};
        const Window window = find(title);
        event.xselectionrequest = {SelectionRequest, 0,       True,    display_,   window, asker,
                                   XA_SECONDARY,     targets, targets, CurrentTime};
        XSendEvent(display_, window, False, NoEventMask, &event);
        next_event(display_, asker, SelectionNotify);
    }
    XDestroyWindow(display_, asker);
    wait_for_manager();
}

std::string Desktop::wait_for_title(const std::string& start) const {
    std::string title;
    wait("'" + start + "...' to be active",
         [&] { return (title = active_title()).starts_with(start) && is_visible(title); });
    return title.substr(start.size());
}

void Desktop::hold(const std::string& name, bool down) const {
    const std::string full = name == "alt"     ? "Alt_L"
                             : name == "ctrl"  ? "Control_L"
                             : name == "shift" ? "Shift_L"
                                               : name;
    const unsigned code = name.starts_with('#') ? base::parse_number<unsigned>(name.substr(1)).value_or(0)
                                                : XKeysymToKeycode(display_, XStringToKeysym(full.c_str()));
    if (code == 0) throw std::runtime_error("no key is called " + name);
    XTestFakeKeyEvent(display_, code, down ? True : False, CurrentTime);
    if (!hurried) XSync(display_, False);
}

void Desktop::keys(const std::string& names) const {
    for (const std::string_view chord : base::split(names, ' ')) {
        if (chord.empty()) continue;
        const auto parts = base::split(chord, '+');
        for (const std::string_view part : parts) hold(std::string(part), true);
        for (auto part = parts.rbegin(); part != parts.rend(); ++part) hold(std::string(*part), false);
    }
}

void Desktop::type(const std::string& text) const {
    for (const char letter : text) {
        const auto symbol = static_cast<KeySym>(static_cast<unsigned char>(letter));
        const bool shifted = XkbKeycodeToKeysym(display_, XKeysymToKeycode(display_, symbol), 0, 0) != symbol;
        keys((shifted ? "shift+" : "") + std::string(XKeysymToString(symbol)));
    }
}

void Desktop::move(Point point) const {
    XTestFakeMotionEvent(display_, 0, point.x, point.y, CurrentTime);
    if (!hurried) XSync(display_, False);
}

void Desktop::press(int button) const {
    XTestFakeButtonEvent(display_, static_cast<unsigned>(button), True, CurrentTime);
    if (hurried) return;
    // The manager freezes the pointer until it has seen a press. Meanwhile keys would overtake the click,
    // and later presses would lose their places.
    wait_for_manager();
}

// It answers a question only after all that came before.
void Desktop::wait_for_manager() const {
    const Window probe = new_window(display_);
    send_message(display_, DefaultRootWindow(display_), probe, "_NET_REQUEST_FRAME_EXTENTS", {});
    wait("the manager to answer", [&] { return !x_property(display_, probe, "_NET_FRAME_EXTENTS").empty(); });
    XDestroyWindow(display_, probe);
}

void Desktop::release(int button) const {
    XTestFakeButtonEvent(display_, static_cast<unsigned>(button), False, CurrentTime);
    if (!hurried) XSync(display_, False);
}

void Desktop::click(Point point, int button) const {
    move(point);
    press(button);
    release(button);
}

void Desktop::double_click(Point point) const {
    move(point);
    for (const int down : {True, False, True, False})
        XTestFakeButtonEvent(display_, button_1, down, CurrentTime);
    // Once for each press.
    wait_for_manager();
    wait_for_manager();
}

void Desktop::drag(Point from, Point to) const {
    move(from);
    press();
    for (int step = 1; step <= 4; ++step)
        move({from.x + (to.x - from.x) * step / 4, from.y + (to.y - from.y) * step / 4});
    release();
}

void Desktop::drop_file(const std::string& path, const std::string& title, Point point) const {
    std::string uri = "file://";
    for (const char letter : path) uri += letter == ' ' ? "%20" : letter == '%' ? "%25" : std::string{letter};
    uri += "\r\n";
    const auto atom = [&](const char* name) { return XInternAtom(display_, name, False); };
    const Window target = find(title);
    const Window source = new_window(display_);
    XSetSelectionOwner(display_, atom("XdndSelection"), source, CurrentTime);
    move(point);
    send_message(display_, target, target, "XdndEnter", {source, 5UL << 24, atom("text/uri-list")});
    send_message(display_, target, target, "XdndPosition",
                 {source, 0, static_cast<unsigned long>(point.x << 16 | point.y), CurrentTime,
                  atom("XdndActionCopy")});
    send_message(display_, target, target, "XdndDrop", {source});
    const XSelectionRequestEvent request = next_event(display_, source, SelectionRequest).xselectionrequest;
    const auto put = [&](std::string_view bytes) {
        XChangeProperty(display_, request.requestor, request.property, request.target, 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(bytes.data()), base::count(bytes));
    };
    constexpr std::size_t largest_part = 1024;
    if (uri.size() <= largest_part) {
        put(uri);
        answer_request(request);
    } else {
        XSelectInput(display_, request.requestor, PropertyChangeMask);
        const auto size = static_cast<long>(uri.size());
        XChangeProperty(display_, request.requestor, request.property, atom("INCR"), 32, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(&size), 1);
        answer_request(request);
        // The program deletes each part as it takes it, and an empty part is the last.
        for (std::size_t sent = 0; sent < uri.size() + largest_part; sent += largest_part) {
            while (next_event(display_, request.requestor, PropertyNotify).xproperty.state != PropertyDelete)
                continue;
            move({++point.x, point.y});
            put(std::string_view(uri).substr(std::min(sent, uri.size()), largest_part));
        }
    }
    while (next_event(display_, source, ClientMessage).xclient.message_type != atom("XdndFinished")) continue;
    XDestroyWindow(display_, source);
}

Screenshot Desktop::screenshot(const Rect& area) const {
    Screenshot shot{area.overlap({0, 0, DisplayWidth(display_, 0), DisplayHeight(display_, 0)}), {}};
    XImage* image =
        XGetImage(display_, DefaultRootWindow(display_), shot.area.x, shot.area.y,
                  static_cast<unsigned>(shot.area.w), static_cast<unsigned>(shot.area.h), 0xFFFFFF, ZPixmap);
    if (image == nullptr) throw std::runtime_error("cannot read the screen");
    if (image->bits_per_pixel == 32) {
        const auto* pixels = reinterpret_cast<const std::uint32_t*>(image->data);
        shot.pixels.assign(pixels, pixels + shot.area.w * shot.area.h);
    } else {
        // These are places in a palette, and not colours.
        for (int index = 0; index < shot.area.w * shot.area.h; ++index)
            shot.pixels.push_back(
                static_cast<std::uint32_t>(XGetPixel(image, index % shot.area.w, index / shot.area.w)));
    }
    XDestroyImage(image);
    return shot;
}

std::string Desktop::clipboard() const {
    return run({"xclip", "-selection", "clipboard", "-o"}, environment(home_.path())).output;
}

std::string Desktop::copied_by(const std::string& names) const {
    const std::string title = active_title();
    XSetSelectionOwner(display_, XInternAtom(display_, "CLIPBOARD", False), None, CurrentTime);
    keys(names);
    wait_until_handled(title);
    return clipboard();
}

std::unique_ptr<Process> Desktop::offer_clipboard(const std::string& text) const {
    auto owner =
        std::make_unique<Process>(std::vector<std::string>{"xclip", "-selection", "clipboard", "-quiet"},
                                  environment(home_.path()), text);
    wait("the clipboard to hold the text", [&] { return clipboard() == text; });
    return owner;
}

void Desktop::hold_until_it_repeats(const std::string& name, const std::string& title,
                                    const std::function<void()>& meanwhile) const {
    const ::Window window = find(title);
    XSelectInput(display_, window, KeyPressMask);
    XAutoRepeatOn(display_);
    hold(name, true);
    int count = 0;
    const bool came = eventually([&] {
        for (XEvent event; count < 3 && XCheckTypedWindowEvent(display_, window, KeyPress, &event) != 0;
             ++count) {
            if (meanwhile) meanwhile();
        }
        return count >= 3;
    });
    hold(name, false);
    XAutoRepeatOff(display_);
    XSelectInput(display_, window, NoEventMask);
    XSync(display_, True);
    if (!came) throw std::runtime_error(name + " did not repeat in " + title);
}

std::vector<Rect> Desktop::menus() const {
    ::Window unused = 0;
    ::Window* windows = nullptr;
    unsigned count = 0;
    XQueryTree(display_, DefaultRootWindow(display_), &unused, &unused, &windows, &count);
    std::vector<Rect> found;
    for (const ::Window window : std::span(windows, count)) {
        XWindowAttributes state{};
        const bool unmanaged =
            XGetWindowAttributes(display_, window, &state) != 0 && state.override_redirect != 0;
        if (unmanaged && state.map_state == IsViewable && state.save_under != 0)
            found.push_back({state.x, state.y, state.width, state.height});
    }
    XFree(windows);
    return found;
}

Desktop& shared_desktop() {
    static Desktop desktop;
    return desktop;
}

}  // namespace test
