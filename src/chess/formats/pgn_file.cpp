#include "chess/formats/pgn_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/text.h"
#include "chess/formats/pgn.h"
#include "chess/formats/pgn_tokens.h"
#include "chess/rules/fen.h"

namespace chess {
namespace {

// FNV-1a
std::uint64_t fingerprint_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

// The game may be resumed, and saved again, from another working folder.
std::string full_path_of(const std::string& path) {
    std::error_code error;
    const std::string full = std::filesystem::canonical(path, error);
    return error ? path : full;
}

bool is_latin_1(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        if (base::take_character(bytes) >= 0x80) return before - bytes.size() == 1;
    }
    return false;
}

// In the file's own line ends and, where the characters allow, its encoding.
std::string in_style_of(std::string_view file, std::string_view text) {
    const bool crlf = file.substr(0, file.find('\n')).ends_with('\r');
    bool latin_1 = is_latin_1(file);
    for (std::string_view rest = text; latin_1 && !rest.empty();)
        latin_1 = base::take_character(rest) < 0x100;
    std::string styled;
    while (!text.empty()) {
        const char32_t character = base::take_character(text);
        if (character == '\n' && crlf) styled += '\r';
        if (latin_1) {
            styled += static_cast<char>(character);
        } else {
            base::append_character(styled, character);
        }
    }
    return styled;
}

bool looks_like_fen(std::string_view text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t\n"));
    return !word.starts_with('[') && !word.starts_with('{') && std::count(word.begin(), word.end(), '/') > 2;
}

}  // namespace

PgnFile::PgnFile(std::string path, std::string bytes) : path_(std::move(path)), bytes_(std::move(bytes)) {
    if (bytes_.starts_with("\xFF\xFE") || bytes_.starts_with("\xFE\xFF")) bytes_ = base::decode_text(bytes_);
    if (bytes_.find('\0') < 1024) throw base::FileError(path_, "it is not a text file, so it is not PGN");
    find_games();
}

PgnFile PgnFile::read(const std::string& path) {
    PgnFile file(path, base::read_file(path, max_pgn_size));
    file.full_path_ = full_path_of(path);
    return file;
}

// A game ends with its result, or where the tags of the next begin. Comments between games belong to a game
// only if they stand on the line of its result, or lead into moves that have no tags.
void PgnFile::find_games() {
    using Type = PgnToken::Type;
    enum class Place { between, tags, moves };
    Place place = Place::between;
    std::string_view first_tag;
    std::uint32_t loose_comments = UINT32_MAX;  // where they start, if there are any
    int depth = 0;

    const auto follows_on_same_line = [this](std::uint32_t start) {
        return !games_.empty() && std::none_of(bytes_.begin() + games_.back().end, bytes_.begin() + start,
                                               [](char byte) { return byte == '\n' || byte == '\r'; });
    };

    PgnScanner scanner(bytes_);
    for (PgnToken token = scanner.next(); token.type != Type::end; token = scanner.next()) {
        const auto start = static_cast<std::uint32_t>(token.text.data() - bytes_.data());
        const auto end = static_cast<std::uint32_t>(start + token.text.size());
        if (token.type == Type::tag) {
            if (place != Place::tags || tag_name(token.text) == first_tag) {
                games_.push_back({start, end});
                first_tag = tag_name(token.text);
                depth = 0;
            }
            place = Place::tags;
        } else if (token.type == Type::comment) {
            if (place == Place::between && (loose_comments < start || !follows_on_same_line(start))) {
                loose_comments = std::min(loose_comments, start);
                continue;
            }
        } else {
            if (place == Place::between) games_.push_back({std::min(loose_comments, start), end});
            depth += token.type == Type::open ? 1 : token.type == Type::close && depth > 0 ? -1 : 0;
            place = token.type == Type::result && depth == 0 ? Place::between : Place::moves;
        }
        loose_comments = UINT32_MAX;
        games_.back().end = end;
        if (size() > max_pgn_games)
            throw base::FileError(path_,
                                  fmt::format("it has more games than the limit of {}", max_pgn_games));
    }
}

void PgnFile::require_games() const {
    if (games_.empty()) throw base::FileError(path_, "it holds no game");
}

std::string_view PgnFile::bytes_of(int index) const {
    return std::string_view(bytes_).substr(games_[index].start, games_[index].end - games_[index].start);
}

Game PgnFile::game(int index) const {
    try {
        check_game_size(bytes_of(index));  // Before it is copied.
        return parse_pgn(base::decode_text(bytes_of(index)));
    } catch (const base::Error& error) {
        const std::string_view cause = error.what();
        throw base::FileError(
            path_, fmt::format("game {}{} {}", index + 1, cause.starts_with("move ") ? ',' : ':', cause));
    }
}

Game PgnFile::header(int index) const {
    Game game;
    PgnScanner scanner(bytes_of(index).substr(0, max_game_size));
    for (PgnToken token = scanner.next(); token.type == PgnToken::Type::tag; token = scanner.next())
        game.tags.push_back({std::string(tag_name(token.text)), base::decode_text(tag_value(token.text))});
    return game;
}

GameSource PgnFile::source(int index) const {
    return {full_path_, index, fingerprint_of(bytes_of(index))};
}

std::optional<int> PgnFile::find(const GameSource& source) const {
    const auto is_it = [&](int index) { return fingerprint_of(bytes_of(index)) == source.fingerprint; };
    if (source.index < size() && is_it(source.index)) return source.index;
    for (int index = 0; index < size(); ++index) {
        if (is_it(index)) return index;
    }
    return std::nullopt;
}

std::string PgnFile::bytes_for(const Game& game) const {
    return in_style_of(bytes_, base::trim(pgn_text(game)));
}

std::optional<int> PgnFile::find(const Game& game) const {
    return find(GameSource{path_, 0, fingerprint_of(bytes_for(game))});
}

GameSource PgnFile::save(int index, const Game& game) const {
    const std::string text = bytes_for(game);
    const std::string line_end = in_style_of(bytes_.substr(0, 4096), "\n");
    std::string bytes = bytes_;
    if (index < size()) {
        bytes.replace(games_[index].start, bytes_of(index).size(), text);
    } else {
        while (!bytes.empty() && !bytes.ends_with(line_end + line_end)) bytes += line_end;
        bytes += text + line_end + line_end;
    }
    if (bytes.size() > max_pgn_size) throw base::FileError(path_, "it would grow past the limit of 256 MiB");

    // An unclosed comment or an unfinished game before ours would swallow it.
    const PgnFile saved(path_, std::move(bytes));
    if (saved.size() != std::max(size(), index + 1) || saved.bytes_of(index) != text)
        throw base::FileError(path_, "a game in it is broken off, so this one could not be read back");
    saved.game(index);
    base::write_atomically(path_, saved.bytes_);
    return {full_path_of(path_), index, fingerprint_of(text)};
}

PgnFile pasted_games(const std::string& name, const std::string& text) {
    const std::string clean(base::trim(base::decode_text(text)));
    if (looks_like_fen(clean))
        return {name, pgn_text(Game(base::naming_file(name, [&] { return parse_fen(clean); })))};
    // A stray number or sign is valid PGN, but nobody means it to take the place of their game.
    PgnScanner scanner(clean);
    for (PgnToken token = scanner.next(); token.type != PgnToken::Type::end; token = scanner.next()) {
        if (token.type == PgnToken::Type::tag || token.type == PgnToken::Type::move) return {name, clean};
    }
    throw base::FileError(name, "it holds no game");
}

}  // namespace chess
