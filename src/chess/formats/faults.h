#pragma once

#include <string>
#include <string_view>

#include "chess/engine/review.h"

// A fault has two sentences. The stored one is part of our PGN and JSON, so it is always English and must
// never be reworded. The shown one is in the player's language. Both are "" for Fault::Type::none.
namespace chess {

std::string stored_text(const Fault& fault);
std::string shown_text(const Fault& fault);
// Takes a stored sentence off the front of `text`, if one is there.
Fault take_fault(std::string_view& text);

}  // namespace chess
