#include "chess/formats/pgn.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "chess/formats/pgn_tokens.h"
#include "chess/rules/fen.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

struct AnnotationSign {
    std::string_view sign;
    std::string_view code;
};
// The first sign of a code is the one that is shown.
constexpr AnnotationSign annotation_signs[] = {
    {"!", "$1"},    {"?", "$2"},   {"!!", "$3"},   {"??", "$4"},   {"!?", "$5"},   {"?!", "$6"},
    {"=", "$10"},   {"∞", "$13"},  {"+=", "$14"},  {"+/=", "$14"}, {"⩲", "$14"},   {"=+", "$15"},
    {"=/+", "$15"}, {"⩱", "$15"},  {"+/-", "$16"}, {"±", "$16"},   {"-/+", "$17"}, {"∓", "$17"},
    {"+-", "$18"},  {"+−", "$18"}, {"-+", "$19"},  {"−+", "$19"},  {"N", "$146"}};

void append_word(std::string& text, std::string_view word) {
    if (word.empty()) return;
    if (!text.empty()) text += ' ';
    text += word;
}

// In braces and on one line, whichever way it was written.
std::string comment_text(std::string_view token) {
    if (!token.starts_with("[%"))
        token = token.substr(1, token.size() - (token[0] == ';' || token[0] == '%' ? 1 : 2));
    std::string text = "{";
    for (const char byte : base::trim(token)) {
        if (static_cast<unsigned char>(byte) > ' ') {
            text += byte == '}' ? ')' : byte;
        } else if (text.back() != ' ') {
            text += ' ';
        }
    }
    return text + '}';
}

std::string annotation_text(std::string_view token) {
    if (token.starts_with('$') && token.size() > 1) return std::string(token);
    if (token == "+" || token == "#") return "";
    for (const auto& [sign, code] : annotation_signs) {
        if (token == sign) return std::string(code);
    }
    return comment_text(";" + std::string(token));
}

void check_variant(const Game& game) {
    const std::string variant = base::lower(game.tag("Variant"));
    for (const char* usual : {"", "?", "normal", "standard", "chess", "classical", "from position"}) {
        if (variant == usual) return;
    }
    throw base::Error("the variant " + base::quoted(game.tag("Variant")) + " is not ordinary chess");
}

