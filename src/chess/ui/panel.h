#pragma once

#include "chess/ui/piece_pictures.h"
#include "chess/ui/play.h"
#include "pm/controls/layout.h"

namespace chess {

// Beside the board: both players with their clocks and captures, and the game record between them.
void add_panel(pm::Row& row, Play& play, PiecePictures& pictures);

}  // namespace chess
