#include "mined/solver/odds.h"

#include <cmath>

#include "mined/solver/analysis.h"

namespace mined {

using solver::Grid;

Odds odds_of(const Position& position, Budget budget) {
    const solver::Analysis analysis = solver::analyse(position, budget);
    Odds odds{position.size(), {}, analysis.outcome == solver::Outcome::counted};
    odds.risks.reserve(static_cast<std::size_t>(odds.size.squares()));
    for (int y = 0; y < odds.size.height; ++y) {
        for (int x = 0; x < odds.size.width; ++x)
            odds.risks.push_back(analysis.risk(analysis.grid.cell({x, y})));
    }
    return odds;
}

int risk_percent(double risk) {
    const auto percent = static_cast<int>(std::lround(risk * 100));
    return risk > 0 && risk < 1 ? std::clamp(percent, 1, 99) : percent;
}

MoveClass classify_move(const Position& before, const std::vector<Square>& uncovered, Budget budget) {
    const auto proves_move = [&](const Grid& grid) {
        return std::all_of(uncovered.begin(), uncovered.end(), [&](Square square) {
            return !before.is_covered(square) || grid.state(grid.cell(square)) == Grid::State::safe;
        });
    };
    Grid quick(before);
    if (quick.unknown_count() == before.size().squares()) return MoveClass::proved_safe;
    quick.deduce();
    if (proves_move(quick)) return MoveClass::proved_safe;

    solver::Analysis analysis = solver::analyse(before, budget);
    if (proves_move(analysis.grid)) return MoveClass::proved_safe;
    if (std::any_of(uncovered.begin(), uncovered.end(),
                    [&](Square square) { return analysis.risk(analysis.grid.cell(square)) == 1; }))
        return MoveClass::needless_guess;
    if (analysis.outcome != solver::Outcome::counted) return MoveClass::undecided;
    return analysis.grid.next_safe() != solver::no_cell ? MoveClass::needless_guess : MoveClass::forced_guess;
}

}  // namespace mined
