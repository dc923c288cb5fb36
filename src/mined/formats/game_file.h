#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "mined/rules/position.h"
#include "mined/rules/replay.h"

// Any file that holds a replay, a board or a position.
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
    // When it was played, in seconds since 1970; 0 if the file does not say.
    std::int64_t date = 0;
    // What is uncovered and flagged already. With no board beside it, the mines are unknown.
    std::optional<Position> position = {};

    // Something to play on, and not to watch.
    bool is_board() const { return position || replay.events.empty(); }
    bool has_mines() const { return replay.board.size().squares() > 0; }
};

// Tells the kind by the content. Throws a base::Error with the cause. `encoding` is that of the player's
// name.
GameFile parse_game_file(std::string_view bytes, const std::string& encoding = "");
// A file's bytes. If there is no such file, a link or a game ID stands for itself.
std::string read_game_bytes(const std::string& path);
// The error names the file. A position without its mines is refused.
GameFile open_game_file(const std::string& path, const std::string& encoding = "");

enum class FileForm { rawvf, mbf, board_text, mine };

// By the ending: .rawvf, .mbf, .abf, .mine or .txt. Throws a base::Error that lists them.
FileForm form_of(const std::string& path);
// In the form that the ending names. Leaves the old file or the new one, never a part.
void save_game_file(const std::string& path, const GameFile& file);

}  // namespace mined
