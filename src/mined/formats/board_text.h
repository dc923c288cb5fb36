#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mined/rules/board.h"

namespace mined {

// One line a row, '*' for a mine and '.' for none; an empty line between boards.
std::string board_text(const Board& board, char no_mine = '.');
// There is at least one row, and all are as long.
Board board_of_rows(const std::vector<std::string_view>& rows);

// Takes text that base::decode_text has cleaned.
bool is_board_text(std::string_view text);
// At least one board. Titles and remarks are passed over. Throws a base::Error that names the line.
std::vector<Board> parse_boards(std::string_view bytes);

}  // namespace mined
