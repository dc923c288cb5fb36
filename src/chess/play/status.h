#pragma once

#include "chess/play/game_files.h"
#include "chess/play/reviewer.h"

// What the title and the status line say.
namespace chess {

std::string title_of(const SavedGame& saved);
std::string label_of(PlayState state);
// The last remark, or else what is going on.
Remark status_of(const Play& play, const GameFiles& files, const Reviewer& reviewer);
// For when Play::player_may_move() is false.
std::string why_no_move(const Play& play);

}  // namespace chess
