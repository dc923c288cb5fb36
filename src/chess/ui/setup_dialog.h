#pragma once

#include <functional>

#include "chess/ui/piece_pictures.h"
#include "pm/windows/window.h"

namespace chess {

// Set Up Position. It begins with `position`, and `done` gets a possible one.
void show_setup_dialog(pm::Window& owner, PiecePictures& pictures, const Position& position,
                       std::function<void(const Position&)> done);

}  // namespace chess
