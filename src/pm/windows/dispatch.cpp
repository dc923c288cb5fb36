#include "pm/windows/dispatch.h"

#include <utility>

#include "pm/frame/tracker.h"
#include "pm/platform/clipboard.h"
#include "pm/platform/display.h"

namespace pm {
namespace {

Ref<Window> awaiting_keys;

// `handle` is given null for a menu, or for no window.
void deliver(NativeWindow* target, const std::function<void(Window*)>& handle) {
    auto* window = dynamic_cast<Window*>(target);
    if (open_windows().empty() || (window != nullptr && window->scope().has_ended())) return;
    program().loop.guarded([&] { handle(window); });
}

class Dispatcher : public EventHandler {
public:
    explicit Dispatcher(std::function<void()> choose_scale) : choose_scale_(std::move(choose_scale)) {}

private:
    void on_key(NativeWindow* target, const Key& key) override {
        deliver(target, [&](Window* window) {
            if (awaiting_keys) window = awaiting_keys.get();
            Window* receiver = menus_are_open() || window == nullptr ? nullptr : &window->front();
            if (!key.repeats) key_went_to_ = receiver != nullptr ? Ref(*receiver) : Ref<Window>();
            if (key_went_to_.get() != receiver) return;
            const bool types = receiver != nullptr && receiver->caret() && !key.text.empty();
            if (key.repeats && !types && !key.may_repeat()) return;
            // The key that ends a pause makes no move. Commands such as Alt+F4 still act.
            const bool is_command = key.ctrl || key.alt || key.is_function_key();
            if (receiver != nullptr && receiver->give_up_minimizing() && !is_command) return;
            if (menus_are_open()) return menus_handle(key);
            if (receiver != nullptr) receiver->handle_key(key);
        });
        // Events that come in one batch must each meet controls that are up to date.
        refresh_windows();
    }

    void on_pointer(NativeWindow* target, const Pointer& pointer) override {
        using Action = Pointer::Action;
        deliver(target, [&](Window* window) {
            if (pointer.action == Action::press) {
                awaiting_keys = {};
                const bool for_window = window != nullptr && !menus_are_open();
                if (for_window && pointer.twice && click_went_to_.get() != window) return;
                click_went_to_ = for_window ? Ref(*window) : Ref<Window>();
                if (for_window && window->give_up_minimizing()) return;
            }
            if (menus_are_open()) return menus_handle(pointer);
            if (window == nullptr) {
                // The platform does not say which window the pointer has left.
                if (pointer.action != Action::leave) return;
                for (Window* each : open_windows()) each->handle_pointer(pointer);
            } else if (!window->is_blocked()) {
                window->handle_pointer(pointer);
            } else if (pointer.action == Action::press) {
                window->activate();
            }
        });
        if (pointer.action == Action::press || pointer.action == Action::release) refresh_windows();
    }

    void on_focus(NativeWindow* target, bool gained) override {
        deliver(target, [&](Window* window) {
            if (window == nullptr) return;
            if (gained && window == awaiting_keys.get()) awaiting_keys = {};
            window->set_active(gained);
            if (!gained) close_menus_of(*window);
        });
    }

    void on_close_asked(NativeWindow* target) override {
        deliver(target, [](Window* window) {
            // The main window closes even under a dialog, as it must at logout.
            if (window == &main_window() || (window != nullptr && !window->is_blocked()))
                window->ask_to_close();
        });
    }

    bool takes_drop(NativeWindow* target, Point point) override {
        bool takes = false;
        deliver(target, [&](Window* window) { takes = window != nullptr && window->takes_drop_at(point); });
        return takes;
    }

    void on_drop(NativeWindow* target, Point point) override {
        deliver(target, [&](Window* window) {
            if (window == nullptr) return;
            const auto take = [window, point](const std::string& text) {
                if (window->takes_drop_at(point)) window->on_drop(text, point);
            };
            paste_text(window->scope(), take, most_pasted, Clipboard::dropped);
        });
    }

    void on_screens_changed() override {
        deliver(nullptr, [this](Window*) {
            const int old_scale = scale();
            choose_scale_();
            for (Window* window : open_windows()) {
                if (scale() != old_scale) window->fit();
                window->screens_changed();
            }
        });
    }

    void on_minimize_key_taken(NativeWindow* target) override {
        deliver(target, [](Window* window) {
            // Xfwm does nothing to a dialog.
            if (window != nullptr && window->owner() != nullptr) window->minimize();
        });
    }

    void on_quit_asked() override {
        deliver(nullptr, [](Window*) { main_window().close(); });
    }

    void on_display_lost() override {
        if (!open_windows().empty() && main_window().on_closed)
            std::exchange(main_window().on_closed, nullptr)();
        program().storage.flush();
    }

    std::function<void()> choose_scale_;
    // Where the last press went; nothing for the menus. A held key or a double click acts only there, so that
    // what closes a box or a menu does not go on to make a move under it.
    Ref<Window> key_went_to_;
    Ref<Window> click_went_to_;
};

}  // namespace

void dispatch_events(std::function<void()> choose_scale) {
    static Dispatcher dispatcher(std::move(choose_scale));
    send_events_to(dispatcher);
}

void refresh_windows() {
    for (Window* window : open_windows()) program().loop.guarded([&] { window->refresh(); });
}

void send_keys_ahead_to(Window& window) {
    if (!window.is_active()) awaiting_keys = window;
}

}  // namespace pm
