#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "chess/rules/position.h"

namespace chess {

// The fields after the side to move may be left out. Throws an Error that says what is wrong.
// With `dropped`, rights that the board contradicts are dropped instead, and it gets a sentence for each.
Position parse_fen(std::string_view text, std::vector<std::string>* dropped = nullptr);
// Checks only the form, so the position may be impossible.
Setup parse_setup(std::string_view text);

std::string fen_text(const Setup& setup);
inline std::string fen_text(const Position& position) {
    return fen_text(position.setup());
}

}  // namespace chess
