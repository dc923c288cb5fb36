#include "chess/formats/pgn_file.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/formats/pgn_tokens.h"

namespace chess {
namespace {

// FNV-1a
std::uint64_t fingerprint_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

// By its first character that is not ASCII.
bool is_latin_1(std::string_view bytes) {
    std::string_view rest(std::ranges::find_if(bytes, [](char byte) { return (byte & 0x80) != 0; }),
                          bytes.end());
    const std::size_t before = rest.size();
    if (!rest.empty()) base::take_character(rest);
    return before - rest.size() == 1;
}

std::string line_end_of(std::string_view file) {
    return file.substr(0, file.find('\n')).ends_with('\r') ? "\r\n" : "\n";
}

}  // namespace

std::string regular_path(const std::string& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) ? std::filesystem::canonical(path, error) : "";
}

PgnFile::PgnFile(std::string path, std::string bytes, std::string encoding)
    : path_(std::move(path)), named_encoding_(std::move(encoding)), bytes_(std::move(bytes)) {
    const std::string_view marked = base::encoding_of_bom(bytes_);
    encoding_ = marked.empty() ? named_encoding_ : marked == "UTF-8" ? "" : marked;
    if (!encoding_.empty()) {
        fingerprint_on_disk_ = fingerprint_of(bytes_);
        bytes_ = base::to_utf8(bytes_, encoding_);
    }
    if (bytes_.substr(0, 1024).find('\0') != std::string::npos)
        throw base::FileError(path_, tr("it is not a text file, so it is not PGN"));
    find_games();
}

PgnFile PgnFile::read(const std::string& path, const std::string& encoding) {
    PgnFile file(path, base::read_file(path, max_pgn_size), encoding);
    file.full_path_ = regular_path(path);
    return file;
}

// A game ends with its result, or where the tags of the next begin. One without tags begins with a move, so
// titles and other words between games make no game. Comments between games belong to a game only if they
// stand on the line of its result, or lead into moves that have no tags.
void PgnFile::find_games() {
    using Type = PgnToken::Type;
    enum class Place { between, tags, moves };
    Place place = Place::between;
    std::string_view first_tag;
    std::uint32_t lead_in = UINT32_MAX;  // where loose comments or a move number start, if there are any
    PgnToken number;                     // just before the token, between games
    bool in_prose = false;
    int depth = 0;

    const auto begins_game = [&](const PgnToken& token) {
        if (token.type != Type::move) return token.type == Type::unclosed;
        return number.text == "1." || (looks_like_move(token.text) && (!in_prose || !number.text.empty()));
    };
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
            if (place == Place::between && (lead_in < start || !follows_on_same_line(start))) {
                lead_in = std::min(lead_in, start);
                continue;
            }
        } else if (place == Place::between && !begins_game(token)) {
            const bool leads_in = token.type == Type::number;
            if (token.type == Type::move && stray_text_.empty())
                stray_text_ =
                    tr("line {line}: {text} belongs to no game, so it was skipped, like any other text "
                       "between games",
                       {{"line", 1 + std::count(bytes_.begin(), bytes_.begin() + start, '\n')},
                        {"text", base::quoted(token.text)}});
            in_prose = in_prose || token.type == Type::move;
            lead_in = leads_in ? std::min(lead_in, start) : UINT32_MAX;
            number = leads_in ? token : PgnToken{};
            continue;
        } else {
            if (place == Place::between) games_.push_back({std::min(lead_in, start), end});
            depth += token.type == Type::open ? 1 : token.type == Type::close && depth > 0 ? -1 : 0;
            place = token.type == Type::result && depth == 0 ? Place::between : Place::moves;
        }
        lead_in = UINT32_MAX;
        number = {};
        in_prose = false;
        games_.back().end = end;
        if (token.type == Type::tag)
            games_.back().end += static_cast<std::uint32_t>(scanner.skip_tags(first_tag));
        if (place == Place::moves) scanner.skip_moves();
        check_game_count(size());
    }
}

void PgnFile::check_game_count(int count) const {
    if (count > max_pgn_games)
        throw base::FileError(path_,
                              tr("it has more games than the limit of {limit}", {{"limit", max_pgn_games}}));
}

void PgnFile::require_games() const {
    if (games_.empty()) throw base::FileError(path_, tr("it holds no game"));
}

std::string_view PgnFile::bytes_of(int index) const {
    return std::string_view(bytes_).substr(games_[index].start, games_[index].end - games_[index].start);
}

Game PgnFile::read_game(std::string_view bytes, int index, Warnings* warnings) const {
    try {
        check_game_size(bytes);  // Before it is copied.
        return parse_pgn(base::decode_text(bytes), warnings);
    } catch (const MoveError& error) {
        // Translators: {cause} starts with the move, as in "move 3 (Black): ...".
        throw base::FileError(path_,
                              tr("game {number}, {cause}", {{"number", index + 1}, {"cause", error.what()}}));
    } catch (const base::Error& error) {
        throw base::FileError(path_,
                              tr("game {number}: {cause}", {{"number", index + 1}, {"cause", error.what()}}));
    }
}

