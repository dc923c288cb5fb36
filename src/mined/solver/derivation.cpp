#include "mined/solver/derivation.h"

#include <set>
#include <tuple>

#include "base/index.h"

namespace mined::solver {
namespace {

// Works in rounds, so that each cell is decided as early as it can be.
class Deriver {
public:
    Deriver(const Grid& known, const std::vector<Rule>& numbers)
        : known_(known), numbers_(numbers), grid_(known) {}

    void suppose(Cell cell, bool mine) { grid_.settle(cell, mine); }

    // To the cell or, for no_cell, to a clash.
    std::vector<Deduction> reach(Cell goal, Means means) {
        const bool by_pairs = means == Means::pairs_too;
        // Such a proof needs all its numbers, and a step uses at most two.
        if (by_pairs && base::count(numbers_) > 2 * most_steps) return {};
        std::vector<Deduction> steps;
        for (int rounds = 0; by_pairs || rounds < most_steps; ++rounds) {
            std::vector<Deduction> round = single_steps();
            if (round.empty() && by_pairs) round = pair_steps();
            if (round.empty()) return {};
            std::ranges::stable_sort(round, {}, [](const Deduction& step) {
                return std::tuple(!step.cells.empty(), step.given.size(), step.key.size + step.other.size);
            });
            for (Deduction& step : round) {
                const bool ends = step.cells.empty() || std::ranges::count(step.cells, goal) > 0;
                std::erase_if(step.cells,
                              [&](Cell cell) { return ends ? cell != goal : !grid_.is_unknown(cell); });
                steps.push_back(step);
                if (ends) return needed_for_last(std::move(steps));
                for (const Cell cell : step.cells) grid_.settle(cell, step.mine);
            }
        }
        return {};
    }

private:
    static std::vector<Deduction> needed_for_last(std::vector<Deduction> steps) {
        std::set<Cell> needed(steps.back().given.begin(), steps.back().given.end());
        for (int index = base::count(steps) - 2; index >= 0; --index) {
            Deduction& step = base::nth(steps, index);
            std::erase_if(step.cells, [&](Cell cell) { return !needed.contains(cell); });
            if (!step.cells.empty()) needed.insert(step.given.begin(), step.given.end());
            if (step.cells.empty()) steps.erase(steps.begin() + index);
        }
        return steps;
    }

    void add_given(Deduction& step, Cell number, Grid::State state) const {
        for (const Cell cell : known_.rule_at(number)) {
            if (grid_.state(cell) == state && std::ranges::count(step.given, cell) == 0)
                step.given.push_back(cell);
        }
    }

    // A number is full by its mines, and forced by its safe squares.
    std::vector<Deduction> single_steps() const {
        std::vector<Deduction> steps;
        for (const Rule& number : numbers_) {
            const Rule rule = grid_.rule_at(number.number);
            const bool clashes = rule.need < 0 || rule.need > rule.size;
            if (!clashes && (rule.size == 0 || (rule.need != 0 && rule.need != rule.size))) continue;
            Deduction& step =
                steps.emplace_back(Deduction{.key = rule, .mine = clashes ? rule.need < 0 : rule.need > 0});
            if (!clashes) step.cells.assign(rule.begin(), rule.end());
            add_given(step, rule.number, rule.need > 0 ? Grid::State::safe : Grid::State::mine);
        }
        return steps;
    }

    std::vector<Deduction> pair_steps() const {
        std::vector<Deduction> steps;
        for (const Rule& first : numbers_) {
            for (const Rule& second : numbers_) {
                Deduction step{grid_.rule_at(first.number), grid_.rule_at(second.number)};
                std::ranges::copy_if(step.key, std::back_inserter(step.cells),
                                     [&](Cell cell) { return !step.other.has(cell); });
                const int own = base::count(step.cells);
                const int shared = step.key.size - own;
                const int surplus = step.key.need - step.other.need;
                step.mine = surplus == own;
                const bool decides = own > 0 && (step.mine || -surplus == step.other.size - shared);
                if (shared == 0 || (!decides && surplus <= own)) continue;
                if (!decides) step.cells.clear();
                for (const Cell number : {first.number, second.number}) {
                    for (const auto state : {Grid::State::mine, Grid::State::safe})
                        add_given(step, number, state);
                }
                steps.push_back(std::move(step));
            }
        }
        return steps;
    }

    const Grid& known_;
    const std::vector<Rule>& numbers_;
    Grid grid_;
};

}  // namespace

std::vector<Deduction> derive(const Grid& known, const std::vector<Rule>& numbers, Cell cell, Means means) {
    return Deriver(known, numbers).reach(cell, means);
}

std::vector<Deduction> refute(const Grid& known, const std::vector<Rule>& numbers, const Rule& supposed) {
    Deriver deriver(known, numbers);
    deriver.suppose(supposed.cells.front(), supposed.need == 1);
    return deriver.reach(no_cell, Means::pairs_too);
}

}  // namespace mined::solver
