#pragma once

#include "chess/play/play.h"

// What the player can do with the game on the board, besides making a move.
namespace chess {

// Along the followed line. Game::max_plies goes to its end, or returns to the game that is being played.
void step(Play& play, int plies);
bool can_step(const Play& play, int plies);
void go_to(Play& play, int node);

// Before the first move of a game that has replaced another, it brings that one back.
void take_back(Play& play);
void redo(Play& play);

void promote_line(Play& play);
// Makes the computer move at once, or starts its engine again.
void move_now(Play& play);
void end_game(Play& play, Outcome outcome);

}  // namespace chess
