#include "chess/formats/pgn.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/formats/pgn_tokens.h"
#include "chess/formats/remarks.h"
#include "chess/rules/fen.h"
#include "chess/rules/names.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

void check_variant(const Game& game) {
    const std::string variant = base::lower(game.tag("Variant"));
    for (const char* usual : {"", "?", "normal", "standard", "chess", "classical", "from position"}) {
        if (variant == usual) return;
    }
    throw base::Error(
        tr("the variant {name} is not ordinary chess", {{"name", base::quoted(game.tag("Variant"))}}));
}

bool is_pass(std::string_view word) {
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

std::string too_long() {
    return tr("it is longer than the limit of {limit} half-moves", {{"limit", Game::max_plies}});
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
        for (; token_.type != Type::end; advance()) {
            if (is_odd && token_.text == tagged && is_last()) continue;
            if (token_.type == Type::move) {
                if (game.length() == Game::max_plies) throw base::Error(too_long());
                game.play(read_move(game.position()));
            } else if (token_.type == Type::open) {
                const int ply = game.length() - 1;
                if (ply < 0) fail(game.start(), tr("a variation comes before any move"));
                read_variations(game, {game.node_after(ply), ply, game.position_after(ply)}, 1);
            } else if (token_.type == Type::result) {
                if (token_.text != "*") result = parse_result(token_.text);
            } else if (token_.type == Type::close) {
                skip_surplus_bracket(game.position());
            } else if (token_.type != Type::number) {
                append_word(game.edit_remarks(game.shown_node()), read_remark(game.position()));
            }
        }
        if (is_odd && !result) {
            warnings_.push_back(tr("the result {result} is not valid in PGN, so it is kept as a comment",
                                   {{"result", base::quoted(tagged)}}));
            append_word(game.edit_remarks(game.shown_node()), comment_text(';' + tagged));
        } else if (!is_odd && result != parse_result(tagged) &&
                   parse_result(tagged).value_or(Result::open) != Result::open) {
            warnings_.push_back(
                tr("the Result tag {result} was dropped, because the moves end with a different result",
                   {{"result", base::quoted(tagged)}}));
        }
        game.end({result.value_or(Result::open), Cause::recorded});
        return game;
    }

private:
    using Type = PgnToken::Type;
    // In the tree.
    struct Place {
        int node;
        int plies;
        Position position;
    };

    void advance() { previous_ = std::exchange(token_, scanner_.next()); }
    bool is_last() const {
        PgnScanner ahead = scanner_;
        PgnToken next = ahead.next();
        while (next.type == Type::comment) next = ahead.next();
        return next.type == Type::end;
    }

    [[noreturn]] static void fail(const Position& position, const std::string& cause) {
        throw MoveError(
            tr("move {number} ({side}): {cause}",
               {{"number", position.move_number()}, {"side", side_name(position.turn())}, {"cause", cause}}));
    }

    void skip_surplus_bracket(const Position& position) {
        const bool ends_number = token_.text == ")" && previous_.type == Type::number;  // Some write "1) e4".
        if (ends_number || warnings_.size() >= max_warnings) return;
        warnings_.push_back(tr("the bracket {bracket} at move {number} closes no variation, and was skipped",
                               {{"bracket", base::quoted(token_.text)}, {"number", position.move_number()}}));
    }

    Game read_header() {
        Game header;
        for (; token_.type == Type::tag || token_.type == Type::comment; advance()) {
            if (token_.type == Type::comment) {
                append_word(header.edit_remarks(0), comment_text(token_.text));
            } else if (const std::string_view name = tag_name(token_.text); !name.empty()) {
                header.tags.push_back({std::string(name), tag_value(token_.text)});
            }
        }
        check_variant(header);
        const std::string fen = header.tag("FEN");
        Game game(fen.empty() ? Position() : parse_fen(fen, &warnings_));
        game.tags = std::move(header.tags);
        game.edit_remarks(0) = std::move(header.edit_remarks(0));
        return game;
    }

    Move read_move(const Position& position) const {
        // Annotators pass a turn to show a threat.
        if (is_pass(token_.text)) {
            if (position.in_check())
                fail(position,
                     tr("{text} passes the turn while in check", {{"text", base::quoted(token_.text)}}));
            return {};
        }
        try {
            return parse_move(position, token_.text);
        } catch (const base::Error& error) {
            fail(position, error.what());
        }
    }

    std::optional<Move> read_move_of_variation(const Place& place) {
        if (warnings_.size() >= max_warnings) return std::nullopt;  // Each costs an exception.
        try {
            if (place.plies == Game::max_plies) fail(place.position, too_long());
            return read_move(place.position);
        } catch (const base::Error& error) {
            warnings_.push_back(tr("a variation cannot be played, so it is kept as text: {cause}",
                                   {{"cause", error.what()}}));
            return std::nullopt;
        }
    }

    std::string read_remark(const Position& position) const {
        switch (token_.type) {
            case Type::comment: return comment_text(token_.text);
            case Type::annotation: return annotation_text(token_.text);
            case Type::number: return "";
            case Type::result: return token_.text == "*" ? "" : comment_text(";" + std::string(token_.text));
            case Type::unclosed:
                fail(position, tr("{text} is never closed", {{"text", base::quoted(token_.text)}}));
            default: fail(position, tr("{text} is out of place", {{"text", base::quoted(token_.text)}}));
        }
    }

    bool line_goes_on() const {
        return token_.type != Type::close && token_.type != Type::alternative && token_.type != Type::end;
    }

    // From an opening bracket to its closing one, which may hold several lines.
    void read_bracket(const Position& start, int depth, const std::function<void()>& read_one_line) {
        if (depth > Game::max_depth)
            fail(start,
                 tr("variations are nested deeper than the limit of {limit}", {{"limit", Game::max_depth}}));
        const char* unclosed = token_.text == "[" ? tr_later("a variation in square brackets is never closed")
                                                  : tr_later("a variation is never closed");
        do {
            advance();
            read_one_line();
        } while (token_.type == Type::alternative);
        if (token_.type != Type::close) fail(start, tr(unclosed));
    }

    void read_variations(Game& game, const Place& start, int depth) {
        read_bracket(start.position, depth, [&] { read_line(game, start, depth); });
    }

    // From the first word that cannot be played, the words are kept as they are.
    void read_line(Game& game, const Place& start, int depth) {
        Place before = start;
        Place place = start;
        std::string words;  // since the start, if there has been no move yet
        for (; line_goes_on(); advance()) {
            if (token_.type == Type::open) {
                read_variations(game, before, depth + 1);
            } else if (token_.type != Type::move) {
                append_word(place.node == start.node ? words : game.edit_remarks(place.node),
                            read_remark(place.position));
            } else if (const auto move = read_move_of_variation(place)) {
                before = place;
                place = {game.add(place.node, *move), place.plies + 1, after(place.position, *move)};
                if (!words.empty()) game.set_preface(place.node, std::exchange(words, ""));
            } else {
                if (previous_.type == Type::number) append_word(words, previous_.text);
                append_word(words, read_words(place.position, depth));
                break;
            }
        }
        if (!words.empty()) game.add_words(place.node, std::move(words));
    }

    std::string read_words(const Position& position, int depth) {
        std::string text;
        for (; line_goes_on(); advance()) {
            if (token_.type == Type::open) {
                read_bracket(position, depth + 1, [&] {
                    if (const std::string inner = read_words(position, depth + 1); !inner.empty())
                        append_word(text, '(' + inner + ')');
                });
            } else {
                const bool is_word = token_.type == Type::move || token_.type == Type::number;
                append_word(text, is_word ? std::string(token_.text) : read_remark(position));
            }
        }
        return text;
    }

    PgnScanner scanner_;
    PgnToken token_;
    PgnToken previous_;
    Warnings& warnings_;
};

