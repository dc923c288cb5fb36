#include "chess/formats/remarks.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/text.h"
#include "chess/formats/pgn_tokens.h"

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

std::string_view shown_sign(std::string_view token) {
    const auto* found = std::ranges::find(annotation_signs, token, &AnnotationSign::code);
    return found == std::end(annotation_signs) ? token : found->sign;
}

int move_sign_of(std::string_view token) {
    return token.size() == 2 && token[0] == '$' && token[1] >= '1' && token[1] <= '6' ? token[1] - '0' : 0;
}

// Joins what `change` makes of each token.
template <typename Change>
std::string rewritten(std::string_view remarks, const Change& change) {
    std::string text;
    PgnScanner scanner(remarks);
    for (PgnToken token = scanner.next(); token.type != PgnToken::Type::end; token = scanner.next()) {
        append_word(text, change(token.text));
    }
    return text;
}

struct CommentParts {
    std::string words;
    std::vector<std::string_view> commands;  // with their brackets
};

// The first command, such as "[%clk 0:05]", or an empty view at the end. Any other "[%" is part of the words.
std::string_view first_command(std::string_view text) {
    for (std::size_t start = 0; (start = text.find("[%", start)) != std::string_view::npos; ++start) {
        const std::size_t end = text.find_first_of("[]", start + 1);
        if (end != std::string_view::npos && text[end] == ']' &&
            std::isalpha(static_cast<unsigned char>(text[start + 2])) != 0)
            return text.substr(start, end + 1 - start);
    }
    return text.substr(text.size());
}

CommentParts parts_of(std::string_view token) {
    CommentParts parts;
    for (auto rest = token.starts_with('{') ? token.substr(1, token.size() - 2) : ""; !rest.empty();) {
        const std::string_view command = first_command(rest);
        const std::string_view words(rest.data(), command.data());
        append_word(parts.words, base::trim(words));
        if (!command.empty()) parts.commands.push_back(command);
        rest.remove_prefix(words.size() + command.size());
    }
    return parts;
}

std::string comment_from(const CommentParts& parts) {
    std::string text;
    for (const std::string_view command : parts.commands) append_word(text, command);
    append_word(text, parts.words);
    return text.empty() ? "" : '{' + text + '}';
}

}  // namespace

std::string comment_text(std::string_view token) {
    if (!token.starts_with("[%"))
        token = token.substr(1, token.size() - (token[0] == ';' || token[0] == '%' ? 1 : 2));
    std::string text = "{";
    text.reserve(token.size() + 2);
    for (const char byte : base::trim(token)) {
        if (static_cast<unsigned char>(byte) > ' ') {
            text += byte == '}' ? ')' : byte;
        } else if (text.back() != ' ') {
            text += ' ';
        }
    }
    return std::move(text) + '}';
}

std::string annotation_text(std::string_view token) {
    if (token.starts_with('$') && token.size() > 1) return std::string(token);
    if (token == "+" || token == "#") return "";
    const auto* found = std::ranges::find(annotation_signs, token, &AnnotationSign::sign);
    return found == std::end(annotation_signs) ? comment_text(";" + std::string(token))
                                               : std::string(found->code);
}

int sign_in(std::string_view remarks) {
    PgnScanner scanner(remarks);
    for (PgnToken token = scanner.next(); token.type != PgnToken::Type::end; token = scanner.next()) {
        if (const int sign = move_sign_of(token.text)) return sign;
    }
    return 0;
}

void set_sign(std::string& remarks, int sign) {
    const std::string rest =
        rewritten(remarks, [](std::string_view token) { return move_sign_of(token) != 0 ? "" : token; });
    remarks = sign == 0 ? "" : '$' + std::to_string(sign);
    append_word(remarks, rest);
}

std::string comment_in(std::string_view remarks) {
    std::string text;
    PgnScanner scanner(remarks);
    for (PgnToken token = scanner.next(); token.type != PgnToken::Type::end; token = scanner.next()) {
        const std::string words = parts_of(token.text).words;
        if (!words.empty() && !text.empty()) text += '\n';
        text += words;
    }
    return text;
}

void set_comment(std::string& remarks, std::string_view words) {
    remarks = rewritten(remarks, [](std::string_view token) {
        return token.starts_with('{') ? comment_from({"", parts_of(token).commands}) : std::string(token);
    });
    for (const std::string_view paragraph : base::split(words, '\n')) {
        // A closing brace has to become a round bracket, so its partner does too.
        std::string line = ';' + std::string(paragraph);
        std::ranges::replace(line, '{', '(');
        // Typed words stay words: a command would vanish from the record and from the editor.
        for (std::string_view command; !(command = first_command(line)).empty();)
            line.insert(static_cast<std::size_t>(command.data() - line.data()) + 1, " ");
        if (!base::trim(paragraph).empty()) append_word(remarks, comment_text(line));
    }
}

std::string plain_notes(std::string_view remarks) {
    const bool starts_with_word = !remarks.starts_with('$') && !remarks.starts_with('{');
    bool own_sign_to_come = !starts_with_word;
    bool follows_comment = false;
    return rewritten(remarks, [&](std::string_view token) {
        if (move_sign_of(token) != 0 && std::exchange(own_sign_to_come, false)) return std::string();
        if (!token.starts_with('{')) return std::string(shown_sign(token));
        const std::string words = parts_of(token).words;
        return !words.empty() && std::exchange(follows_comment, true) ? '\n' + words : words;
    });
}

std::string command_in(std::string_view remarks, std::string_view name) {
    const std::size_t start = remarks.find("[%" + std::string(name) + ' ');
    if (start == std::string_view::npos) return "";
    remarks.remove_prefix(start + name.size() + 3);
    return std::string(base::trim(remarks.substr(0, remarks.find_first_of("]}"))));
}

void erase_command(std::string& remarks, std::string_view name) {
    remarks = rewritten(remarks, [&](std::string_view token) {
        CommentParts parts = parts_of(token);
        const auto is_it = [&](std::string_view command) { return !command_in(command, name).empty(); };
        if (std::erase_if(parts.commands, is_it) == 0) return std::string(token);
        return comment_from(parts);
    });
}

void erase_words(std::string& remarks, std::string_view words) {
    remarks = rewritten(remarks, [&](std::string_view token) {
        CommentParts parts = parts_of(token);
        const std::size_t start = parts.words.find(words);
        if (words.empty() || start == std::string::npos) return std::string(token);
        const std::string after = parts.words.substr(start + std::exchange(words, "").size());
        parts.words = std::string(base::trim(parts.words.substr(0, start)));
        append_word(parts.words, base::trim(after));
        return comment_from(parts);
    });
}

}  // namespace chess
