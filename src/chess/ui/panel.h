#pragma once

#include "chess/ui/board_control.h"
#include "chess/ui/play.h"
#include "pm/layout.h"

namespace chess {

// Beside the board: both players with their clocks and captures, and the game record between them.
void add_panel(pm::Row& row, Play& play, PiecePictures& pictures);

void add_status_line(pm::Column& column, const Play& play);

}  // namespace chess
