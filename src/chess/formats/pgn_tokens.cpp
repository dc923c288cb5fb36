#include "chess/formats/pgn_tokens.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace chess {
namespace {

using TokenType = PgnToken::Type;

constexpr std::string_view cyrillic_castling = "\u041E-\u041E";

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}
bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
bool is_space(char byte) {
    return static_cast<unsigned char>(byte) <= ' ';
}

// Finds a run of bytes much faster than find_first_of() does.
class ByteSet {
public:
    constexpr explicit ByteSet(std::string_view bytes) {
        for (const unsigned char byte : bytes) has_[byte] = true;
    }

    std::size_t length_within(std::string_view text) const {
        return static_cast<std::size_t>(
            std::find_if(text.begin(), text.end(), [this](unsigned char byte) { return !has_[byte]; }) -
            text.begin());
    }
    std::size_t length_without(std::string_view text) const {
        return static_cast<std::size_t>(
            std::find_if(text.begin(), text.end(), [this](unsigned char byte) { return has_[byte]; }) -
            text.begin());
    }

private:
    std::array<bool, 256> has_{};
};

// The length of a space at the front, counting a BOM and a no-break space in either encoding.
std::size_t space_length(std::string_view text) {
    if (text.front() > ' ' && text.front() <= '~') return 0;
    if (is_space(text.front()) || text.front() == '\xA0') return 1;
    return text.starts_with("\xC2\xA0") ? 2 : text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

bool ends_word(char last, std::string_view text) {
    // In UTF-8 the byte of Latin-1's no-break space may be the rest of a character.
    if (text.front() == '\xA0' && (last & 0x80) != 0) return false;
    switch (text.front()) {
        case '{':
        case '(':
        case ')':
        case '[':
        case ']':
        case '`':
        case ';':
        case '$':
        case '!':
        case '?':
        case '*': return true;
        default: return space_length(text) > 0;
    }
}

bool is_time(std::string_view text) {
    if (text == "0:0" || text == "0:0:0") return false;  // Some write castling so.
    static constexpr ByteSet in_time("0123456789:. ");
    return in_time.length_within(text) == text.size() && text.find(':') != std::string_view::npos;
}

bool has_figurine(std::string_view word) {
    return word.find("\xE2\x99") != std::string_view::npos;
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view each) {
        return each.size() == word.size() && each == base::lower(word);
    });
}

// The letters and digits after an opening bracket.
std::string_view name_in_bracket(std::string_view text) {
    text = text.substr(1, 80);
    while (!text.empty() && (text.front() == ' ' || text.front() == '/')) text.remove_prefix(1);
    return {text.begin(), std::find_if(text.begin(), text.end(),
                                       [](char c) { return !is_letter(c) && !is_digit(c) && c != '_'; })};
}

// As in `[White "`.
bool starts_usual_tag(std::string_view text) {
    if (!text.starts_with('[')) return false;
    std::size_t end = 1;
    while (end < text.size() && end < 40 && is_letter(text[end])) ++end;
    return end > 1 && end + 1 < text.size() && text[end] == ' ' && text[end + 1] == '"';
}

// "[pgn]", "[/b]", "[quote=me]" or "[pgn flip=true]".
std::size_t markup_length(std::string_view text) {
    const std::string_view name = name_in_bracket(text);
    if (!is_among(name,
                  {"pgn", "code", "quote", "spoiler", "b", "i", "u", "size", "color", "font", "center"}))
        return 0;
    const auto name_end = static_cast<std::size_t>(name.end() - text.begin());
    const std::size_t stop = text.substr(0, 300).find_first_of("]=\"\r\n", name_end);
    if (stop == std::string_view::npos || (text[stop] != '=' && (text[stop] != ']' || stop != name_end)))
        return 0;
    return text.substr(0, 300).find(']') + 1;
}

bool take_any(std::string_view& text, std::initializer_list<std::string_view> choices) {
    for (const std::string_view choice : choices) {
        if (!text.starts_with(choice.front()) || !text.starts_with(choice)) continue;
        text.remove_prefix(choice.size());
        return true;
    }
    return false;
}

// In half points, or -1.
int take_points(std::string_view& text) {
    if (take_any(text, {"1/2", "½", "\xBD", "0.5", "0,5"})) return 1;
    return take_any(text, {"1"}) ? 2 : take_any(text, {"0"}) ? 0 : -1;
}

// Takes both sides' points off the front, as in "1-0", "1 : 0" or "½–½". It is -1 and -1 if there are none.
std::pair<int, int> take_score(std::string_view& text) {
    const int first = take_points(text);
    take_any(text, {"  ", " "});
    if (first < 0 || !take_any(text, {"-", ":", "–", "—", "−", "‑", "\x96", "\x97"})) return {-1, -1};
    take_any(text, {"  ", " "});
    const int second = take_points(text);
    take_any(text, {"."});
    return second >= 0 && (text.empty() || ends_word(' ', text)) ? std::pair(first, second)
                                                                 : std::pair(-1, -1);
}

}  // namespace

