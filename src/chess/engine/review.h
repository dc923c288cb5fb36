#pragma once

#include "chess/engine/engine.h"

// Judges the moves of a game by what they lose of the mover's winning chances.
namespace chess {

enum class Verdict { ok, inaccuracy, mistake, blunder };

constexpr const char* name_of(Verdict verdict) {
    constexpr const char* names[] = {"ok", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<int>(verdict)];
}

constexpr Milliseconds usual_review_time = 250;

struct ReviewedMove {
    Move move{};
    std::vector<Move> best_line;  // in its place; it may start with the move itself
    int score = 0;                // after it, for White
    double loss = 0;
    Verdict verdict = Verdict::ok;
    std::string cause;  // a sentence, if the move is not ok and the cause is plain
};

// From 0 for a sure loss to 1 for a sure win.
double winning_chances(int score);

// Searches a game's shown position, which has a legal move. A result with no line ends the review.
using Analysis = std::function<SearchResult(const Game&)>;
// The engine and the interruption must outlive it.
Analysis analysis_by(Engine& engine, Milliseconds time, const Interruption& interruption);

// Of the followed line, from a ply on. It asks about once a move, and about the last first, since an engine
// remembers what it has seen. It returns nothing if it is ended early.
std::vector<ReviewedMove> review(const Game& game, const Analysis& analyse, int first_ply = 0);

// Why a bad move is bad, or "". `best` is of the position before it, and `reply` of that after it.
std::string cause_of(const Position& before, Move move, const SearchResult& best, const SearchResult& reply);

}  // namespace chess
