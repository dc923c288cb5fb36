#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "mined/rules/replay.h"

// The text form of a replay that Minesweeper programs exchange.
namespace mined {

// Both take text that base::decode_text has cleaned. The reader throws a base::Error that names the line.
bool is_rawvf(std::string_view text);
// `on_time_back` gets the number of each line whose time is before that of the event above it.
Replay read_rawvf(std::string_view text, const std::function<void(int)>& on_time_back = {});
// What Mined writes is always UTF-8.
bool is_our_rawvf(std::string_view bytes);

// The clock starts at 0. RAWVF has no Undo, so a game with one is written as the moves that stood.
std::string rawvf_text(const Replay& replay, bool assisted = false);

}  // namespace mined
