// Takes FLTK's events before its own routing does, which F1 and the menus could not follow. A few are taken
// from X before FLTK sees them at all.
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
std::uint64_t event_count = 0;

// Alt went down, and nothing else has happened since.
bool alt_alone = false;
// Where the pointer was at the last event that was sent on.
Point last_pointer;
Point drop_point;
std::bitset<256> keys_down;
// Nothing once the mouse has been used.
std::optional<Key> last_key;

NativeWindow* owner_of(Peer* peer) {
    return peer != nullptr ? &peer->owner : nullptr;
}

void send_pointer(NativeWindow* window, const Pointer& pointer) {
    const bool moved = std::exchange(last_pointer, pointer.on_screen) != pointer.on_screen;
    if (!moved && pointer.action == Pointer::Action::move) return;
    last_key.reset();
    events->on_pointer(window, pointer);
}

void send_key(NativeWindow* window, const Key& key) {
    last_key = key;
    if (key.code != 0 || !key.text.empty() || !key.letters.empty()) events->on_key(window, key);
}

void send_key_press(Peer& peer, const XKeyEvent& press, const std::string& text) {
    constexpr unsigned any_button = Button1Mask | Button2Mask | Button3Mask;
    fl_event_time = press.time;  // The clipboard is claimed as of this time.
    alt_alone = is_alt(press) && (press.state & (ShiftMask | ControlMask | any_button)) == 0;
    Key key = key_of(press, text);
    // Presses are counted only here, since an input method makes each come twice. A composed letter has the
    // code 0.
    key.repeats = press.keycode != 0 && keys_down[press.keycode];
    keys_down.set(press.keycode);
    peer.check_place();
    // FLTK holds motion back until its queue is empty, so a key can overtake it.
    const Point pointer{press.x_root, press.y_root};
    if (press.keycode != 0) {
        send_pointer(&peer.owner, {.at = peer.owner.from_screen(pointer),
                                   .on_screen = pointer,
                                   .shift = key.shift,
                                   .ctrl = key.ctrl,
                                   .held = (press.state & any_button) != 0});
    }
    send_key(&peer.owner, key);
}

// FLTK passes every key through the input method, which would take F and H for the start of a Chinese word.
// So it sees only those that are typed into a text field. Fl::disable_im() is no use here: after it, FLTK no
// longer notices that an input method has died, and hangs on its next question to it.
bool take_key_press(const XKeyEvent& press) {
    Peer* peer = Peer::find(press.window);
    if (peer != nullptr && peer->caret) return false;
    if (peer == nullptr) peer = Peer::heir_of(press.window);
    if (peer != nullptr) send_key_press(*peer, press, plain_text_of(press));
    return peer != nullptr;
}

bool give_to_screen_reader(const XKeyEvent& event) {
    const bool taken = screen_reader_takes(event);
    if (taken) alt_alone = false;
    return taken;
}

// FLTK 1.3 takes the side buttons for ordinary ones.
bool take_side_button(const XButtonEvent& event) {
    constexpr unsigned back_button = 8;
    if (event.type == ButtonPress && event.button == back_button)
        send_key(owner_of(Peer::find(event.window)), {keys::back});
    return event.button >= back_button;
}

// FLTK would fetch the dropped text itself, and cut a long one short.
bool take_drop(const XClientMessageEvent& message) {
    if (message.message_type != atom("XdndDrop")) return false;
    fl_event_time = static_cast<Time>(message.data.l[2]);
    expect_drop(static_cast<::Window>(message.data.l[0]), message.window);
    events->on_drop(owner_of(Peer::find(message.window)), drop_point);
    return true;
}

void follow_screens() {
    if (measure_screens()) events->on_screens_changed();
}

bool take_property(const XPropertyEvent& change) {
    if (change.window == root_window() && change.atom == atom("_NET_WORKAREA")) {
        follow_screens();
        return true;  // FLTK 1.4 would now read Xft.dpi again, and scale our windows by it.
    }
    if (Peer* peer = Peer::find(change.window)) peer->follow_property(change.atom);
    return false;
}

