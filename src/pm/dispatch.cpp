#include "pm/dispatch.h"

#include <FL/Fl.H>

#include <utility>

#include "pm/application.h"
#include "pm/menus/tracker.h"
#include "pm/window.h"
#include "pm/x11/x11.h"

namespace pm {
namespace {

// Alt went down, and nothing else has happened since.
bool alt_alone = false;

// Where the pointer was at the last event that was sent on.
Point last_pointer;

bool is_alt() {
    return Fl::event_key() == FL_Alt_L || Fl::event_key() == FL_Alt_R;
}

bool minimize_key_is_down() {
    return Fl::get_key(FL_F + 9) != 0 && (Fl::get_key(FL_Alt_L) != 0 || Fl::get_key(FL_Alt_R) != 0);
}

void send_key(const Key& key, Window* window) {
    if (key.name.empty() && key.text.empty()) return;
    if (menus_are_open()) return menus_handle(key);
    if (window != nullptr) window->front().handle_key(key);
}

void send_pointer(int event, Window* window) {
    Pointer pointer = current_pointer(event);
    const bool moved = std::exchange(last_pointer, pointer.on_screen) != pointer.on_screen;
    if (pointer.action == Pointer::Action::move && !moved) return;
    if (event == FL_KEYDOWN && window != nullptr) {
        pointer.at = {pointer.on_screen.x - window->x(), pointer.on_screen.y - window->y()};
    }
    if (menus_are_open()) return menus_handle(pointer);
    if (window == nullptr) {
        // FLTK does not say which window the pointer has left.
        if (event != FL_LEAVE) return;
        for (Window* each : app().windows()) each->handle_pointer(pointer);
        return;
    }
    if (&window->front() == window) return window->handle_pointer(pointer);
    if (event == FL_PUSH) window->activate();
}

void change_focus(bool gained, Window* window) {
    alt_alone = false;
    if (window == nullptr) return;
    if (x11::focus_is_lent()) {
        // Xfwm keeps Alt+F9 for itself, and then does nothing to a dialog.
        if (window->owner() != nullptr && minimize_key_is_down()) window->minimize();
        return;
    }
    window->set_active(gained);
    if (!gained) close_menus_of(*window);
}

int route(int event, Fl_Window* target) {
    auto* window = dynamic_cast<Window*>(target);
    if (window != nullptr && window->lifetime().expired()) return 1;
    // Menus, F1 and dialogs go by the window's place.
    if (window != nullptr && (event == FL_KEYDOWN || event == FL_PUSH)) window->check_place();
    switch (event) {
        case FL_KEYDOWN:
            alt_alone = is_alt() && Fl::event_state(FL_SHIFT | FL_CTRL | FL_BUTTONS) == 0;
            // FLTK holds motion back until its queue is empty, so a key can overtake it.
            send_pointer(event, window);
            send_key(current_key(), window);
            return 1;
        case FL_KEYUP:
            if (std::exchange(alt_alone, false) && is_alt()) send_key({"Alt", ""}, window);
            return 1;
        case FL_PUSH:
        case FL_MOUSEWHEEL: alt_alone = false; [[fallthrough]];
        case FL_RELEASE:
        case FL_MOVE:
        case FL_DRAG:
        case FL_LEAVE: send_pointer(event, window); return 1;
        case FL_ENTER: return 1;
        case FL_FOCUS:
        case FL_UNFOCUS: change_focus(event == FL_FOCUS, window); return 1;
        case FL_CLOSE:
            // The main window closes even under a dialog, as it must at logout.
            if (window == &app().main_window() || (window != nullptr && &window->front() == window)) {
                window->ask_to_close();
            }
            return 1;
        case FL_SHOW:
        case FL_HIDE: {
            const int used = Fl::handle_(event, target);
            if (window != nullptr) window->check_in_view();
            return used;
        }
        default: return Fl::handle_(event, target);
    }
}

int dispatch(int event, Fl_Window* target) {
    int used = 1;
    if (app().windows().empty()) return used;
    app().guarded([&] { used = route(event, target); });
    // Events that come in one batch must each meet controls that are up to date.
    if (event == FL_KEYDOWN || event == FL_PUSH || event == FL_RELEASE) {
        for (Window* window : app().windows()) window->refresh();
    }
    return used;
}

}  // namespace

void start_dispatching() {
    last_pointer = pointer_on_screen();
    Fl::event_dispatch(dispatch);
}

}  // namespace pm
