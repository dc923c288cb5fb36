#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mined/rules/replay.h"

// Any file that holds a board or a replay.
namespace mined {

struct GameFile {
    // A board is a replay without events.
    Replay replay;
    // A text file may hold more boards after the first.
    std::vector<Board> further_boards = {};
    // Written into RAWVF, so that nobody takes the game for a fair one.
    bool assisted = false;

    bool is_board() const { return replay.events.empty(); }
};

// Tells the kind by the content: AVF, RMV, EVF, RAWVF, MBF or board text. Throws a base::Error with the
// cause; from a path, it names the file too.
GameFile parse_game_file(std::string_view bytes);
GameFile open_game_file(const std::string& path);

enum class FileForm { rawvf, mbf, board_text };

// By the ending: .rawvf, .mbf, .abf or .txt. Throws a base::Error that lists them.
FileForm form_of(const std::string& path);
// In the form that the ending names. Leaves the old file or the new one, never a part.
void save_game_file(const std::string& path, const GameFile& file);

}  // namespace mined
