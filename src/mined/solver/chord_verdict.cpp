#include "mined/solver/chord_verdict.h"

#include <fmt/core.h>

#include "base/index.h"
#include "mined/solver/analysis.h"
#include "mined/solver/wording.h"

namespace mined {
namespace {

const char* place_beside(Square square, Square centre) {
    constexpr std::array places{"above and left of", "above", "above and right of", "left of", "", "right of",
                                "below and left of", "below", "below and right of"};
    return base::nth(places, 3 * (square.y - centre.y + 1) + square.x - centre.x + 1);
}

// None of them is proved safe.
bool cannot_all_be_mines(solver::Analysis analysis, const std::vector<Square>& squares, base::Budget budget) {
    solver::Grid& grid = analysis.grid;
    for (const Square square : squares) {
        if (grid.is_unknown(grid.cell(square))) grid.settle(grid.cell(square), true);
    }
    return grid.mines_left() < 0 || analysis.reckon(budget) == solver::Outcome::impossible;
}

}  // namespace

Verdict judge_chord(const Position& before, const Board& board, Square number, const base::Budget& budget) {
    base::Budget for_odds = budget;
    solver::Analysis analysis = solver::analyse(before, for_odds);
    const auto risk = [&](Square square) { return analysis.risk(analysis.grid.cell(square)); };
    std::vector<Square> flags;
    std::vector<Square> wrong;
    for (const Square square : before.size().around(number)) {
        if (before.at(square) != Position::flagged) continue;
        flags.push_back(square);
        if (!board.is_mine(square)) wrong.push_back(square);
    }
    if (wrong.empty()) return {Verdict::Kind::undecided, "No flag was wrong.", {}};

    const Square flag = std::ranges::min(wrong, {}, risk);
    const auto verdict = [&](Verdict::Kind kind, const std::string& reason) {
        const std::string others =
            wrong.size() == 1
                ? ""
                : fmt::format(", as {} {} more", wrong.size() == 2 ? "was" : "were", wrong.size() - 1);
        return Verdict{kind,
                       fmt::format("The flag {} the {} was wrong{}, so clearing around was sure to lose. {}",
                                   place_beside(flag, number), before.at(number), others, reason),
                       explain_square(before, flag, budget)};
    };
    if (risk(flag) == 0) return verdict(Verdict::Kind::provable_mine, "The numbers proved that square safe.");
    if (cannot_all_be_mines(analysis, flags, budget))
        return verdict(Verdict::Kind::provable_mine,
                       "The numbers proved that its flags could not all be right.");
    const bool exact = analysis.outcome == solver::Outcome::counted;
    const std::string odds = "The chance of a mine under it was " + solver::risk_text(risk(flag), exact);
    if (analysis.grid.next_safe() != solver::no_cell)
        return verdict(Verdict::Kind::needless_guess, odds + ", while a safe square could be proved.");
    if (!exact) return verdict(Verdict::Kind::undecided, odds + ".");
    return verdict(Verdict::Kind::forced_guess, odds + ", and a guess was forced.");
}

}  // namespace mined
