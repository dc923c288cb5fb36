#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "chess/engine/levels.h"

namespace chess {

// A question to an engine. The game's shown position has a legal move.
struct Question {
    Game game;
    int level = top_level;
    // At most. With no_time_limit, the engine thinks until it is hurried or has nothing left to find.
    Milliseconds time = level_of(top_level).time;
    std::uint64_t seed = 0;
    bool wants_score = false;  // comparable with other engines', and so no move from a book
    // Called on the engine's thread with the score, depth and best line, each time the search has deepened.
    std::function<void(const SearchResult&)> on_progress{};
};

// How the asker breaks in, from another thread.
struct Interruption {
    std::atomic<bool> hurry = false;    // answer now
    std::atomic<bool> abandon = false;  // set with `hurry` when no answer is wanted any more
    // The other way: an outside engine says when it begins to start, and when it is ready.
    std::function<void(bool starting)> tell_starting = [](bool) {};
};

class Engine {
public:
    virtual ~Engine() = default;

    // A legal line, or none if abandoned. An outside engine throws an Error that says how it has failed,
    // and is started afresh by the next question.
    virtual SearchResult think(const Question& question, const Interruption& interruption) = 0;
};

std::unique_ptr<Engine> own_engine();

// `patience` is how long the program may be late with an answer. Starting may take ten times as long.
std::unique_ptr<Engine> uci_engine(const std::string& program, Milliseconds patience = 8000);

// The path of an installed Stockfish, or "".
std::string find_stockfish();

// Whether the computer, playing `side`, agrees to a draw in the shown position.
bool accepts_draw(const Game& game, Side side);

}  // namespace chess
