#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mined/rules/board.h"

namespace mined {

// One line a row, '*' for a mine and '.' for none; an empty line between boards.
std::string board_text(const Board& board);

// At least one board. Throws a base::Error that names the line.
std::vector<Board> parse_boards(std::string_view bytes);

}  // namespace mined
