#include "mined/solver/proof.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace mined::solver {
namespace {

// Nobody could follow a chain that is found only among more numbers than this.
constexpr std::size_t most_numbers_searched = 1024;

using Suffices = std::function<bool(std::vector<Rule>)>;

// Some of the candidates that suffice and of which none can be left out, with early ones preferred. The last
// of the shortest run that suffices is needed; the search then goes on among those before it.
std::optional<std::vector<Rule>> just_enough(const std::vector<Rule>& candidates, std::size_t longest,
                                             const Suffices& suffices) {
    std::vector<Rule> needed;
    const auto run_suffices = [&](std::size_t length) {
        std::vector<Rule> rules(candidates.begin(), candidates.begin() + static_cast<std::ptrdiff_t>(length));
        rules.insert(rules.end(), needed.begin(), needed.end());
        return suffices(std::move(rules));
    };
    std::size_t enough = std::min<std::size_t>(8, candidates.size());
    while (!run_suffices(enough)) {
        if (enough == candidates.size()) return std::nullopt;
        enough = std::min(enough + enough / 2, candidates.size());
    }
    while (enough > 0 && !run_suffices(0)) {
        if (needed.size() == longest) return std::nullopt;
        std::size_t too_few = 0;
        while (too_few + 1 < enough) {
            const std::size_t middle = (too_few + enough) / 2;
            if (run_suffices(middle)) {
                enough = middle;
            } else {
                too_few = middle;
            }
        }
        needed.push_back(candidates[--enough]);
    }
    std::reverse(needed.begin(), needed.end());
    return needed;
}

}  // namespace

std::vector<Rule> Prover::numbers_beside(Cell cell) const {
    std::vector<Rule> rules;
    for (const Cell neighbour : grid_.around(cell)) {
        if (grid_.state(neighbour) == Grid::State::open) rules.push_back(grid_.rule_at(neighbour));
    }
    // Those with the least freedom say the most.
    std::stable_sort(rules.begin(), rules.end(), [](const Rule& left, const Rule& right) {
        return left.size - left.need < right.size - right.need;
    });
    return rules;
}

// Adds the numbers that share a covered cell with these, then with those, and so on.
std::vector<Rule> Prover::spread_from(std::vector<Rule> rules, std::size_t most) const {
    std::vector<bool> seen(grid_.end());
    for (const Rule& rule : rules) seen[rule.number] = true;
    for (std::size_t next = 0; next < rules.size() && rules.size() < most; ++next) {
        for (const Cell cell : Rule(rules[next])) {
            if (seen[cell]) continue;
            seen[cell] = true;
            for (const Rule& rule : numbers_beside(cell)) {
                if (!seen[rule.number]) rules.push_back(rule);
                seen[rule.number] = true;
            }
        }
    }
    return rules;
}

bool Prover::contradict(std::vector<Rule> rules, base::Budget& budget) {
    if (budget.spent()) return false;
    component_.rules = std::move(rules);
    component_.plan(planner_, budget);
    return component_.count(budget) == Outcome::impossible;
}

// The first number touches the cell and the second does not. Of several pairs, the one with the fewest
// covered cells is easiest to see.
std::optional<Proof> Prover::prove_by_pair(Cell cell, bool mine) const {
    std::optional<Proof> best;
    int least_effort = 0;
    for (const Rule& near : numbers_beside(cell)) {
        for (const Cell between : near) {
            for (const Rule& far : numbers_beside(between)) {
                if (far.has(cell)) continue;
                const auto shared = static_cast<int>(
                    std::count_if(near.begin(), near.end(), [&](Cell each) { return far.has(each); }));
                const bool proves = mine ? near.need - far.need == near.size - shared
                                         : far.need - near.need == far.size - shared;
                const int effort = near.size + far.size + (far.need == far.size ? 0 : 16);
                if (!proves || (best && effort >= least_effort)) continue;
                best = {cell, mine, {near, far}};
                least_effort = effort;
            }
        }
    }
    return best;
}

