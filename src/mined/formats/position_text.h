#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mined/rules/position.h"

namespace mined {

// A line "WxHxMINES", then one line a row: 0-8, 'H' for covered and 'F' for flagged.
std::string position_text(const Position& position);

struct PositionInFile {
    Position position;
    int line = 0;  // of its size
};

// At least one position; each may still be impossible. Throws a base::Error that names the line.
std::vector<PositionInFile> parse_positions(std::string_view bytes);

}  // namespace mined
