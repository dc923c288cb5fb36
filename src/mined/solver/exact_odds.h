#pragma once

#include <span>
#include <vector>

#include "mined/solver/combination.h"

namespace mined::solver {

// Splits the rules into components that share no cell, counts each, and combines them.
class ExactOdds {
public:
    explicit ExactOdds(Cell cell_limit) : planner_(cell_limit), component_of_(cell_limit) {}

    // Counts the ways to lay `mines` on `cells` unknown cells. No rule may be empty.
    Outcome count(const std::vector<Rule>& rules, int cells, int mines, base::Budget& budget);

    // After `counted`:
    const Risks& risks() const { return risks_; }
    double layouts() const { return whole_.layouts(); }
    std::span<const Component> components() const { return {components_.data(), component_count_}; }
    bool is_free(Cell cell) const { return component_of_[cell] == 0; }

    // After `impossible`: the component at fault, or null if that is the total of mines.
    const Component* broken_component() const { return broken_component_; }
    // The cells that the components which could be counted decide by themselves.
    std::vector<RiskGroup> proved_without_total(base::Budget& budget);

private:
    friend class Supposition;

    void split(const std::vector<Rule>& rules);

    Planner planner_;
    std::vector<Component> components_;  // it never shrinks, so that the components keep their memory
    std::size_t component_count_ = 0;
    std::vector<std::uint32_t> component_of_;  // by cell, from 1
    const Component* broken_component_ = nullptr;
    int mines_ = 0;
    Combination whole_;
    Risks risks_;
};

// "What if?", beside odds that are counted. Only the components that further rules touch are counted again.
class Supposition {
public:
    explicit Supposition(ExactOdds& exact_odds) : exact_odds_(&exact_odds) {}

    void suppose(std::span<const Rule> further, base::Budget& budget);
    // The chance that they all hold, if the last one needs that many mines; 0 past the budget.
    double chance(int last_need, base::Budget& budget);
    // The risks in that case, if its chance is not 0.
    const Risks& risks(base::Budget& budget);

private:
    ExactOdds* exact_odds_;
    Component touched_;
    int free_cells_ = 0;
    Combination whole_;
    Risks risks_;
};

}  // namespace mined::solver
