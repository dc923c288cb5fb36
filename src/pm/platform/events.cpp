// Takes FLTK's events before its own routing does, which F1 and the menus could not follow.
#include <X11/XKBlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <bitset>
#include <csignal>
#include <utility>

#include "pm/platform/display.h"
#include "pm/platform/fltk.h"

namespace pm {
namespace {

EventHandler* events = nullptr;
const int doorbell = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
std::atomic<bool> signalled;

// Alt went down, and nothing else has happened since.
bool alt_alone = false;
// Where the pointer was at the last event that was sent on.
Point last_pointer;

std::bitset<256> keys_down;

// It sees the events of closed windows too, which FLTK drops.
int follow_keyboard(void* raw, void* /*unused*/) {
    const XEvent& event = *static_cast<XEvent*>(raw);
    if (event.type == KeyRelease) keys_down.reset(event.xkey.keycode);
    // With the focus comes the state of every key, since another program may have had the release.
    for (std::size_t code = 8; event.type == KeymapNotify && code < keys_down.size(); ++code)
        keys_down[code] = keys_down[code] && (event.xkeymap.key_vector[code / 8] >> code % 8 & 1) != 0;
    return 0;
}

void send_key(NativeWindow* window) {
    Key key = current_key();
    // Presses are counted only here, since an input method makes each come twice. A composed letter has the
    // code 0.
    const unsigned code = fl_xevent->xkey.keycode;
    key.repeats = code != 0 && keys_down[code];
    keys_down.set(code);
    if (key.code != 0 || !key.text.empty()) events->on_key(window, key);
}

bool is_alt() {
    return Fl::event_key() == FL_Alt_L || Fl::event_key() == FL_Alt_R;
}

void send_pointer(int event, NativeWindow* window) {
    Pointer pointer = current_pointer(event);
    const bool moved = std::exchange(last_pointer, pointer.on_screen) != pointer.on_screen;
    if (pointer.action == Pointer::Action::move && !moved) return;
    if (event == FL_KEYDOWN && window != nullptr) pointer.at = window->from_screen(pointer.on_screen);
    events->on_pointer(window, pointer);
}

void send_focus(bool gained, NativeWindow* window) {
    alt_alone = false;
    // The focus is only lent while the window manager looks at a key of its own.
    const bool lent =
        fl_xevent != nullptr && fl_xevent->type == FocusOut && fl_xevent->xfocus.mode == NotifyGrab;
    if (!lent) return events->on_focus(window, gained);
    if (Fl::get_key(FL_F + 9) != 0 && (Fl::get_key(FL_Alt_L) != 0 || Fl::get_key(FL_Alt_R) != 0))
        events->on_minimize_key_taken(window);
}

int route(int event, Fl_Window* target) {
    NativeWindow* window = Peer::owner_of(target);
    // Menus, F1 and dialogs go by the window's place.
    if (window != nullptr && (event == FL_KEYDOWN || event == FL_PUSH))
        static_cast<Peer*>(target)->check_place();
    switch (event) {
        case FL_KEYDOWN:
            alt_alone = is_alt() && Fl::event_state(FL_SHIFT | FL_CTRL | FL_BUTTONS) == 0;
            // FLTK holds motion back until its queue is empty, so a key can overtake it.
            send_pointer(event, window);
            send_key(window);
            break;
        case FL_KEYUP:
            if (std::exchange(alt_alone, false) && is_alt()) events->on_key(window, {keys::alt_alone});
            break;
        case FL_PUSH:
        case FL_MOUSEWHEEL: alt_alone = false; [[fallthrough]];
        case FL_RELEASE:
        case FL_MOVE:
        case FL_DRAG:
        case FL_LEAVE: send_pointer(event, window); break;
        case FL_ENTER: break;
        case FL_FOCUS:
        case FL_UNFOCUS: send_focus(event == FL_FOCUS, window); break;
        case FL_CLOSE: events->on_close_asked(window); break;
        default: return Fl::handle_(event, target);
    }
    return 1;
}

void save_and_exit(const char* /*message*/, ...) {
    events->on_display_lost();
    ::_exit(1);
}

}  // namespace

void send_events_to(EventHandler& handler) {
    events = &handler;
    last_pointer = pointer_on_screen();
    // A held key then repeats with no release between, which tells it from a second press.
    XkbSetDetectableAutoRepeat(fl_display, True, nullptr);
    Fl::add_system_handler(follow_keyboard, nullptr);
    Fl::event_dispatch(route);
    Fl::fatal = save_and_exit;
    Fl::add_fd(doorbell, FL_READ, [](int, void*) {
        eventfd_t rings = 0;
        ::eventfd_read(doorbell, &rings);
        if (signalled.exchange(false)) events->on_quit_asked();
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(number, [](int) {
            signalled = true;
            wake_up();
        });
    }
    // A closed pipe or a file size limit is an error to report, not the end of the game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void paint_marked_windows() {
    Fl::flush();
}

void wait_for_events(std::optional<base::Milliseconds> at_most) {
    Fl::wait(at_most ? static_cast<double>(*at_most) / 1000 : 1e20);
}

void wake_up() {
    ::eventfd_write(doorbell, 1);
}

}  // namespace pm