PgnToken PgnScanner::take(TokenType type, std::size_t length) {
    const PgnToken token{type, rest_.substr(0, length)};
    rest_.remove_prefix(token.text.size());
    if (type != TokenType::comment) last_ = type;
    if (type == TokenType::tag) square_depth_ = 0;
    return token;
}

std::size_t PgnScanner::ignored_length() const {
    if (rest_.empty()) return 0;
    const char first = rest_.front();
    if (is_letter(first) || is_digit(first) || first == '{' || first == '$' || first == '(') return 0;
    if (const std::size_t space = space_length(rest_)) return space;
    if (first == '[') return markup_length(rest_);
    if (first == '`') return rest_.starts_with("```pgn") ? 6 : 1;
    const std::string_view before = text_.substr(0, text_.size() - rest_.size());
    if (!before.empty() && !before.ends_with('\n') && !before.ends_with('\r') && before != "\xEF\xBB\xBF")
        return 0;
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    const bool is_ruled = std::count(line.begin(), line.end(), first) > 2 &&
                          line.find_first_not_of("-=_*~#+ \t") == std::string_view::npos;
    return first == '%' || is_ruled ? line.size() : 0;
}

std::size_t PgnScanner::skip_tags(std::string_view except) {
    static constexpr ByteSet stops("]=\r\n");  // With '=', it may be a forum's markup.
    const std::size_t size_before = rest_.size();
    while (rest_.starts_with('\n') || rest_.starts_with("\r\n")) {
        const std::string_view line = rest_.substr(rest_.front() == '\n' ? 1 : 2);
        if (line.size() < 2 || line[0] != '[' || !is_letter(line[1])) break;
        if (except.starts_with(line[1]) && line.substr(1).starts_with(except)) break;
        const std::string_view ending = line.substr(stops.length_without(line) - 1);
        if (!ending.starts_with("\"]\n") && !ending.starts_with("\"]\r")) break;
        rest_ = ending.substr(2);
    }
    return size_before - rest_.size();
}

void PgnScanner::skip_moves() {
    // No result, comment, tag or bracket can be written with these alone.
    static constexpr ByteSet plain("abcdefghx0123456789KQRBNO.+#=$ \r\n");
    if (rest_.data() < skipped_to_) return;
    const auto starts_word = [this](std::size_t at) {
        return at < rest_.size() && is_space(rest_[at - 1]) && (is_letter(rest_[at]) || is_digit(rest_[at]));
    };
    std::size_t length = plain.length_within(rest_);
    // A comment that a word follows is not the end of the game either.
    while (length < rest_.size() && rest_[length] == '{') {
        const std::size_t close = rest_.find('}', length);
        if (close == std::string_view::npos || !starts_word(close + 2)) break;
        length = close + 2 + plain.length_within({rest_.begin() + close + 2, rest_.end()});
    }
    skipped_to_ = rest_.data() + length;
    const char stop = length < rest_.size() ? rest_[length] : ' ';
    // Unless a bracket follows, the last word may end the game, or go on as "1" does in "1-0" and "1 - 0".
    std::size_t skipped = length;
    if (stop != '{' && stop != '(' && stop != ')') {
        while (skipped > 0 && !starts_word(skipped)) --skipped;
    }
    if (skipped > 1) take(TokenType::move, skipped);
}

// Square brackets may also hold a variation, or a title.
bool PgnScanner::starts_tag() const {
    const std::string_view name = name_in_bracket(rest_);
    if (last_ == TokenType::tag || is_among(name, {"event", "site", "date", "round", "result", "fen"}))
        return true;
    const std::string_view head = rest_.substr(0, 80);
    if (last_ == TokenType::end || (last_ == TokenType::result && square_depth_ == 0))
        return is_among(name, {"white", "black"}) || head.find('"') < head.find_first_of("]\r\n");
    if (name.empty() || !is_letter(name.front())) return false;
    return base::trim(rest_.substr(static_cast<std::size_t>(name.end() - rest_.begin()), 80))
        .starts_with('"');
}

PgnToken PgnScanner::take_bracket() {
    const bool square = rest_.front() == '[';
    // The time that a move took, as in "(0:02)", or a command that has lost its braces.
    const std::string_view inside = rest_.substr(1, rest_.substr(0, 200).find(square ? ']' : ')') - 1);

    if (inside.size() < 199 && inside.size() + 1 < rest_.size() &&
        (is_time(inside) || (square && inside.starts_with('%'))))
        return take(TokenType::comment, inside.size() + 2);
    if (square && starts_tag()) return take_tag();
    if (square) ++square_depth_;
    return take(TokenType::open, 1);
}

// A tag ends at the first bracket after a quote, so quotes that nobody escaped do no harm.
PgnToken PgnScanner::take_tag() {
    int quotes = 0;
    char before = '[';
    std::size_t length = 1;
    std::size_t last_bracket = 0;
    for (; length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r'; ++length) {
        const char byte = rest_[length];
        if (byte == ']' && (quotes == 0 || (quotes > 1 && before == '"')))
            return take(TokenType::tag, length + 1);
        if (byte == ']') last_bracket = length;
        if (byte == '"') ++quotes;
        if (!is_space(byte)) before = byte;
        if (byte == '\\' && length + 1 < rest_.size() &&
            (rest_[length + 1] == '"' || rest_[length + 1] == '\\'))
            ++length;
    }
    return last_bracket > 0 ? take(TokenType::tag, last_bracket + 1) : take(TokenType::unclosed, length);
}

