#include "mined/solver/estimate.h"

#include <algorithm>
#include <cmath>

// Belief propagation: each rule tells each of its cells how much likelier it finds a mine there, given what
// the other rules say of its other cells. That would be exact if the rules formed no loops.
namespace mined::solver {
namespace {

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

}  // namespace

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

}  // namespace mined::solver
