#pragma once

#include <string>
#include <string_view>

#include "chess/rules/position.h"

namespace chess {

// The fields after the side to move may be left out. Throws an Error that says what is wrong.
Position parse_fen(std::string_view text);
// Checks only the form, so the position may be impossible.
Setup parse_setup(std::string_view text);

std::string fen_text(const Setup& setup);
inline std::string fen_text(const Position& position) {
    return fen_text(position.setup());
}

}  // namespace chess
