#pragma once

#include <optional>
#include <vector>

#include "base/rng.h"
#include "klondike/rules/game.h"
#include "klondike/solver/solver.h"

// What the window asks of the solver.
namespace klondike {

// A win, kept so that hints follow one line to its end and never go round in circles.
class Plan {
public:
    Plan() = default;
    Plan(Position position, const std::vector<Move>& moves);

    // Nothing if the player has left the line.
    std::optional<Move> next(const Position& position) const;
    // From home to a column.
    bool brings_a_card_back() const;
    void put_first(const Position& position, const Move& move) {
        line_.emplace(line_.begin(), position, move);
    }

private:
    std::vector<std::pair<Position, Move>> line_;
};

struct Advice {
    Verdict verdict = Verdict::undecided;
    Plan plan;  // for a win
};

Advice advise(const Position& position, const base::Budget& budget);

// The rest of a game that is plainly won: every card in the columns is face up, and a glance finds the win.
// Otherwise none.
std::vector<Move> finishing_moves(const Position& position);

struct LastWinnable {
    // Winnable if such a position was found; otherwise the verdict on the deal.
    Verdict verdict = Verdict::undecided;
    int played = 0;
    // Whether the position after it is known to be lost.
    bool certain = true;
    Plan plan;
};

// The budget is for each position that is tried.
LastWinnable find_last_winnable(const Game& game, const base::Budget& budget);

int random_deal(base::Rng& rng);
int winnable_deal(StockRules rules, base::Rng& rng);

}  // namespace klondike
