#pragma once

#include "chess/play/game_files.h"
#include "pm/windows/window.h"

namespace chess {

enum class GameList { file, archive };

// Lists the games, and opens the one that the player chooses.
void choose_game(pm::Window& owner, GameFiles& files, const GameFiles::Games& games, GameList kind);

}  // namespace chess
