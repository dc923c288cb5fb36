#pragma once

#include "mined/play/exercise.h"
#include "mined/rules/game.h"

// What a screen reader says of a board. Only what is on the screen goes in, so none of it is assistance.
namespace mined {

// "row 3, column 5", counted from 1 at the top left.
std::string place_words(Square square);
// "covered", "flag", "2".
std::string picture_words(Picture picture, int number);

// What each square shows, in the words above.
using SquareWords = std::function<std::string(Square)>;
std::string neighbours_words(Size size, Square centre, const SquareWords& words);
std::string row_words(int y, int width, const SquareWords& words);

// The next number in reading order that touches a covered square with no flag. It goes round the board.
std::optional<Square> next_open_number(const Position& position, Square after);
std::string left_words(const Field& field);

// What the game's last move did. There must be one.
std::string last_move_words(const Game& game);
// Why that move changed nothing.
std::string idle_move_words(const Field& field, Move move);

// The hint's text, after the places of the squares that it highlights.
std::string hint_words(const Hint& hint, const Position& position);
// The task, and the mines left if they are counted.
std::string task_words(const Exercise& exercise);
std::string answer_words(const Exercise& before, const Exercise& exercise);

}  // namespace mined
