#pragma once

#include <string>
#include <vector>

#include "base/sentences.h"
#include "mined/rules/board.h"
#include "mined/solver/odds.h"

namespace mined {

// What can be said of one square, to show beside the board with `square` and `numbers` highlighted.
struct Hint {
    enum class Kind : std::uint8_t {
        numbers,     // proved by them and the right flags
        count,       // needs the total of mines too
        wrong_flag,  // a flagged square that is safe
        guess,       // proved to be uncertain
        undecided,   // neither is proved: past the budget, `risk` is an estimate
        nothing,     // it is about no square
    };

    Kind kind = Kind::nothing;
    Square square{};
    double risk = 0;                 // exactly 0 if it is proved safe, and 1 if it is proved a mine
    std::string text{};              // It calls the square "this square".
    std::vector<Square> numbers{};   // just those that prove it
    std::vector<Square> lettered{};  // The text calls them A, B and so on.
    std::string lesson{};            // the step of the course that teaches it; empty for `nothing`
    int effort = 0;                  // of following the proof, for choosing the plainest of several

    bool operator==(const Hint&) const = default;

    bool is_proof() const { return kind <= Kind::wrong_flag; }
    bool is_mine() const { return is_proof() && risk == 1; }
    // These add a whole sentence to the text, at its end or at its start.
    void say(const std::string& sentence) { text = base::sentences({text, sentence}); }
    void start_with(const std::string& sentence) { text = base::sentences({sentence, text}); }
};

// A wrong flag if one can be proved; else the safe square or unflagged mine with the shortest proof; else
// the best guess.
Hint next_hint(const Position& position, const base::Budget& budget = {});

// "Is this square safe?"
Hint explain_square(const Position& position, Square square, const base::Budget& budget = {});

struct Verdict {
    std::string text;  // one line
    // For "Show me", on the position before the move: the mine if it could be proved, else a square that
    // could be proved safe, else the safest.
    Hint proof;
};

// For a loss by uncovering `mine`.
Verdict judge_loss(const Position& before, Square mine, const base::Budget& budget = {});

// For a loss by clearing around `number`, which only a wrong flag brings about. It says whether the player
// could have known. The proof is about that flag.
Verdict judge_chord(const Position& before, const Board& board, Square number,
                    const base::Budget& budget = {});

}  // namespace mined
