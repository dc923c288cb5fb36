#pragma once

#include <string_view>

#include "mined/formats/game_file.h"

// Other programs' binary replays. A reader throws a base::Error with the cause. It leaves the player's name
// as the bytes in the file.
namespace mined {

// Minesweeper Arbiter. It has no signature: a file that starts like one may be something else.
bool is_avf(std::string_view bytes);
bool starts_like_avf(std::string_view bytes);
GameFile read_avf(std::string_view bytes);

// Minesweeper Clone, from 0.8 to 2007. Up to 0.96 it starts like an MBF, which must be ruled out first.
bool is_mvf(std::string_view bytes);
GameFile read_mvf(std::string_view bytes);

// Viennasweeper, versions 1 and 2.
bool is_rmv(std::string_view bytes);
GameFile read_rmv(std::string_view bytes);

// Metasweeper, versions 3 and 4. Other versions are recognised, so that they can be refused by name.
bool is_evf(std::string_view bytes);
GameFile read_evf(std::string_view bytes);

}  // namespace mined
