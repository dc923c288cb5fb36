#pragma once

#include "chess/ui/play.h"
#include "pm/controls/layout.h"

namespace chess {

// The list of moves, the notes on the one shown, and buttons to step through the game.
void add_game_record(pm::Column& column, Play& play);

}  // namespace chess
