#pragma once

#include <string>

#include "chess/rules/position.h"

namespace chess {

// Why no legal move leads from one square to the other, as a sentence; "" if one does.
std::string why_illegal(const Position& position, Square from, Square to);

}  // namespace chess
