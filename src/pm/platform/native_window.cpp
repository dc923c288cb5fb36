// The comments say which trap of FLTK or of a window manager each direct call to X11 avoids.
#include "pm/platform/native_window.h"

#include <array>
#include <utility>

#include "pm/platform/fltk.h"

namespace pm {
namespace {

::Window closed_window = None;
::Window next_with_keys = None;

void ask_manager(const Fl_Window& window, const char* request, const std::array<long, 5>& values) {
    send_message(root_window(), fl_xid(&window), request, values);
}

long state_named(const char* name) {
    return static_cast<long>(atom(name));
}

bool first_button_is_down() {
    ::Window window = None;
    int place = 0;
    unsigned state = 0;
    XQueryPointer(fl_display, root_window(), &window, &window, &place, &place, &place, &place, &state);
    return (state & Button1Mask) != 0;
}

// Null if it is another program's.
Peer* window_with_focus() {
    ::Window focus = None;
    int unused = 0;
    XGetInputFocus(fl_display, &focus, &unused);
    return Peer::find(focus);
}

}  // namespace

Peer* Peer::heir_of(::Window closed) {
    return closed == closed_window ? find(next_with_keys) : nullptr;
}

void Peer::follow_property(Atom changed) {
    if (changed == atom("_NET_WM_STATE")) owner.on_state_changed();
    if (changed != atom("WM_STATE")) return;
    const std::vector<long> state = numbers_in(fl_xid(this), changed);
    withdrawn = !state.empty() && state.front() != NormalState;
    owner.on_shown_or_hidden();
}

void Peer::point_out_caret() {
    if (caret) fl_set_spot(FL_HELVETICA, caret->h, caret->x, caret->bottom(), caret->w, caret->h, this);
}

void Peer::check_place() {
    Point place{x(), y()};
    ::Window child = 0;
    XTranslateCoordinates(fl_display, fl_xid(this), root_window(), 0, 0, &place.x, &place.y, &child);
    x(place.x);
    y(place.y);
}

int Peer::handle(int event) {
    if (event != FL_SHOW && event != FL_HIDE) return 0;
    const int used = Fl_Window::handle(event);
    owner.on_shown_or_hidden();
    return used;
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
    const auto states = numbers_in(fl_xid(peer_.get()), atom("_NET_WM_STATE"));
    const auto has = [&](const char* name) { return std::ranges::count(states, state_named(name)) > 0; };
    return {has("_NET_WM_STATE_MAXIMIZED_HORZ") && has("_NET_WM_STATE_MAXIMIZED_VERT"),
            has("_NET_WM_STATE_HIDDEN")};
}

bool NativeWindow::is_visible() const {
    return peer_->visible() != 0 && !peer_->withdrawn;
}

Rect NativeWindow::desktop_frame() const {
    const auto sides = numbers_in(fl_xid(peer_.get()), atom("_NET_FRAME_EXTENTS"));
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
    ask_manager(*peer_, "_NET_WM_STATE",
                {maximized ? 1 : 0, state_named("_NET_WM_STATE_MAXIMIZED_HORZ"),
                 state_named("_NET_WM_STATE_MAXIMIZED_VERT"), 1});
}

void NativeWindow::start_drag(Drag drag, Point on_screen) {
    const long button = drag <= Drag::move ? Button1 : 0;
    // After a quick click the manager would wait for a release that is already past.
    if (button != 0 && !first_button_is_down()) return;
    hold_pointer(false);
    ask_manager(*peer_, "_NET_WM_MOVERESIZE", {on_screen.x, on_screen.y, static_cast<long>(drag), button, 1});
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
    if (peer_->menu_window() != 0) return peer_->show();
    const bool takes_focus = Fl::first_window() == nullptr || window_with_focus() != nullptr;
    // FLTK makes a dialog belong to whichever window is first.
    if (owner != nullptr && owner->is_open()) Fl::first_window(owner->peer_.get());
    peer_->show();
    // FLTK asks for a borderless window to be left off the task bar. The property is deleted for a manager
    // that has not read it yet, and the message is for one that has.
    XDeleteProperty(fl_display, fl_xid(peer_.get()), atom("_NET_WM_STATE"));
    ask_manager(*peer_, "_NET_WM_STATE", {0, state_named("_NET_WM_STATE_SKIP_TASKBAR"), 0, 1});
    // Openbox withholds the focus from such a window, and from a dialog whose owner does not have it.
    if (takes_focus) raise();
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
    ask_manager(*peer_, "_NET_ACTIVE_WINDOW", {2, CurrentTime});
}

void NativeWindow::set_label(const std::string& title) {
    peer_->copy_label(title.c_str());
}

void NativeWindow::wear_desktop_frame(bool wear) {
    peer_->border(wear ? 1 : 0);
}

void NativeWindow::set_caret(std::optional<Rect> caret) {
    if (std::exchange(peer_->caret, caret) == caret) return;
    if (caret) {
        peer_->point_out_caret();
    } else if (window_with_focus() == peer_.get()) {
        // A fresh start closes the list of candidates for a word that was left unfinished.
        Fl::first_window(peer_.get());
        Fl::disable_im();
        Fl::enable_im();
    }
}

void NativeWindow::set_cursor(Cursor shape) {
    constexpr std::array cursors{FL_CURSOR_NW,      FL_CURSOR_N,      FL_CURSOR_NE,  FL_CURSOR_E,
                                 FL_CURSOR_SE,      FL_CURSOR_S,      FL_CURSOR_SW,  FL_CURSOR_W,
                                 FL_CURSOR_DEFAULT, FL_CURSOR_INSERT, FL_CURSOR_HAND};
    if (std::exchange(cursor_, shape) != shape) peer_->cursor(cursors[static_cast<std::size_t>(shape)]);
}

}  // namespace pm
