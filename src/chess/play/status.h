#pragma once

#include "chess/play/game_files.h"
#include "chess/play/reviewer.h"

// What the status line says.
namespace chess {

// The last remark, or else what is going on.
Remark status_of(const Play& play, const GameFiles& files, const Reviewer& reviewer);
// For when it is not.
std::string why_not_players_turn(const Play& play);

}  // namespace chess
