#pragma once

#include "chess/engine/engine.h"

// Judges the moves of a game by what they lose of the mover's winning chances.
namespace chess {

enum class Verdict { ok, inaccuracy, mistake, blunder };

// As PGN notes and JSON have it.
constexpr const char* name_of(Verdict verdict) {
    constexpr const char* names[] = {"ok", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<int>(verdict)];
}

constexpr Milliseconds usual_review_time = 250;

// Why a bad move is bad. formats/faults.h puts it into words.
struct Fault {
    enum class Type {
        none,
        misses_mate,
        allows_mate,
        misses_long_mate,
        allows_long_mate,
        misses_fork,
        allows_fork,
        misses_fork_of_pair,
        allows_fork_of_pair,
        misses_capture,
        allows_capture,
        bad_trade,
        stalemate
    };

    Type type = Type::none;
    std::string move{};  // the move that is missed or allowed, in algebraic notation
    int mate_in = 0;
    Kind piece = pawn;
    Kind other = pawn;  // the second piece of a fork, or the one that a trade wins
    Square square = 0;
};

struct ReviewedMove {
    Move move{};
    std::vector<Move> best_line;  // in its place; it may start with the move itself
    int score = 0;                // after it, for White
    double loss = 0;
    Verdict verdict = Verdict::ok;
    Fault fault{};  // if the move is not ok and the cause is plain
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

// `best` is of the position before it, and `reply` of that after it.
Fault fault_of(const Position& before, Move move, const SearchResult& best, const SearchResult& reply);

}  // namespace chess
