#pragma once

#include "pm/platform/display.h"
#include "pm/windows/window.h"

namespace pm {

// From now on, sends each event to the menus or to the right window. What an action throws is shown as a
// message. `choose_scale` is called when the screens have changed, because the scale may no longer fit them.
void dispatch_events(std::function<void()> choose_scale);

void refresh_windows();
// For a window that the player is about to type into. It gets the keys until the desktop has given it the
// focus, or a click chooses another, so that none of them makes a move in the game.
void send_keys_ahead_to(Window& window);

}  // namespace pm