// With the focus comes the state of every key, since another program may have had the release.
void forget_released_keys(const XKeymapEvent& state) {
    for (std::size_t code = 8; code < keys_down.size(); ++code)
        keys_down[code] = keys_down[code] && (state.key_vector[code / 8] >> code % 8 & 1) != 0;
}

// Returns 1 for an event that FLTK is not to see. It is given those of closed windows too.
int take_from_x(void* raw, void* /*unused*/) {
    const XEvent& event = *static_cast<XEvent*>(raw);
    ++event_count;
    switch (event.type) {
        case KeyPress: return int{give_to_screen_reader(event.xkey) || take_key_press(event.xkey)};
        case KeyRelease: keys_down.reset(event.xkey.keycode); return int{give_to_screen_reader(event.xkey)};
        case KeymapNotify: forget_released_keys(event.xkeymap); return 0;
        case ButtonPress:
        case ButtonRelease: return int{take_side_button(event.xbutton)};
        case ClientMessage: return int{take_drop(event.xclient)};
        case PropertyNotify: return int{take_property(event.xproperty)};
        default: return 0;
    }
}

void send_focus(int event, NativeWindow* window) {
    alt_alone = false;
    // The focus is only lent while the window manager looks at a key of its own.
    const bool lent =
        fl_xevent != nullptr && fl_xevent->type == FocusOut && fl_xevent->xfocus.mode == NotifyGrab;
    if (!lent) return events->on_focus(window, event == FL_FOCUS);
    if (Fl::get_key(FL_F + 9) != 0 && (Fl::get_key(FL_Alt_L) != 0 || Fl::get_key(FL_Alt_R) != 0))
        events->on_minimize_key_taken(window);
}

int route(int event, Fl_Window* target) {
    auto* peer = dynamic_cast<Peer*>(target);
    NativeWindow* window = owner_of(peer);
    switch (event) {
        case FL_KEYDOWN:
            if (peer != nullptr) send_key_press(*peer, fl_xevent->xkey, Fl::event_text());
            break;
        case FL_KEYUP:
            if (is_alt(fl_xevent->xkey) && std::exchange(alt_alone, false))
                send_key(window, {keys::alt_alone});
            break;
        case FL_PUSH:
            if (peer != nullptr) peer->check_place();
            [[fallthrough]];
        case FL_MOUSEWHEEL: alt_alone = false; [[fallthrough]];
        case FL_RELEASE:
        case FL_MOVE:
        case FL_DRAG:
        case FL_LEAVE: send_pointer(window, current_pointer(event)); break;
        case FL_ENTER:
        case FL_DND_ENTER:
        case FL_DND_LEAVE: break;
        case FL_DND_DRAG:
            drop_point = {Fl::event_x(), Fl::event_y()};
            return int{events->takes_drop(window, drop_point)};
        case FL_FOCUS:
            if (peer != nullptr) peer->point_out_caret();
            [[fallthrough]];
        case FL_UNFOCUS: send_focus(event, window); break;
        case FL_CLOSE: events->on_close_asked(window); break;
        case FL_SCREEN_CONFIGURATION_CHANGED: follow_screens(); break;
        default: return Fl::handle_(event, target);
    }
    return 1;
}

void save_and_exit(const char* /*message*/, ...) {
    events->on_display_lost();
    ::_exit(1);
}

}  // namespace

std::uint64_t events_so_far() {
    return event_count;
}

Key current_key() {
    return last_key.value_or(Key{});
}

bool last_input_was_key() {
    return last_key.has_value();
}

void send_events_to(EventHandler& handler) {
    events = &handler;
    last_pointer = pointer_on_screen();
    // A held key then repeats with no release between, which tells it from a second press.
    XkbSetDetectableAutoRepeat(fl_display, True, nullptr);
    Fl::add_system_handler(take_from_x, nullptr);
    Fl::event_dispatch(route);
    Fl::fatal = save_and_exit;
    Fl::add_fd(doorbell, FL_READ, [](int, void*) {
        eventfd_t rings = 0;
        ::eventfd_read(doorbell, &rings);
        ++event_count;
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
