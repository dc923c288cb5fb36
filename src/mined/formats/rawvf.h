#pragma once

#include <string>
#include <string_view>

#include "mined/rules/replay.h"

// The text form of a replay that Minesweeper programs exchange.
namespace mined {

// Both take text that base::decode_text has cleaned. The reader throws a base::Error that names the line.
bool is_rawvf(std::string_view text);
Replay read_rawvf(std::string_view text);

// The clock starts at 0. RAWVF has no Undo, so a game with one is written as the moves that stood.
std::string rawvf_text(const Replay& replay, bool assisted = false);

}  // namespace mined
