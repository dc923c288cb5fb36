#pragma once

#include <string>
#include <string_view>

#include "mined/formats/game_file.h"

// The text form of a replay that Minesweeper programs exchange.
namespace mined {

// Both take text that base::decode_text has cleaned. The reader throws a base::Error that names the line.
bool is_rawvf(std::string_view text);
GameFile read_rawvf(std::string_view text);
// What Mined writes is always UTF-8.
bool is_our_rawvf(std::string_view bytes);

// The clock starts at 0, and squares have 16 pixels, because other programs ignore SquareSize. RAWVF has no
// Undo, so a game with one is written as the moves that stood.
std::string rawvf_text(const Replay& replay, bool assisted = false, std::int64_t date = 0);

}  // namespace mined
