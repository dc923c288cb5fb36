#pragma once

#include <string>

#include "mined/rules/position.h"

namespace mined {

// For F1: a heading, then lines on what the number on that square counts and how many of those are marked.
// "" if it shows no number. `who_has` is the marker, with a verb.
std::string number_words(const Position& position, Square square, const char* who_has = "You have");

}  // namespace mined
