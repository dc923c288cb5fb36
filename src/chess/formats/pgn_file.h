#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "chess/formats/pgn.h"

namespace chess {

constexpr std::size_t max_pgn_size = 256 * base::mebibyte;
// Far more than real games can fill such a file with.
constexpr int max_pgn_games = 10'000'000;

// Which game of which file. The fingerprint finds it again if another program has changed the file.
struct GameSource {
    std::string path;
    int index = 0;
    std::uint64_t fingerprint = 0;
    std::string encoding{};  // as it was named for reading

    bool operator==(const GameSource&) const = default;
};

// In full, since a game may be saved again from another working folder. It is "" unless the file is regular.
std::string regular_path(const std::string& path);

// The games of a PGN text. Only their bounds are found at first, so a bad game spoils no other, and those
// that we do not replace are written back byte for byte.
class PgnFile {
public:
    // `path` is what errors call it. With no `encoding` and no BOM it is UTF-8, and Windows-1252 wherever the
    // bytes are not UTF-8.
    PgnFile(std::string path, std::string bytes, std::string encoding = "");
    static PgnFile read(const std::string& path, const std::string& encoding = "");

    const std::string& path() const { return path_; }
    // Says that there are words outside the games, or is "".
    const std::string& stray_text() const { return stray_text_; }

    int size() const { return static_cast<int>(games_.size()); }
    // Throws if there are none.
    void require_games() const;
    // Its Error names the file, the game and the move.
    Game game(int index, Warnings* warnings = nullptr) const {
        return read_game(bytes_of(index), index, warnings);
    }
    // A game that has only the tags.
    Game header(int index) const;
    // Nothing for a pipe or the clipboard, to which no game can go back.
    std::optional<GameSource> source(int index) const;
    std::optional<int> find(const GameSource& source) const;
    // Where it stands just as save() would add it.
    std::optional<int> find(const Game& game) const;

    // Puts a game in place of another, or after the last if `index` is size(), and writes the file in the
    // encoding that it had. Begin the `replacement` before reading the file.
    GameSource save(int index, const Game& game, const base::Replacement& replacement) const;

private:
    struct Span {
        std::uint32_t start;
        std::uint32_t end;
    };

    void find_games();
    void check_game_count(int count) const;
    Game read_game(std::string_view bytes, int index, Warnings* warnings) const;
    std::string_view bytes_of(int index) const;
    std::string bytes_for(const Game& game, std::string_view old_game) const;
    std::string encoded(std::string_view text, std::string_view encoding) const;

    std::string path_;
    std::string full_path_;  // of a regular file
    std::string named_encoding_;
    // If there is one, the bytes have been turned from it into UTF-8, since the scanner needs its ASCII.
    std::string encoding_;
    std::uint64_t fingerprint_on_disk_ = 0;
    std::string bytes_;
    std::string stray_text_;
    std::vector<Span> games_;
};

}  // namespace chess
