#include "mined/solver/analysis.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"
#include "mined/solver/proof.h"

namespace mined::solver {
namespace {

// Estimates come from belief propagation: each rule tells each of its cells how much likelier it finds a mine
// there, given what the other rules say of its other cells. That would be exact if the rules formed no loops.
constexpr int estimate_rounds = 30;
constexpr double least_estimate = 0.001;

using Factors = std::array<double, 8>;

double chance_from_odds(double odds) {
    return odds / (1 + odds);
}

void revise(const Rule& rule, Factors& factors, double base_odds, std::vector<double>& cell_factors) {
    const auto size = static_cast<std::size_t>(rule.size);
    const auto need = static_cast<std::size_t>(rule.need);
    Factors odds{};
    for (std::size_t index = 0; index < size; ++index)
        odds[index] = base_odds * cell_factors[rule.cells[index]] / factors[index];
    for (std::size_t index = 0; index < size; ++index) {
        // ways[n + 1] weighs n mines on the other cells.
        std::array<double, 10> ways{0, 1};
        for (std::size_t other = 0; other < size; ++other) {
            if (other == index) continue;
            for (std::size_t mines = need; mines > 0; --mines) ways[mines + 1] += ways[mines] * odds[other];
        }
        const double wanted = std::clamp(ways[need] / std::max(ways[need + 1], 1e-300), 1e-4, 1e4);
        // Going half way keeps loops from swinging.
        const double factor = std::sqrt(wanted * factors[index]);
        cell_factors[rule.cells[index]] *= factor / factors[index];
        factors[index] = factor;
    }
}

// Risks by cell for a grid too tangled to count. They prove nothing, so none is 0 or 1.
std::vector<double> estimate_risks(const Grid& grid, const std::stop_token& stop) {
    const std::vector<Rule> rules = grid.rules();
    const std::vector<Cell> cells = grid.unknown_cells();
    const double mines = std::max(0.5, static_cast<double>(grid.mines_left()));
    const double safe = std::max(0.5, grid.unknown_count() - mines);
    std::vector<Factors> factors(rules.size(), {1, 1, 1, 1, 1, 1, 1, 1});
    std::vector<double> cell_factors(grid.end(), 1);
    double base_odds = mines / safe;
    for (int round = 0; round < estimate_rounds && !stop.stop_requested(); ++round) {
        for (std::size_t rule = 0; rule < rules.size(); ++rule)
            revise(rules[rule], factors[rule], base_odds, cell_factors);
        double expected = least_estimate;
        for (const Cell cell : cells) expected += chance_from_odds(base_odds * cell_factors[cell]);
        const double expected_safe = std::max(least_estimate, mines + safe - expected);
        base_odds = std::clamp(base_odds * (mines / safe) / (expected / expected_safe), 1e-4, 1e4);
    }
    std::vector<double> risks(grid.end());
    for (const Cell cell : cells)
        risks[cell] =
            std::clamp(chance_from_odds(base_odds * cell_factors[cell]), least_estimate, 1 - least_estimate);
    return risks;
}

std::string number_and_place(const Position& position, Square square) {
    // Translators: a number on the board, with its column and row. It fills {number} and the list {numbers}.
    return tr("the {digit} at [{x}, {y}]",
              {{"digit", position.at(square)}, {"x", square.x}, {"y", square.y}});
}

std::string why_impossible(const Position& position, const Analysis& analysis, base::Budget budget) {
    const Grid seen(position);
    for (Cell cell = 0; cell < seen.end(); ++cell) {
        if (seen.state(cell) != Grid::State::open) continue;
        if (const Rule rule = seen.rule_at(cell); rule.need > rule.size) {
            const std::string number = number_and_place(position, seen.square(cell));
            if (rule.size == 0) return tr("{number} touches no covered square", {{"number", number}});
            return tr_count("{number} touches only {count} covered square",
                            "{number} touches only {count} covered squares", rule.size, {{"number", number}});
        }
    }
    // With mines to spare, only the numbers can be at fault.
    Analysis alone(Grid::without_total(position));
    const bool numbers_clash =
        alone.reckon(budget) == Outcome::impossible &&
        (alone.grid.broken() != no_cell || alone.exact_odds.broken_component() != nullptr);
    if (!numbers_clash) {
        return tr_count("no layout of {count} mine fits the numbers and the covered squares",
                        "no layout of {count} mines fits the numbers and the covered squares",
                        analysis.grid.size().mines);
    }
    const Cell suspect = alone.grid.broken() != no_cell
                             ? alone.grid.broken()
                             : alone.exact_odds.broken_component()->rules.front().number;
    constexpr std::size_t most_clashing_named = 6;
    const std::vector<Cell> clash = Prover(position).clash_near(suspect, budget);
    if (clash.size() < 2 || clash.size() > most_clashing_named) {
        return tr(
            "{number} and the numbers near it cannot all be right",
            {{"number", number_and_place(position, seen.square(clash.empty() ? suspect : clash.front()))}});
    }
    std::string numbers;
    for (const Cell cell : clash)
        numbers += (numbers.empty() ? "" : ", ") + number_and_place(position, seen.square(cell));
    return tr("these numbers contradict each other: {numbers}", {{"numbers", numbers}});
}

}  // namespace

Outcome Analysis::reckon(base::Budget& budget) {
    grid.deduce();
    if (grid.broken() != no_cell) return outcome = Outcome::impossible;
    // Imagined cells take up the mines that the real ones do not, so that any total will do.
    const int spare = grid.uses_total() ? 0 : grid.unknown_count();
    outcome = exact_odds.count(grid.rules(), grid.unknown_count() + spare,
                               grid.uses_total() ? grid.mines_left() : spare, budget);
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

Analysis analyse(const Position& position, base::Budget& budget, bool uses_total) {
    Analysis analysis{uses_total ? Grid(position) : Grid::without_total(position)};
    if (analysis.reckon(budget) == Outcome::impossible)
        throw base::Error(tr("impossible position: {cause}",
                             {{"cause", why_impossible(position, analysis, {budget.stop})}}));
    return analysis;
}

}  // namespace mined::solver
