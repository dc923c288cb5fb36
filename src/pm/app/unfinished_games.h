#pragma once

#include "desk/play/play.h"
#include "pm/windows/window.h"

namespace pm {

// Lets the player choose another saved game to go on with.
void show_unfinished_games(Window& owner, desk::Play& play);

}  // namespace pm
