#pragma once

#include <string>
#include <string_view>

#include "base/error.h"
#include "chess/rules/game.h"

namespace chess {

// Its text starts with the number of the move.
struct MoveError : base::Error {
    using Error::Error;
};

// Tags and variations cost ten times the memory of their text.
constexpr std::size_t max_game_size = 16 << 20;

// What reading has dropped, or has kept in another form.
using Warnings = std::vector<std::string>;

void check_game_size(std::string_view text);

// One game, in clean UTF-8, shown at its end. A variation that cannot be played is kept as text.
// An Error about a move starts with "move 12 (White): ".
Game parse_pgn(std::string_view text, Warnings* warnings = nullptr);

// In export form: the seven usual tags first, and lines of at most 79 characters where words allow.
std::string pgn_text(const Game& game);

}  // namespace chess
