#pragma once

#include "mined/formats/game_file.h"
#include "pm/windows/window.h"

namespace mined {

// Asks for a name, and writes a replay or a board by its ending. `file` is asked only then.
void save_game_as(pm::Window& owner, std::function<GameFile()> file, std::function<void()> saved = {});

}  // namespace mined