bool is_pass(std::string_view word) {
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

constexpr std::size_t max_warnings = 100;

class PgnReader {
public:
    PgnReader(std::string_view text, Warnings& warnings)
        : scanner_(text), token_(scanner_.next()), warnings_(warnings) {}

    Game read() {
        Game game = read_header();
        const std::string tagged = game.tag("Result");
        auto result = parse_result(tagged);
        // Such as "0-0" when both players have forfeited.
        const bool is_odd = !result && !tagged.empty() && tagged != "?";
        for (Position before; token_.type != Type::end; advance()) {
            if (is_odd && token_.text == tagged && is_last()) continue;
            if (token_.type == Type::move) {
                if (game.length() == Game::max_plies)
                    throw base::Error(
                        fmt::format("it is longer than the limit of {} plies", Game::max_plies));
                before = game.position();
                game.play(read_move(before));
            } else if (token_.type == Type::open) {
                if (game.length() == 0) fail(before, "a variation comes before any move");
                for (std::string& line : read_variations(before, 1, true))
                    game.last_notes().variations.push_back(std::move(line));
            } else if (token_.type == Type::result) {
                if (token_.text != "*") result = parse_result(token_.text);
            } else if (token_.text != ")" || previous_.type != Type::number) {  // Some write "1) e4".
                append_word(game.last_notes().remarks, read_remark(game.position()));
            }
        }
        if (is_odd && !result) {
            warnings_.push_back("the result " + base::quoted(tagged) +
                                " is none of PGN's, and is kept as a comment");
            append_word(game.last_notes().remarks, comment_text(';' + tagged));
        } else if (!is_odd && result != parse_result(tagged) &&
                   parse_result(tagged).value_or(Result::open) != Result::open) {
            warnings_.push_back("the Result tag " + base::quoted(tagged) +
                                " was dropped, because the moves end in another");
        }
        game.end({result.value_or(Result::open), Cause::recorded});
        return game;
    }

private:
    using Type = PgnToken::Type;

    void advance() { previous_ = std::exchange(token_, scanner_.next()); }
    bool is_last() const {
        PgnScanner ahead = scanner_;
        PgnToken next = ahead.next();
        while (next.type == Type::comment) next = ahead.next();
        return next.type == Type::end;
    }

    [[noreturn]] static void fail(const Position& position, const std::string& cause) {
        throw base::Error(
            fmt::format("move {} ({}): {}", position.move_number(), name_of(position.turn()), cause));
    }

    Game read_header() {
        Game header;
        for (; token_.type == Type::tag || token_.type == Type::comment; advance()) {
            if (token_.type == Type::comment) {
                append_word(header.introduction.remarks, comment_text(token_.text));
            } else if (const std::string_view name = tag_name(token_.text); !name.empty()) {
                header.tags.push_back({std::string(name), tag_value(token_.text)});
            }
        }
        check_variant(header);
        const std::string fen = header.tag("FEN");
        Game game(fen.empty() ? Position() : parse_fen(fen, warnings_));
        game.tags = std::move(header.tags);
        game.introduction = std::move(header.introduction);
        return game;
    }

    Move read_move(const Position& position) const {
        // Annotators pass a turn to show a threat.
        if (is_pass(token_.text)) {
            if (position.in_check())
                fail(position, base::quoted(token_.text) + " passes the turn while in check");
            return {};
        }
        try {
            return parse_move(position, token_.text);
        } catch (const base::Error& error) {
            fail(position, error.what());
        }
    }

    std::optional<Move> read_move_of_variation(const Position& position) {
        if (warnings_.size() >= max_warnings) return std::nullopt;  // Each costs an exception.
        try {
            return read_move(position);
        } catch (const base::Error& error) {
            warnings_.push_back(std::string("a variation is kept as mere text from ") + error.what());
            return std::nullopt;
        }
    }

    std::string read_remark(const Position& position) const {
        switch (token_.type) {
            case Type::comment: return comment_text(token_.text);
            case Type::annotation: return annotation_text(token_.text);
            case Type::number: return "";
            case Type::result: return token_.text == "*" ? "" : comment_text(";" + std::string(token_.text));
            case Type::unclosed: fail(position, base::quoted(token_.text) + " is never closed");
            default: fail(position, base::quoted(token_.text) + " is out of place");
        }
    }

    // From an opening bracket to its closing one.
    std::vector<std::string> read_variations(const Position& start, int depth, bool playable) {
        if (depth > max_variation_depth)
            fail(start,
                 fmt::format("variations are nested deeper than the limit of {}", max_variation_depth));
        const std::string bracket = token_.text == "[" ? "a variation in square brackets" : "a variation";
        std::vector<std::string> lines;
        do {
            if (std::string line = read_line(start, depth, playable); !line.empty())
                lines.push_back(std::move(line));
        } while (token_.type == Type::alternative);
        if (token_.type != Type::close) fail(start, bracket + " is never closed");
        return lines;
    }

    // From the first word that cannot be played, the words are kept as they are.
    std::string read_line(const Position& start, int depth, bool playable) {
        std::string text;
        Position before = start;
        Position position = start;
        bool needs_number = true;
        for (advance();
             token_.type != Type::close && token_.type != Type::alternative && token_.type != Type::end;
             advance()) {
            if (token_.type == Type::move) {
                const auto move = playable ? read_move_of_variation(position) : std::nullopt;
                if (move) {
                    if (needs_number || position.turn() == white)
                        append_word(text, move_number_text(position));
                    append_word(text, algebraic(position, *move));
                    before = std::exchange(position, *move ? position.after(*move) : position.after_pass());
                } else {
                    if (playable && previous_.type == Type::number) append_word(text, previous_.text);
                    append_word(text, token_.text);
                    playable = false;
                }
            } else if (token_.type == Type::open) {
                for (const std::string& line : read_variations(before, depth + 1, playable))
                    append_word(text, '(' + line + ')');
            } else {
                append_word(text, token_.type == Type::number && !playable ? std::string(token_.text)
                                                                           : read_remark(position));
            }
            if (token_.type != Type::number) needs_number = token_.type != Type::move;
        }
        return text;
    }

    PgnScanner scanner_;
    PgnToken token_;
    PgnToken previous_;
    Warnings& warnings_;
};

std::string tag_line(std::string_view name, std::string_view value) {
    std::string line = fmt::format("[{} \"", name);
    for (const char byte : value) {
        if (byte == '"' || byte == '\\') line += '\\';
        line += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
    return line + "\"]\n";
}

std::string header_text(const Game& game) {
    std::string text;
    for (const char* name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        const std::string value = game.tag(name);
        text += tag_line(name, !value.empty()                     ? value
                               : name == std::string_view("Date") ? "????.??.??"
                                                                  : "?");
    }
    text += tag_line("Result", result_text(game.outcome().result));
    if (game.start().setup() != Setup::standard())
        text += tag_line("SetUp", "1") + tag_line("FEN", fen_text(game.start()));
    constexpr std::string_view written[] = {"event", "site",   "date",  "round", "white",
                                            "black", "result", "setup", "fen"};
    for (const auto& [name, value] : game.tags) {
        const std::string key = base::lower(name);
        if (std::find(std::begin(written), std::end(written), key) != std::end(written)) continue;
        text += tag_line(name, key == "plycount" ? std::to_string(game.length()) : value);
    }
    return text;
}

// Other readers would take a line that starts with '%' or '[' for an escape or a tag, even in a comment.
std::string wrapped_movetext(std::string text) {
    constexpr std::size_t width = 79;
    std::size_t line_start = 0;
    std::size_t last_break = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == ' ' && text[at + 1] != '%' && text[at + 1] != '[') last_break = at;
        if (at - line_start >= width && last_break > line_start) {
            text[last_break] = '\n';
            line_start = last_break + 1;
        }
    }
    return text;
}

