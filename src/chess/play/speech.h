#pragma once

#include "chess/records/saved_game.h"

// What a screen reader is told of a game. Plies count from 1 along the followed line.
namespace chess {

// The move, and the check or the result that it brings.
std::string ply_words(const Game& game, int ply);
// The same with the move's number, its sign and its comment. Ply 0 is the start.
enum class Notes { told, hidden };
std::string record_words(const Game& game, int ply, Notes notes = Notes::told);
// The move that led to the shown position, and whose move it is.
std::string situation_words(const SavedGame& saved);
std::string clock_words(const SavedGame& saved, Side side, Milliseconds now);

}  // namespace chess
