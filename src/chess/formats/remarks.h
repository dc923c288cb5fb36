#pragma once

#include <string>
#include <string_view>

// What is written after a move, as PGN text: signs such as "$1", and comments in braces, which may hold
// commands for programs such as "[%clk 0:05:00]".
namespace chess {

// What is thought of a move. Their numbers are those of "$1" to "$6".
constexpr const char* move_signs[] = {"", "!", "?", "!!", "??", "!?", "?!"};

// Of a token, in the one form in which remarks are kept.
std::string comment_text(std::string_view token);
std::string annotation_text(std::string_view token);

// The number of the move's sign, or 0.
int sign_in(std::string_view remarks);
void set_sign(std::string& remarks, int sign);

// The words of all the comments, a line for each. Setting them keeps the signs and the commands. PGN gives a
// line end no meaning, so each line becomes a comment of its own.
std::string comment_in(std::string_view remarks);
void set_comment(std::string& remarks, std::string_view words);
// For reading: the comments, and all signs but the move's own. Each comment after the first starts a line.
std::string plain_notes(std::string_view remarks);

// What follows the command's name, or "".
std::string command_in(std::string_view remarks, std::string_view name);
void erase_command(std::string& remarks, std::string_view name);
// From the first comment that has them.
void erase_words(std::string& remarks, std::string_view words);

}  // namespace chess
