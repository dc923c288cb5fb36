#pragma once

#include <string>
#include <vector>

#include "mined/solver/odds.h"

namespace mined {

// What can be said of one square, to show beside the board with `square` and `numbers` lit.
struct Hint {
    enum class Kind : std::uint8_t {
        one_number,
        two_numbers,
        chain,
        count,       // needs the total of mines
        wrong_flag,  // a flagged square that is safe
        guess,       // proved to be uncertain
        undecided,   // past the budget: `risk` is an estimate
        nothing,     // no square is left to ask about, and none is lit
    };

    Kind kind = Kind::nothing;
    Square square;
    double risk = 0;              // exactly 0 if it is proved safe, and 1 if it is proved a mine
    std::vector<Square> numbers;  // just those that prove it
    std::string text;
    std::string lesson;  // a help topic; empty for `nothing`

    bool operator==(const Hint&) const = default;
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

}  // namespace mined
