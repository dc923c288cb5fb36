#include "soak/monkey.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <fmt/core.h>
#include <poll.h>

#include "base/index.h"
#include "base/text.h"

// They would spoil GoogleTest, which shares this unit.
#undef Bool
#undef None

namespace soak {
namespace {

constexpr const char* moving_keys =
    "Tab Tab Tab shift+Tab Up Down Down Left Right Right space space space Return Return Escape Escape "
    "Home End Prior Next BackSpace Delete shift+Left shift+End shift+space ctrl+Tab ctrl+Next alt+Next "
    "alt+Next alt+Prior alt+Left ctrl+Return shift+F10 F10 F2 F4 F5 F6 F7 F8 F9 plus minus Pause";
constexpr const char* rare_keys =
    "alt shift+Escape alt+space alt+F5 alt+F7 alt+F8 alt+F9 alt+F10 ctrl+shift+c ctrl+shift+n ctrl+shift+s "
    "ctrl+2 ctrl+3 Caps_Lock Num_Lock Insert F3 F11";
// No slash, dot or tilde, so no path; and no x, which is Exit.
constexpr const char* letter_keys = "a b c d e f g h i j k l m n o p q r s t u v w y z 0 1 2 3 4 5 6 7 8 9";

std::string any_word(base::Rng& rng, std::string_view words) {
    const auto choices = base::split(words, ' ');
    return std::string(base::nth(choices, rng.below(base::count(choices))));
}

}  // namespace

Monkey::Monkey(const test::Desktop& desktop, std::string main_title, std::uint64_t seed)
    : desktop_(desktop),
      main_title_(std::move(main_title)),
      rng_(seed),
      own_window_(XCreateSimpleWindow(desktop.display(), DefaultRootWindow(desktop.display()), 0, 0, 1, 1, 0,
                                      0, 0)) {}

Monkey::~Monkey() {
    XDestroyWindow(desktop_.display(), own_window_);
}

void Monkey::act() {
    look();
    for (int action = 0; action < burst; ++action) act_once();
    XFlush(desktop_.display());
}

void Monkey::act_once() {
    const int choice = rng_.below(100);
    if (choice < 42) return use_pointer();
    if (choice < 66) return press_key(any_word(rng_, moving_keys));
    if (choice < 78) return press_key(any_word(rng_, letter_keys));
    if (choice < 84) return press_key("alt+" + any_word(rng_, letter_keys));
    if (choice < 90) return press_key("ctrl+" + any_word(rng_, letter_keys));
    if (choice < 94) return use_menus();
    if (choice < 95) return press_key("F1");
    if (choice < 96) return press_key(any_word(rng_, rare_keys));
    use_manager();
}

void Monkey::look() {
    title_ = desktop_.active_title();
    try {
        area_ = desktop_.area(title_);
        windows_met_.insert(title_.substr(0, title_.find(" - ")));
    } catch (const std::runtime_error&) {  // It has just closed, or was minimized.
        ask_manager(desktop_.find(main_title_), "_NET_ACTIVE_WINDOW", 2);
    }
}

void Monkey::note(const std::string& action) {
    diary_.push_back(fmt::format("{} ({}x{}): {}\n", title_, area_.w, area_.h, action));
    if (diary_.size() > 60) diary_.pop_front();
}

std::string Monkey::diary() const {
    std::string text;
    for (const std::string& line : diary_) text += line;
    return text;
}

test::Point Monkey::somewhere() {
    if (rng_.below(4) == 0) return {pointer_.x + rng_.below(81) - 40, pointer_.y + rng_.below(81) - 40};
    return {area_.x + rng_.below(area_.w + 1), area_.y + rng_.below(area_.h + 1)};
}

void Monkey::press_key(const std::string& names) {
    note(names);
    desktop_.keys(names);
}

void Monkey::use_pointer() {
    const std::string how =
        any_word(rng_, "click click click click click click double drag drag drag chord key");
    const int button = std::stoi(any_word(rng_, "1 1 1 1 1 1 1 1 1 1 3 3 3 2 4 5"));
    pointer_ = somewhere();
    note(fmt::format("{} {} at {},{}", how, button, pointer_.x - area_.x, pointer_.y - area_.y));
    desktop_.move(pointer_);
    if (how == "double") desktop_.click(pointer_, button);
    desktop_.press(button);
    if (how == "drag" || how == "key") {
        for (int step = 0; step < 2; ++step) desktop_.move(pointer_ = somewhere());
    }
    if (how == "chord") desktop_.click(pointer_, button == 1 ? 3 : 1);
    if (how == "key") press_key(any_word(rng_, "F1 Escape Return ctrl+z ctrl+n space F10 Tab"));
    desktop_.release(button);
}

void Monkey::use_menus() {
    std::string keys = "F10";
    for (int left = rng_.below(5); left > 0; --left) keys += " Right";
    for (int left = rng_.below(10); left >= 0; --left) keys += " Down";
    press_key(keys + " " + any_word(rng_, "Return Return Return Return Right F1"));
}

void Monkey::use_manager() {
    const unsigned long window = desktop_.find(title_);
    const int choice = rng_.below(4);
    if (choice == 0) {
        const int width = 1 + rng_.below(900);
        const int height = 1 + rng_.below(700);
        note(fmt::format("resize to {}x{}", width, height));
        XMoveResizeWindow(desktop_.display(), window, rng_.below(300), rng_.below(100),
                          static_cast<unsigned>(width), static_cast<unsigned>(height));
    } else if (choice > 1 && title_ != main_title_) {
        note("close");
        ask_manager(window, "_NET_CLOSE_WINDOW");
    } else if (const auto titles = desktop_.titles(); !titles.empty()) {
        const std::string& other = base::nth(titles, rng_.below(base::count(titles)));
        note("switch to " + other);
        ask_manager(desktop_.find(other), "_NET_ACTIVE_WINDOW", 2);
    }
}

void Monkey::ask_manager(unsigned long window, const char* request, long first) const {
    Display* display = desktop_.display();
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window;
    event.xclient.message_type = XInternAtom(display, request, False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = first;
    XSendEvent(display, DefaultRootWindow(display), False, SubstructureNotifyMask | SubstructureRedirectMask,
               &event);
    XFlush(display);
}

void Monkey::close_program() const {
    ask_manager(desktop_.find(main_title_), "_NET_CLOSE_WINDOW");
}

// FLTK has no _NET_WM_PING, but it answers any question about a selection, in turn with other events.
bool Monkey::is_answered() {
    Display* display = desktop_.display();
    const Window window = desktop_.find(main_title_);
    XSync(display, True);
    XEvent event{};
    event.xselectionrequest.type = SelectionRequest;
    event.xselectionrequest.requestor = own_window_;
    event.xselectionrequest.selection = XA_SECONDARY;
    event.xselectionrequest.target = event.xselectionrequest.property =
        XInternAtom(display, "TARGETS", False);
    if (window != 0) XSendEvent(display, window, False, NoEventMask, &event);
    pollfd connection{ConnectionNumber(display), POLLIN, 0};
    while (XCheckTypedEvent(display, SelectionNotify, &event) == 0) {
        if (::poll(&connection, 1, 100) <= 0) return false;
    }
    return true;
}

}  // namespace soak
