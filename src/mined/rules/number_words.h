#pragma once

#include <string>

#include "mined/rules/position.h"

namespace mined {

// For F1: a heading, then what the number on that square counts and how many flags it has.
// "" if the square shows no number.
std::string number_words(const Position& position, Square square);

}  // namespace mined
