// The comments say which trap of FLTK or of a window manager each direct call to X11 avoids.
#include "pm/platform/native_window.h"

#include <array>
#include <utility>

#include "pm/platform/fltk.h"

namespace pm {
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
::Window closed_window = 0;
::Window next_with_keys = 0;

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

struct ServerGrab {
    ServerGrab() { XGrabServer(fl_display); }
    ServerGrab(const ServerGrab&) = delete;
    ServerGrab& operator=(const ServerGrab&) = delete;
    ~ServerGrab() {
        XUngrabServer(fl_display);
        XFlush(fl_display);
    }
};

}  // namespace

NativeWindow* Peer::owner_of(Fl_Window* window) {
    auto* peer = dynamic_cast<Peer*>(window);
    return peer != nullptr ? &peer->owner : nullptr;
}

void Peer::watch_the_manager() {
    std::array names{"_NET_WM_STATE",       "_NET_WM_STATE_MAXIMIZED_HORZ", "_NET_WM_STATE_MAXIMIZED_VERT",
                     "_NET_ACTIVE_WINDOW",  "_NET_WM_MOVERESIZE",           "_NET_FRAME_EXTENTS",
                     "_NET_WM_STATE_HIDDEN"};
    XInternAtoms(fl_display, const_cast<char**>(names.data()), names.size(), False, atoms.data());
    Fl::add_system_handler(watch_event, nullptr);
}

int Peer::watch_event(void* raw, void* /*unused*/) {
    XEvent& event = *static_cast<XEvent*>(raw);
    if (event.type == KeyPress && event.xkey.window == closed_window && fl_find(closed_window) == nullptr) {
        event.xkey.window = next_with_keys;
    }
    if (event.type == PropertyNotify && event.xproperty.atom == atoms[wm_state]) {
        if (NativeWindow* window = owner_of(fl_find(event.xproperty.window))) window->on_state_changed();
    }
    return 0;
}

void Peer::check_place() {
    Point place{x(), y()};
    ::Window child = 0;
    XTranslateCoordinates(fl_display, fl_xid(this), RootWindow(fl_display, fl_screen), 0, 0, &place.x,
                          &place.y, &child);
    x(place.x);
    y(place.y);
}

int Peer::handle(int event) {
    switch (event) {
        case FL_DND_ENTER:
        case FL_DND_DRAG:
        case FL_DND_RELEASE:
            Fl::belowmouse(this);
            drop_point_ = {Fl::event_x(), Fl::event_y()};
            return event == FL_DND_ENTER || owner.takes_drop_at(drop_point_) ? 1 : 0;
        case FL_PASTE: owner.on_drop(Fl::event_text(), drop_point_); return 1;
        case FL_SHOW:
        case FL_HIDE: {
            const int used = Fl_Window::handle(event);
            owner.on_shown_or_hidden();
            return used;
        }
        default: return 0;
    }
}

void Peer::resize(int x, int y, int width, int height) {
    const bool sized = width != w() || height != h();
    Fl_Window::resize(x, y, width, height);
    owner.on_moved(sized);
}

void Peer::draw() {
    const Rect whole{0, 0, w(), h()};
    if (!buffer_ || buffer_->size() != whole.extent()) {
        buffer_ = std::make_unique<Offscreen>(whole.extent());
        stale = {whole};
    }
    buffer_->draw_on([this] {
        for (const Rect& part : std::exchange(stale, {})) {
            const Clip clip(part);
            owner.paint();
        }
    });
    const Rect exposed = exposed_part(whole);
    buffer_->copy_to(exposed, {exposed.x, exposed.y});
}

NativeWindow::NativeWindow(Role role) : peer_(std::make_unique<Peer>(*this)) {
    if (role == Role::menu) {
        peer_->set_override();
        peer_->set_menu_window();
        return;
    }
    peer_->resizable(peer_.get());
    // Not set_modal(), which would starve the help window.
    if (role == Role::dialog) peer_->set_non_modal();
}

NativeWindow::~NativeWindow() = default;

Rect NativeWindow::on_screen() const {
    return {peer_->x(), peer_->y(), peer_->w(), peer_->h()};
}

bool NativeWindow::is_open() const {
    return peer_->shown() != 0;
}

bool NativeWindow::wears_desktop_frame() const {
    return peer_->border() != 0;
}

NativeWindow::State NativeWindow::state() const {
    const auto states = property(*peer_, wm_state);
    const auto has = [&](AtomName name) { return std::ranges::count(states, atoms[name]) > 0; };
    return {has(maximized_across) && has(maximized_down), has(hidden)};
}

