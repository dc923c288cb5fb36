#pragma once

#include <string>

#include "mined/rules/position.h"

namespace mined {

// A line "WxHxMINES", then one line a row: 0-8, 'H' for covered and 'F' for flagged.
std::string position_text(const Position& position);

}  // namespace mined
