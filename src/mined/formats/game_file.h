#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "mined/rules/replay.h"

// Any file that holds a board or a replay.
namespace mined {

constexpr std::size_t max_file_bytes = 64 * base::mebibyte;

struct GameFile {
    // A board is a replay without events.
    Replay replay;
    // A text file may hold more boards after the first.
    std::vector<Board> further_boards = {};
    // Written into RAWVF, so that nobody takes the game for a fair one.
    bool assisted = false;
    // What the player should know of how it was read, or "".
    std::string warning = {};

    bool is_board() const { return replay.events.empty(); }
};

// Tells the kind by the content: AVF, RMV, EVF, RAWVF, MBF or board text. Throws a base::Error with the
// cause; from a path, it names the file too. `encoding` is that of the player's name.
GameFile parse_game_file(std::string_view bytes, const std::string& encoding = "");
GameFile open_game_file(const std::string& path, const std::string& encoding = "");

enum class FileForm { rawvf, mbf, board_text };

// By the ending: .rawvf, .mbf, .abf or .txt. Throws a base::Error that lists them.
FileForm form_of(const std::string& path);
// In the form that the ending names. Leaves the old file or the new one, never a part.
void save_game_file(const std::string& path, const GameFile& file);

}  // namespace mined