PgnToken PgnScanner::take_word() {
    std::size_t digits = 0;
    while (digits < rest_.size() && is_digit(rest_[digits])) ++digits;
    const std::string_view after_digits = rest_.substr(digits);
    if (std::string_view after = rest_; !is_letter(rest_.front()) && digits <= 1) {
        const auto [first, second] = take_score(after);
        // "0-0" may be castling, and "1-1" is for the reader to refuse.
        const std::string_view score = rest_.substr(0, rest_.size() - after.size());
        if (first + second == 2) return take(TokenType::result, score.size());
        if (first >= 0 && !is_time(score)) return take(TokenType::move, score.size());
    }
    if (after_digits.starts_with('.')) return take(TokenType::number, rest_.find_first_not_of('.', digits));
    if (!is_letter(rest_.front()) && after_digits.starts_with("…"))
        return take(TokenType::number, digits + 3);

    std::size_t length = std::max<std::size_t>(digits, 1);
    while (length < rest_.size() && !ends_word(rest_[length - 1], rest_.substr(length))) ++length;
    const std::string_view word = rest_.substr(0, length);
    if (is_letter(word.front()) && is_digit(word.back())) return take(TokenType::move, length);
    if (word == "1/2") return take(TokenType::result, length);
    if (length == digits && !word.starts_with("00")) return take(TokenType::number, length);
    if (digits > 0 && word.front() != '0' && length > digits && is_letter(word[digits]))
        return take(TokenType::number, digits);
    if (word == "e.p." || word == "ep") return take(TokenType::number, length);  // Says nothing new either.
    const bool is_sign =
        word != "--" && word != "@@@@" && !has_figurine(word) && !word.starts_with(cyrillic_castling) &&
        std::none_of(word.begin(), word.end(), [](char c) { return is_letter(c) || is_digit(c); });
    return take(is_sign || is_time(word) || word == "N" ? TokenType::annotation : TokenType::move, length);
}

PgnToken PgnScanner::next() {
    // Nearly every token follows plain spaces, and nearly every tag has the usual form.
    while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    if (starts_usual_tag(rest_)) return take_tag();
    while (const std::size_t length = ignored_length()) rest_.remove_prefix(length);
    if (rest_.empty()) return take(TokenType::end, 0);
    switch (rest_.front()) {
        case '{': {
            const std::size_t close = rest_.find('}');
            return close == std::string_view::npos ? take(TokenType::unclosed, close)
                                                   : take(TokenType::comment, close + 1);
        }
        case ';':
            if (square_depth_ > 0) return take(TokenType::alternative, 1);
            [[fallthrough]];
        case '%': return take(TokenType::comment, rest_.find_first_of("\r\n"));
        case '[':
        case '(': return take_bracket();
        case ']': square_depth_ = std::max(0, square_depth_ - 1); [[fallthrough]];
        case ')': return take(TokenType::close, 1);
        case '*': return take(TokenType::result, 1);
        case '$': return take(TokenType::annotation, rest_.find_first_not_of("0123456789", 1));
        case '!':
        case '?': return take(TokenType::annotation, rest_.find_first_not_of("!?"));
        default: return take_word();
    }
}

std::string_view tag_name(std::string_view token) {
    const std::string_view inside = base::trim(token.substr(1));
    const auto ends_name = [](unsigned char byte) { return byte <= ' ' || byte == '"' || byte == ']'; };
    return {inside.begin(), std::find_if(inside.begin(), inside.end(), ends_name)};
}

std::string tag_value(std::string_view token) {
    std::string_view text = base::trim(token.substr(1, token.size() - 2));
    text = base::trim(text.substr(tag_name(token).size()));
    // Web pages and word processors curl the quotes.
    take_any(text, {"\"", "“", "„", "”"});
    for (const std::string_view quote : {"\"", "”", "“", "\u2033"}) {
        if (!text.ends_with(quote)) continue;
        text.remove_suffix(quote.size());
        break;
    }
    std::string value;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\' && at + 1 < text.size() && (text[at + 1] == '"' || text[at + 1] == '\\')) ++at;
        value += is_space(text[at]) ? ' ' : text[at];
    }
    return value;
}

bool looks_like_move(std::string_view word) {
    const std::string small = base::lower(word.substr(0, 12));
    const auto is_square = [](char file, char rank) {
        return file >= 'a' && file <= 'h' && rank >= '1' && rank <= '8';
    };
    return word.size() < 12 && (std::adjacent_find(small.begin(), small.end(), is_square) != small.end() ||
                                small.starts_with("o-o"));
}

std::optional<Result> parse_result(std::string_view text) {
    if (text == "*") return Result::open;
    if (text == "1/2") return Result::draw;
    const auto [first, second] = take_score(text);
    if (!text.empty() || first + second != 2) return std::nullopt;
    return first == 1 ? Result::draw : win_for(first == 2 ? white : black);
}

}  // namespace chess