Game PgnFile::header(int index) const {
    Game game;
    PgnScanner scanner(bytes_of(index).substr(0, max_game_size));
    for (PgnToken token = scanner.next(); token.type == PgnToken::Type::tag; token = scanner.next()) {
        const std::string tag = base::decode_text(token.text);
        game.tags.push_back({std::string(tag_name(tag)), tag_value(tag)});
    }
    return game;
}

std::optional<GameSource> PgnFile::source(int index) const {
    if (full_path_.empty()) return std::nullopt;
    return GameSource{full_path_, index, fingerprint_of(bytes_of(index)), named_encoding_};
}

std::optional<int> PgnFile::find(const GameSource& source) const {
    const auto is_it = [&](int index) { return fingerprint_of(bytes_of(index)) == source.fingerprint; };
    if (source.index < size() && is_it(source.index)) return source.index;
    for (int index = 0; index < size(); ++index) {
        if (is_it(index)) return index;
    }
    return std::nullopt;
}

std::string PgnFile::encoded(std::string_view text, std::string_view encoding) const {
    try {
        return base::encode_text(text, encoding);
    } catch (const base::Error& error) {
        throw base::FileError(path_, tr("nothing was saved: {cause}. Save the game in another file",
                                        {{"cause", error.what()}}));
    }
}

// In the file's own line ends and encoding. A character of the old game gets the very bytes that it had, so
// even a code page that nobody has named comes through unharmed.
std::string PgnFile::bytes_for(const Game& game, std::string_view old_game) const {
    std::map<char32_t, std::string> forms{{'\n', line_end_of(bytes_)}};
    while (!old_game.empty()) {
        const std::string_view from = old_game;
        const char32_t character = base::take_character(old_game);
        if (character >= 0x80) forms.try_emplace(character, from.substr(0, from.size() - old_game.size()));
    }
    const std::string text = pgn_text(game);
    std::string bytes;
    for (std::string_view rest = base::trim(text); !rest.empty();) {
        const std::string_view from = rest;
        const char32_t character = base::take_character(rest);
        const auto [form, is_new] = forms.try_emplace(character, from.substr(0, from.size() - rest.size()));
        if (is_new && character >= 0x80 && is_latin_1(bytes_))
            form->second = encoded(form->second, "Windows-1252");
        bytes += form->second;
    }
    return bytes;
}

std::optional<int> PgnFile::find(const Game& game) const {
    return find(GameSource{path_, 0, fingerprint_of(bytes_for(game, ""))});
}

GameSource PgnFile::save(int index, const Game& game, const base::Replacement& replacement) const {
    const std::string_view all = bytes_;
    const bool appends = index == size();
    const std::size_t start = appends ? all.size() : games_[index].start;
    const std::size_t end = appends ? all.size() : games_[index].end;
    const std::string text = bytes_for(game, all.substr(start, end - start));

    // Only the stretch from the game before ours to the game after it is copied, since the file may be large.
    const bool has_next = index + 1 < size();
    const std::size_t from = index > 0 ? games_[index - 1].start : 0;
    const std::size_t to = has_next ? games_[index + 1].end : all.size();
    const std::string line_end = line_end_of(all);
    std::string stretch(all.substr(from, start - from));
    while (appends && !stretch.empty() && !stretch.ends_with(line_end + line_end)) stretch += line_end;
    const std::size_t place = stretch.size();
    stretch += text + (appends ? line_end + line_end : std::string(all.substr(end, to - end)));

    std::vector<std::string_view> pieces{all.substr(0, from), stretch, all.substr(to)};
    std::string converted;
    if (!encoding_.empty()) {
        if (all.find("\uFFFD") != std::string::npos ||
            fingerprint_of(encoded(all, encoding_)) != fingerprint_on_disk_)
            throw base::FileError(path_, tr("nothing was saved, because not all of it is {encoding}",
                                            {{"encoding", encoding_}}));
        converted = encoded(std::string(pieces[0]).append(stretch).append(pieces[2]), encoding_);
        pieces = {"", converted, ""};
    }
    if (pieces[0].size() + pieces[1].size() + pieces[2].size() > max_pgn_size)
        throw base::FileError(path_, tr("it would grow past the limit of 256 MiB"));
    check_game_count(index + 1);

    // An unclosed comment or an unfinished game before ours would swallow it.
    PgnFile saved(path_, "");
    saved.bytes_ = encoding_.empty() ? stretch : base::to_utf8(encoded(stretch, encoding_), encoding_);
    saved.find_games();
    const int ours = saved.size() - (has_next ? 2 : 1);
    if (ours < 0 || saved.games_[ours].start != place || saved.bytes_of(ours) != text)
        throw base::FileError(path_, tr("nothing was saved, because an incomplete game in it would make this "
                                        "one unreadable. Save the game in another file"));
    read_game(text, index, nullptr);
    replacement.commit(pieces);
    return {regular_path(path_), index, fingerprint_of(text), named_encoding_};
}

}  // namespace chess
