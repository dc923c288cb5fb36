#include "klondike/solver/advice.h"

#include <algorithm>

namespace klondike {

Plan::Plan(Position position, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        line_.emplace_back(position, move);
        position.apply(move);
    }
}

std::optional<Move> Plan::next(const Position& position) const {
    for (const auto& [known, move] : line_) {
        if (known == position) return move;
    }
    return std::nullopt;
}

bool Plan::brings_a_card_back() const {
    return std::any_of(line_.begin(), line_.end(), [](const auto& step) {
        return step.second.kind == Move::Kind::carry && is_foundation(step.first.find(step.second.card).pile);
    });
}

Advice advise(const Position& position, const base::Budget& budget) {
    const Solution solution = solve(position, budget);
    return {solution.verdict, Plan(position, solution.moves)};
}

std::vector<Move> finishing_moves(const Position& position) {
    if (position.hides_a_column_card()) return {};
    std::vector<Move> moves = moves_straight_home(position);
    // When three cards are drawn at a time, some may have to go to the columns before the rest can be
    // reached.
    if (moves.empty()) moves = solve(position, {.steps = 5000}).moves;
    return moves;
}

// Every position before a winnable one is winnable too, so halving finds the last.
LastWinnable find_last_winnable(const Game& game, const base::Budget& budget) {
    const auto stops = game.history();
    LastWinnable found;
    int good = -1;
    int bad = base::count(stops);
    for (int probe = bad - 1; good + 1 < bad; probe = (good + bad) / 2) {
        const auto& [played, position] = base::nth(stops, probe);
        const Advice advice = advise(position, budget);
        if (advice.verdict == Verdict::winnable) {
            good = probe;
            found.played = played;
            found.plan = advice.plan;
        } else {
            bad = probe;
            found.certain = advice.verdict == Verdict::unwinnable;
        }
    }
    found.verdict = good >= 0 ? Verdict::winnable : found.certain ? Verdict::unwinnable : Verdict::undecided;
    return found;
}

int random_deal(base::Rng& rng) {
    return rng.below(max_deal) + 1;
}

int winnable_deal(StockRules rules, base::Rng& rng) {
    const base::Budget glance{.steps = 50000};
    while (true) {
        const int deal = random_deal(rng);
        if (solve(lay_out(shuffled_pack(deal), rules), glance).verdict == Verdict::winnable) return deal;
    }
}

}  // namespace klondike