std::string tag_line(std::string_view name, std::string_view value) {
    std::string line = "[";
    line.reserve(name.size() + value.size() + 6);
    // These would make it a command, as in "[%clk", or a forum's markup, as in "[quote=".
    for (const char byte : name) line += byte == '%' || byte == '=' ? '_' : byte;
    line += " \"";
    for (const char byte : value) {
        if (byte == '"' || byte == '\\') line += '\\';
        line += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
    return std::move(line) + "\"]\n";
}

std::string header_text(const Game& game, Result result) {
    std::string text;
    for (const char* name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        const std::string value = game.tag(name);
        text += tag_line(name, !value.empty()                     ? value
                               : name == std::string_view("Date") ? "????.??.??"
                                                                  : "?");
    }
    text += tag_line("Result", result_text(result));
    if (game.start() != Position()) text += tag_line("SetUp", "1") + tag_line("FEN", fen_text(game.start()));
    constexpr std::string_view written[] = {"event", "site",   "date",  "round", "white",
                                            "black", "result", "setup", "fen"};
    for (const auto& [name, value] : game.tags) {
        const std::string key = base::lower(name);
        if (std::find(std::begin(written), std::end(written), key) != std::end(written)) continue;
        text += tag_line(name, key == "plycount" ? std::to_string(game.main_line().length()) : value);
    }
    return text;
}

// Other readers would take a line that starts with '%' or '[' for an escape or a tag, even in a comment.
std::string wrapped_movetext(std::string text) {
    constexpr std::size_t width = 79;
    const auto may_break = [&](std::size_t at) {
        return text[at] == ' ' && text[at + 1] != '%' && text[at + 1] != '[';
    };
    for (std::size_t start = 0; start + width < text.size();) {
        std::size_t end = start + width;
        while (end > start && !may_break(end)) --end;
        // A word that is too long for a line stays whole.
        while (end < text.size() && (end == start || !may_break(end))) ++end;
        if (end < text.size()) text[end] = '\n';
        start = end + 1;
    }
    return text;
}

}  // namespace

void check_game_size(std::string_view text) {
    if (text.size() > max_game_size)
        throw base::Error(tr("it is larger than the limit of 16 MiB for one game"));
}

Game parse_pgn(std::string_view text, Warnings* warnings) {
    check_game_size(text);
    Warnings unwanted;
    return PgnReader(text, warnings != nullptr ? *warnings : unwanted).read();
}

std::string pgn_text(const Game& game) {
    const Result result = game.main_outcome().result;
    std::string moves = game.node(0).remarks;
    append_word(moves, game.movetext());
    append_word(moves, result_text(result));
    return header_text(game, result) + '\n' + wrapped_movetext(std::move(moves)) + '\n';
}

}  // namespace chess
