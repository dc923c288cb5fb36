#include "chess/formats/pgn.h"

#include <fmt/core.h>

#include <algorithm>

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
    if (token.starts_with('{')) token.remove_suffix(1);
    std::string text = "{";
    for (const char byte : base::trim(token.substr(1))) {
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

class PgnReader {
public:
    explicit PgnReader(std::string_view text) : scanner_(text), token_(scanner_.next()) {}

    Game read() {
        Game game = read_header();
        auto result = parse_result(game.tag("Result"));
        for (Position before; token_.type != Type::end; advance()) {
            if (token_.type == Type::move) {
                if (game.length() == Game::max_plies)
                    throw base::Error(
                        fmt::format("it is longer than the limit of {} plies", Game::max_plies));
                before = game.position();
                game.play(read_move(before));
            } else if (token_.type == Type::open) {
                if (game.length() == 0) fail(before, "a variation comes before any move");
                game.last_notes().variations.push_back(read_variation(before, 1));
            } else if (token_.type == Type::result) {
                if (token_.text != "*") result = parse_result(token_.text);
            } else {
                append_word(game.last_notes().remarks, read_remark(game.position()));
            }
        }
        if (result && *result != Result::open) game.end({*result, Cause::recorded});
        return game;
    }

private:
    using Type = PgnToken::Type;

    void advance() { token_ = scanner_.next(); }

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
        Game game(fen.empty() ? Position() : parse_fen(fen));
        game.tags = std::move(header.tags);
        game.introduction = std::move(header.introduction);
        return game;
    }

    Move read_move(const Position& position) const {
        try {
            return parse_move(position, token_.text);
        } catch (const base::Error& error) {
            fail(position, error.what());
        }
    }

    std::string read_remark(const Position& position) const {
        switch (token_.type) {
            case Type::comment: return comment_text(token_.text);
            case Type::annotation: return annotation_text(token_.text);
            case Type::number:
            case Type::result: return "";
            case Type::unclosed: fail(position, base::quoted(token_.text) + " is never closed");
            default: fail(position, base::quoted(token_.text) + " is out of place");
        }
    }

    // From its opening bracket to its closing one.
    std::string read_variation(const Position& start, int depth) {
        if (depth > max_variation_depth)
            fail(start,
                 fmt::format("variations are nested deeper than the limit of {}", max_variation_depth));
        std::string text;
        Position before = start;
        Position position = start;
        bool needs_number = true;
        for (advance(); token_.type != Type::close; advance()) {
            if (token_.type == Type::end) fail(start, "a variation is never closed");
            if (token_.type == Type::move) {
                if (needs_number || position.turn() == white) append_word(text, move_number_text(position));
                before = position;
                // Annotators pass a turn to show a threat.
                const bool passes = (token_.text == "--" || token_.text == "Z0") && !before.in_check();
                const Move move = passes ? Move{} : read_move(before);
                append_word(text, passes ? "--" : algebraic(before, move));
                position = passes ? before.after_pass() : before.after(move);
            } else if (token_.type == Type::open) {
                append_word(text, '(' + read_variation(before, depth + 1) + ')');
            } else {
                append_word(text, read_remark(position));
            }
            if (token_.type != Type::number) needs_number = token_.type != Type::move;
        }
        return text;
    }

    PgnScanner scanner_;
    PgnToken token_;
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

Game parse_pgn(std::string_view text) {
    check_game_size(text);
    return PgnReader(text).read();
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
