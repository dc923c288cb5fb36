#pragma once

#include <string>
#include <string_view>

#include "chess/engine/review.h"

// The written forms of a fault. Each is "" for Fault::Type::none.
namespace chess {

// What we store and read back: "allows-mate Qh4#".
std::string facts_of(const Fault& fault);
// Release 1.2.0 stored no facts, so without any the fault is read from the sentence that it wrote.
Fault fault_from(std::string_view facts, std::string_view old_sentence);

// For other programs, in PGN and JSON. It is the same in every language.
std::string english_text(const Fault& fault);
// In the player's language.
std::string shown_text(const Fault& fault);

}  // namespace chess
