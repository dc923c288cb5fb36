#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "chess/rules/game.h"

namespace chess {

constexpr std::size_t max_pgn_size = 256 * base::mebibyte;
// Far more than real games can fill such a file with.
constexpr int max_pgn_games = 10'000'000;

// Which game of which file. The fingerprint finds it again if another program has changed the file.
struct GameSource {
    std::string path;
    int index = 0;
    std::uint64_t fingerprint = 0;

    bool operator==(const GameSource&) const = default;
};

// The games of a PGN text. Only their bounds are found at first, so a bad game spoils no other, and those
// that we do not replace are written back byte for byte.
class PgnFile {
public:
    // `path` is what errors call it.
    PgnFile(std::string path, std::string bytes);
    static PgnFile read(const std::string& path);

    int size() const { return static_cast<int>(games_.size()); }
    // Throws if there are none.
    void require_games() const;
    // Its Error names the file, the game and the move.
    Game game(int index) const;
    // A game that has only the tags.
    Game header(int index) const;
    GameSource source(int index) const;
    std::optional<int> find(const GameSource& source) const;
    // Where it stands just as save() would write it.
    std::optional<int> find(const Game& game) const;

    // Puts a game in place of another, or after the last if `index` is size(), and writes the file.
    GameSource save(int index, const Game& game) const;

private:
    struct Span {
        std::uint32_t start;
        std::uint32_t end;
    };

    void find_games();
    std::string_view bytes_of(int index) const;
    std::string bytes_for(const Game& game) const;

    std::string path_;
    std::string full_path_ = path_;
    std::string bytes_;
    std::vector<Span> games_;
};

// Text from the clipboard: a FEN becomes one game without moves.
PgnFile pasted_games(const std::string& name, const std::string& text);

}  // namespace chess
