#pragma once

#include "pm/platform/display.h"
#include "pm/windows/window.h"

namespace pm {

// Sends each event to the menus or to the right window. What an action throws is shown as a message.
class Dispatcher : public EventHandler {
public:
    // Called when the screens have changed, because the scale may no longer fit them.
    std::function<void()> choose_scale;

private:
    void on_key(NativeWindow* target, const Key& key) override;
    void on_pointer(NativeWindow* target, const Pointer& pointer) override;
    void on_focus(NativeWindow* target, bool gained) override;
    void on_close_asked(NativeWindow* target) override;
    bool takes_drop(NativeWindow* target, Point point) override;
    void on_drop(NativeWindow* target, Point point) override;
    void on_screens_changed() override;
    void on_minimize_key_taken(NativeWindow* target) override;
    void on_quit_asked() override;
    void on_display_lost() override;

    // Where the last press went; nothing for the menus. A held key or a double click acts only there, so that
    // what closes a box or a menu does not go on to make a move under it.
    Ref<Window> key_went_to_;
    Ref<Window> click_went_to_;
};

void refresh_windows();
// For a window that the player is about to type into. It gets the keys until the desktop has given it the
// focus, or a click chooses another, so that none of them makes a move in the game.
void send_keys_ahead_to(Window& window);

}  // namespace pm