std::string without_commands(std::string_view comment) {
    std::string text;
    while (!comment.empty()) {
        const std::size_t start = std::min(comment.find("[%"), comment.size());
        append_word(text, base::trim(comment.substr(0, start)));
        comment.remove_prefix(std::min(comment.find(']', start), comment.size() - 1) + 1);
    }
    return text;
}

std::string_view sign_of(std::string_view annotation) {
    for (const auto& [sign, code] : annotation_signs) {
        if (code == annotation) return sign;
    }
    return annotation;
}

}  // namespace

void check_game_size(std::string_view text) {
    if (text.size() > max_game_size) throw base::Error("it is larger than the limit of 16 MiB for one game");
}

Game parse_pgn(std::string_view text, Warnings* warnings) {
    check_game_size(text);
    Warnings unwanted;
    return PgnReader(text, warnings != nullptr ? *warnings : unwanted).read();
}

std::string pgn_text(const Game& game) {
    std::string moves = game.introduction.remarks;
    append_word(moves, game.line_text(0));
    append_word(moves, result_text(game.outcome().result));
    return header_text(game) + '\n' + wrapped_movetext(std::move(moves)) + '\n';
}

std::string plain_notes(const Notes& notes) {
    std::string source = notes.remarks;
    for (const std::string& variation : notes.variations) source += " (" + variation + ')';
    std::string text;
    PgnScanner scanner(source);
    for (PgnToken token = scanner.next(); token.type != PgnToken::Type::end; token = scanner.next()) {
        const std::string word = token.type == PgnToken::Type::comment
                                     ? without_commands(token.text.substr(1, token.text.size() - 2))
                                     : std::string(sign_of(token.text));
        if (word == ")" || text.ends_with('(')) {
            text += word;
        } else {
            append_word(text, word);
        }
    }
    return text;
}

}  // namespace chess
