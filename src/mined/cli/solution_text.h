#pragma once

#include <string>

#include "mined/rules/position.h"

// What `mined solve` prints for one position. Both throw a base::Error if it is impossible.
namespace mined {

std::string solution_json(const Position& position);
std::string solution_text(const Position& position);

}  // namespace mined
