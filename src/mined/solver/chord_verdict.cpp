#include "mined/solver/chord_verdict.h"

#include <fmt/core.h>

#include "mined/solver/analysis.h"
#include "mined/solver/wording.h"

namespace mined {
namespace {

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
    if (wrong.empty()) return {"No flag was wrong.", {}};

    const Square flag = std::ranges::min(wrong, {}, risk);
    const auto verdict = [&](const std::string& reason) {
        const std::string others =
            wrong.size() == 1
                ? ""
                : fmt::format(", as {} {} more", wrong.size() == 2 ? "was" : "were", wrong.size() - 1);
        return Verdict{fmt::format("The flag {} the {} was wrong{}, so clearing around was sure to lose. {}",
                                   solver::place_beside(flag, number), before.at(number), others, reason),
                       explain_square(before, flag, budget)};
    };
    if (risk(flag) == 0) return verdict("The numbers proved that square safe.");
    if (cannot_all_be_mines(analysis, flags, budget))
        return verdict("The numbers proved that its flags could not all be right.");
    const bool exact = analysis.outcome == solver::Outcome::counted;
    const std::string odds = "The chance of a mine under it was " + solver::risk_text(risk(flag), exact);
    if (analysis.grid.next_safe() != solver::no_cell)
        return verdict(odds + ", while a safe square could be proved.");
    if (!exact) return verdict(odds + ".");
    return verdict(odds + ", and a guess was forced.");
}

}  // namespace mined
