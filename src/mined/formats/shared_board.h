#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mined/formats/game_file.h"

// Boards that players pass around as a line of text. A link is only text: nothing is fetched.
namespace mined {

// The first link (Llama Sweeper, PTTACG's calculator) or game ID (Simon Tatham's Mines) among the words near
// the start of the text. Throws a base::Error if that one is damaged, or holds no layout.
std::optional<GameFile> find_shared_board(std::string_view text);

// It opens the board in Llama Sweeper's editor.
std::string board_link(const Board& board);

}  // namespace mined
