#pragma once

#include "chess/play/status.h"
#include "chess/ui/piece_pictures.h"
#include "pm/controls/layout.h"

namespace chess {

// Beside the board: both players with their clocks and captures, and the game record between them.
void add_panel(pm::Row& row, Play& play, PiecePictures& pictures);
// The moves, their notes, and the buttons that step through them.
void add_game_record(pm::Column& column, Play& play);
void add_status_line(pm::Column& column, const Play& play, const GameFiles& files);

}  // namespace chess
