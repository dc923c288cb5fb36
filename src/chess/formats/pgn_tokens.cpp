#include "chess/formats/pgn_tokens.h"

#include <algorithm>

#include "base/text.h"

namespace chess {
namespace {

using TokenType = PgnToken::Type;

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}
bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
bool is_space(char byte) {
    return byte >= 0 && byte <= ' ';
}

// The length of a space at the front, counting a BOM and a no-break space in either encoding.
std::size_t space_length(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) <= ' ' || text.front() == '\xA0') return 1;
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
        case ';':
        case '$':
        case '!':
        case '?':
        case '*': return true;
        default: return space_length(text) > 0;
    }
}

bool has_figurine(std::string_view word) {
    return word.find("\xE2\x99") != std::string_view::npos;
}

}  // namespace

PgnToken PgnScanner::take(TokenType type, std::size_t length) {
    const PgnToken token{type, rest_.substr(0, length)};
    rest_.remove_prefix(token.text.size());
    return token;
}

void PgnScanner::skip_space() {
    while (!rest_.empty() && space_length(rest_) > 0) rest_.remove_prefix(space_length(rest_));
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
    std::size_t length = 0;
    while (length < rest_.size() && is_digit(rest_[length])) ++length;
    if (rest_.substr(length).starts_with("…")) return take(TokenType::number, length + 3);
    if (rest_.substr(length).starts_with('.'))
        return take(TokenType::number, rest_.find_first_not_of('.', length));

    const std::size_t digits = length;
    length = std::max<std::size_t>(length, 1);
    while (length < rest_.size() && !ends_word(rest_[length - 1], rest_.substr(length))) ++length;
    const std::string_view word = rest_.substr(0, length);
    if (parse_result(word)) return take(TokenType::result, length);
    if (length == digits && !word.starts_with("00")) return take(TokenType::number, length);
    if (digits > 0 && word.front() != '0' && length > digits && is_letter(word[digits]))
        return take(TokenType::number, digits);
    if (word == "e.p." || word == "ep") return take(TokenType::number, length);  // Says nothing new either.
    const bool is_sign =
        word != "--" && !has_figurine(word) &&
        std::none_of(word.begin(), word.end(), [](char c) { return is_letter(c) || is_digit(c); });
    return take(is_sign || word == "N" ? TokenType::annotation : TokenType::move, length);
}

PgnToken PgnScanner::next() {
    skip_space();
    if (rest_.empty()) return take(TokenType::end, 0);
    switch (rest_.front()) {
        case '{': {
            const std::size_t close = rest_.find('}');
            return close == std::string_view::npos ? take(TokenType::unclosed, close)
                                                   : take(TokenType::comment, close + 1);
        }
        case ';':
        case '%': return take(TokenType::comment, rest_.find_first_of("\r\n"));
        case '[': return take_tag();
        case '(': return take(TokenType::open, 1);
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
    if (text.starts_with('"')) text.remove_prefix(1);
    if (text.ends_with('"')) text.remove_suffix(1);
    std::string value;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at).starts_with("\\\"") || text.substr(at).starts_with("\\\\")) ++at;
        value += is_space(text[at]) ? ' ' : text[at];
    }
    return value;
}

std::optional<Result> parse_result(std::string_view text) {
    if (text == "1-0" || text == "1–0" || text == "1:0") return Result::white_wins;
    if (text == "0-1" || text == "0–1" || text == "0:1") return Result::black_wins;
    if (text == "*") return Result::open;
    for (const std::string_view draw : {"1/2-1/2", "1/2–1/2", "1/2", "½-½", "½–½", "\xBD-\xBD"}) {
        if (text == draw) return Result::draw;
    }
    return std::nullopt;
}

}  // namespace chess