std::optional<Proof> Prover::prove(Cell cell, bool mine, std::size_t longest, base::Budget& budget) {
    const std::vector<Rule> beside = numbers_beside(cell);
    for (const Rule& rule : beside) {
        if (rule.need == (mine ? rule.size : 0)) return Proof{cell, mine, {rule}};
    }
    if (longest < 2) return std::nullopt;
    if (std::optional<Proof> pair = prove_by_pair(cell, mine)) return pair;
    if (longest < 3 || budget.spent()) return std::nullopt;

    const Suffices proves = [&](std::vector<Rule> rules) {
        rules.push_back(Rule::on(cell, !mine));
        return contradict(std::move(rules), budget);
    };
    // A short proof lies close by. Starting from each number in turn finds different ones.
    std::optional<Proof> best;
    for (const Rule& start : beside) {
        const std::vector<Rule> candidates =
            spread_from({start}, longest < most_numbers_searched / 16 ? 16 * longest : most_numbers_searched);
        budget.spend(100 * std::ssize(candidates));
        std::optional<std::vector<Rule>> numbers = just_enough(candidates, longest, proves);
        if (!numbers) continue;
        longest = numbers->size() - 1;
        best = {cell, mine, std::move(*numbers)};
        if (longest < 3) break;
    }
    return best;
}

std::vector<Cell> Prover::clash_near(Cell number, base::Budget& budget) {
    const auto clash =
        just_enough(spread_from({grid_.rule_at(number)}, most_numbers_searched), any_length,
                    [&](std::vector<Rule> rules) { return contradict(std::move(rules), budget); });
    std::vector<Cell> numbers;
    for (const Rule& rule : clash.value_or(std::vector<Rule>())) numbers.push_back(rule.number);
    return numbers;
}

Grid proved_by_numbers(const Position& position, base::Budget& budget) {
    Grid grid = Grid::without_total(position);
    grid.deduce();
    ExactOdds exact_odds(grid.end());
    exact_odds.count(grid.rules(), grid.unknown_count(), grid.mines_left(), budget);
    for (const RiskGroup& group : exact_odds.proved_without_total(budget)) {
        for (const Cell cell : group.cells) grid.settle(cell, group.risk == 1);
    }
    return grid;
}

CountProof prove_by_count(const Grid& by_numbers, Cell cell, bool mine, base::Budget& budget) {
    CountProof proof{by_numbers.rules(), by_numbers.unknown_count(), by_numbers.mines_left()};
    ExactOdds exact_odds(by_numbers.end());
    const auto count = [&](const std::vector<Rule>& rules) {
        return exact_odds.count(rules, proof.cells_left, proof.mines_left, budget);
    };
    // Numbers away from the cell make the plainest argument: they use up the mines, or cannot.
    std::stable_partition(proof.numbers.begin(), proof.numbers.end(),
                          [&](const Rule& rule) { return !rule.has(cell); });
    proof.numbers = just_enough(proof.numbers, Prover::any_length, [&](std::vector<Rule> rules) {
                        rules.push_back(Rule::on(cell, !mine));
                        return count(rules) == Outcome::impossible;
                    }).value_or(proof.numbers);
    // The components are counted even if the total then fails.
    const auto range_of = [&](const std::vector<Rule>& rules) {
        const bool counted = count(rules) != Outcome::too_hard && exact_odds.broken_component() == nullptr;
        int fewest = 0;
        int most = 0;
        int free_cells = proof.cells_left;
        for (const Component& component :
             exact_odds.components().first(counted ? exact_odds.components().size() : 0)) {
            fewest += component.fewest();
            most += component.fewest() + static_cast<int>(component.layouts().size()) - 1;
            free_cells -= static_cast<int>(component.cells().size());
        }
        return std::pair(fewest, most + free_cells);
    };
    proof.fewest = range_of(proof.numbers).first;
    std::vector<Rule> otherwise = proof.numbers;
    otherwise.push_back(Rule::on(cell, !mine));
    std::tie(proof.fewest_otherwise, proof.most_otherwise) = range_of(otherwise);
    return proof;
}

}  // namespace mined::solver