bool NativeWindow::is_visible() const {
    return peer_->visible() != 0;
}

Rect NativeWindow::desktop_frame() const {
    const auto sides = property(*peer_, frame_extents);
    if (sides.size() != 4) return {};
    return {static_cast<int>(sides[0]), static_cast<int>(sides[2]), static_cast<int>(sides[0] + sides[1]),
            static_cast<int>(sides[2] + sides[3])};
}

void NativeWindow::mark_for_painting(const Rect& area) {
    constexpr std::size_t most_parts = 256;
    std::vector<Rect>& stale = peer_->stale;
    const Rect whole{0, 0, peer_->w(), peer_->h()};
    const Rect part = stale.size() < most_parts ? area.overlap(whole) : whole;
    if (part.empty()) return;
    peer_->damage(FL_DAMAGE_USER1, part.x, part.y, part.w, part.h);
    if (std::ranges::any_of(stale, [&](const Rect& marked) { return marked.overlap(part) == part; })) return;
    std::erase_if(stale, [&](const Rect& marked) { return marked.overlap(part) == marked; });
    stale.push_back(part);
}

void NativeWindow::set_maximized(bool maximized) {
    ask_manager(*peer_, wm_state,
                {maximized ? 1 : 0, static_cast<long>(atoms[maximized_across]),
                 static_cast<long>(atoms[maximized_down]), 1});
}

void NativeWindow::start_drag(Drag drag, Point on_screen) {
    const long button = drag <= Drag::move ? Button1 : 0;
    // After a quick click the manager would wait for a release that is already past.
    if (button != 0 && !first_button_is_down()) return;
    hold_pointer(false);
    ask_manager(*peer_, move_resize, {on_screen.x, on_screen.y, static_cast<long>(drag), button, 1});
}

void NativeWindow::hold_pointer(bool hold) {
    if (hold) {
        XGrabPointer(fl_display, fl_xid(peer_.get()), False,
                     ButtonPressMask | ButtonReleaseMask | PointerMotionMask, GrabModeAsync, GrabModeAsync,
                     None, None, CurrentTime);
    } else {
        XUngrabPointer(fl_display, CurrentTime);
    }
}

void NativeWindow::move_to(const Rect& place) {
    peer_->resize(place.x, place.y, place.w, place.h);
    peer_->force_position(1);
}

void NativeWindow::limit_size(Extent least, bool fixed) {
    peer_->size_range(least.w, least.h, fixed ? least.w : 0, fixed ? least.h : 0);
}

void NativeWindow::show(const NativeWindow* owner) {
    // FLTK makes a dialog belong to whichever window is first.
    if (owner != nullptr && owner->is_open()) Fl::first_window(owner->peer_.get());
    // FLTK asks for a borderless window to be left off the task bar, and Openbox then withholds the focus.
    // The grab keeps the manager from reading that before it is taken back.
    const ServerGrab grab;
    peer_->show();
    XDeleteProperty(fl_display, fl_xid(peer_.get()), atoms[wm_state]);
}

void NativeWindow::hide(const NativeWindow* takes_keys) {
    if (takes_keys != nullptr) {
        closed_window = fl_xid(peer_.get());
        next_with_keys = fl_xid(takes_keys->peer_.get());
        XSetInputFocus(fl_display, next_with_keys, RevertToParent, CurrentTime);
    }
    peer_->hide();
}

void NativeWindow::iconify() {
    peer_->iconize();
}

void NativeWindow::raise() {
    // Source 2 says that the player asked for it, which no manager takes for focus stealing.
    ask_manager(*peer_, active_window, {2, CurrentTime});
}

void NativeWindow::set_label(const std::string& title) {
    peer_->copy_label(title.c_str());
}

void NativeWindow::wear_desktop_frame(bool wear) {
    peer_->border(wear ? 1 : 0);
}

void NativeWindow::set_cursor(Cursor shape) {
    constexpr std::array cursors{FL_CURSOR_NW,      FL_CURSOR_N,      FL_CURSOR_NE,  FL_CURSOR_E,
                                 FL_CURSOR_SE,      FL_CURSOR_S,      FL_CURSOR_SW,  FL_CURSOR_W,
                                 FL_CURSOR_DEFAULT, FL_CURSOR_INSERT, FL_CURSOR_HAND};
    if (std::exchange(cursor_, shape) != shape) peer_->cursor(cursors[static_cast<std::size_t>(shape)]);
}

}  // namespace pm
