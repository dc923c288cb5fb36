#pragma once

#include <optional>
#include <string_view>

#include "chess/rules/game.h"

namespace chess {

struct PgnToken {
    // `alternative` is the ';' between two variations in one pair of square brackets.
    enum class Type {
        end,
        tag,
        comment,
        open,
        alternative,
        close,
        annotation,
        number,
        move,
        result,
        unclosed
    };

    Type type = Type::end;
    // A part of the scanned text, with its brackets.
    std::string_view text;
};

// Cuts PGN into tokens. It looks only at ASCII, so it works on UTF-8 and Latin-1 alike, and never fails.
// It passes over escape lines, ruled lines and a forum's markup.
class PgnScanner {
public:
    explicit PgnScanner(std::string_view text) : text_(text), rest_(text) {}

    PgnToken next();
    // These two are for a caller that only looks for the bounds of games. After a tag, this passes over the
    // lines that are plainly tags too, up to one called `except`. It returns how many bytes that was.
    std::size_t skip_tags(std::string_view except);
    // Passes over a run of moves, with their numbers and comments.
    void skip_moves();

private:
    PgnToken take(PgnToken::Type type, std::size_t length);
    std::size_t ignored_length() const;
    bool starts_tag() const;
    PgnToken take_tag();
    PgnToken take_bracket();
    PgnToken take_word();

    std::string_view text_;
    std::string_view rest_;
    PgnToken::Type last_ = PgnToken::Type::end;  // apart from comments
    int square_depth_ = 0;
    const char* skipped_to_ = rest_.data();  // How far skip_moves() has looked.
};

// Of a tag token in UTF-8.
std::string_view tag_name(std::string_view token);
std::string tag_value(std::string_view token);

// Whether a word has the shape of a move in some language.
bool looks_like_move(std::string_view word);
std::optional<Result> parse_result(std::string_view text);

}  // namespace chess
