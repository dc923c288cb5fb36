#pragma once

#include "chess/formats/pgn_file.h"

namespace chess {

// Text from the clipboard: PGN, or lines of FEN or EPD, each of which becomes a game. Errors call it `name`.
PgnFile pasted_games(const std::string& name, const std::string& text);

}  // namespace chess
