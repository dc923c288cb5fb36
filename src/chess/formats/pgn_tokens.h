#pragma once

#include <optional>
#include <string_view>

#include "chess/rules/game.h"

namespace chess {

struct PgnToken {
    enum class Type { end, tag, comment, open, close, annotation, number, move, result, unclosed };

    Type type = Type::end;
    // A part of the scanned text, with its brackets.
    std::string_view text;
};

// Cuts PGN into tokens. It looks only at ASCII, so it works on UTF-8 and Latin-1 alike, and never fails.
class PgnScanner {
public:
    explicit PgnScanner(std::string_view text) : rest_(text) {}

    PgnToken next();

private:
    PgnToken take(PgnToken::Type type, std::size_t length);
    void skip_space();
    PgnToken take_tag();
    PgnToken take_word();

    std::string_view rest_;
};

// Of a tag token.
std::string_view tag_name(std::string_view token);
std::string tag_value(std::string_view token);

std::optional<Result> parse_result(std::string_view text);

}  // namespace chess
