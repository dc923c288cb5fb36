#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mined/formats/game_file.h"

namespace mined {

// A line "WxHxMINES", then one line a row: 0-8, 'H' for covered and 'F' for flagged.
std::string position_text(const Position& position);

struct PositionInFile {
    Position position;
    int line = 0;  // of its size
};

// At least one position; each may still be impossible. Throws a base::Error that names the line.
std::vector<PositionInFile> parse_positions(std::string_view bytes);

// David Hill's .mine has the same form, with 'h' for a covered square and 'm' for a mine, or 'M' if flagged.
std::string mine_text(const Board& board);
// Both take text that base::decode_text has cleaned. The file has a board only if the text shows every mine.
bool is_position_text(std::string_view text);
GameFile read_first_position(std::string_view text);

}  // namespace mined
