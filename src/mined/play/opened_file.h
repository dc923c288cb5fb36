#pragma once

#include <stop_token>

#include "mined/formats/game_file.h"

namespace mined {

// Makes a file with a position fit to play on: it gets a layout that fits if it has none, and the clicks that
// lead to the position. Any other file is given back. It may think for seconds, and throws a base::Error.
GameFile set_up(GameFile file, std::uint64_t seed, const std::stop_token& stop = {});

}  // namespace mined
