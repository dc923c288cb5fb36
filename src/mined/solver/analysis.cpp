#include "mined/solver/analysis.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/text.h"
#include "mined/solver/estimate.h"
#include "mined/solver/proof.h"

namespace mined::solver {
namespace {

std::string number_and_place(const Position& position, Square square) {
    return fmt::format("the {} at [{}, {}]", position.at(square), square.x, square.y);
}

std::string why_impossible(const Position& position, const Analysis& analysis, base::Budget budget) {
    const Grid seen(position);
    for (Cell cell = 0; cell < seen.end(); ++cell) {
        if (seen.state(cell) != Grid::State::open) continue;
        if (const Rule rule = seen.rule_at(cell); rule.need > rule.size) {
            return fmt::format(
                "{} touches {}", number_and_place(position, seen.square(cell)),
                rule.size == 0 ? "no covered square" : "only " + base::counted(rule.size, "covered square"));
        }
    }
    // With mines to spare, only the numbers can be at fault.
    Analysis alone(Grid::without_total(position));
    const bool numbers_clash =
        alone.reckon(budget) == Outcome::impossible &&
        (alone.grid.broken() != no_cell || alone.exact_odds.broken_component() != nullptr);
    if (!numbers_clash) {
        return fmt::format("no layout of {} fits the numbers and the covered squares",
                           base::counted(analysis.grid.size().mines, "mine"));
    }
    const Cell suspect = alone.grid.broken() != no_cell
                             ? alone.grid.broken()
                             : alone.exact_odds.broken_component()->rules.front().number;
    const std::vector<Cell> clash = Prover(position).clash_near(suspect, budget);
    if (clash.size() < 2)
        return number_and_place(position, seen.square(suspect)) +
               " is among numbers that cannot all be right";
    constexpr std::size_t most_named = 6;
    std::string text =
        number_and_place(position, seen.square(clash.front())) + " cannot be right together with ";
    for (std::size_t index = 1; index < std::min(clash.size(), most_named); ++index) {
        if (index > 1) text += index + 1 == clash.size() ? " and " : ", ";
        text += number_and_place(position, seen.square(clash[index]));
    }
    if (clash.size() > most_named) text += fmt::format(" and {} more", clash.size() - most_named);
    return text;
}

}  // namespace

Outcome Analysis::reckon(base::Budget& budget) {
    grid.deduce();
    if (grid.broken() != no_cell) return outcome = Outcome::impossible;
    outcome = exact_odds.count(grid.rules(), grid.unknown_count(), grid.mines_left(), budget);
    if (outcome == Outcome::too_hard) {
        for (const RiskGroup& group : exact_odds.proved_without_total(budget)) {
            for (const Cell cell : group.cells) grid.settle(cell, group.risk == 1);
        }
        grid.deduce();
        if (grid.broken() != no_cell || grid.mines_left() < 0 || grid.mines_left() > grid.unknown_count())
            return outcome = Outcome::impossible;
        risks = estimate_risks(grid, budget.stop);
    } else if (outcome == Outcome::counted) {
        std::fill(risks.begin(), risks.end(), exact_odds.risks().free_risk);
        for (const RiskGroup& group : exact_odds.risks().groups) {
            for (const Cell cell : group.cells) risks[cell] = group.risk;
        }
        const int unknown = grid.unknown_count();
        for (Cell cell = 0; cell < grid.end(); ++cell) {
            if (grid.is_unknown(cell) && (risks[cell] == 0 || risks[cell] == 1))
                grid.settle(cell, risks[cell] == 1);
        }
        stale = grid.unknown_count() != unknown;
    }
    return outcome;
}

Cell Analysis::safest() const {
    // Equal risks may differ in their last digits.
    constexpr double rounding = 1e-12;
    Cell best = no_cell;
    for (Cell cell = 0; cell < grid.end(); ++cell) {
        if (grid.is_unknown(cell) && (best == no_cell || risks[cell] < risks[best] - rounding)) best = cell;
    }
    return best;
}

Analysis analyse(const Position& position, base::Budget& budget) {
    Analysis analysis{Grid(position)};
    if (analysis.reckon(budget) == Outcome::impossible)
        throw base::Error("impossible position: " + why_impossible(position, analysis, {budget.stop}));
    return analysis;
}

}  // namespace mined::solver
