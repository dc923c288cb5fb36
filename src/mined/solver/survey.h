#pragma once

#include <span>
#include <vector>

#include "mined/solver/combination.h"

namespace mined::solver {

// Exact odds: splits the rules into parts that share no cell, counts each, and combines them.
class Survey {
public:
    explicit Survey(Cell cell_limit) : planner_(cell_limit), part_of_(cell_limit) {}

    // Counts the ways to lay `mines` on `cells` unknown cells. No rule may be empty.
    Outcome count(const std::vector<Rule>& rules, int cells, int mines, Budget& budget);

    // After `counted`:
    const Risks& risks() const { return risks_; }
    double layouts() const { return whole_.layouts(); }
    std::span<const Part> parts() const { return {parts_.data(), part_count_}; }
    bool is_free(Cell cell) const { return part_of_[cell] == 0; }

    // After `impossible`: the part at fault, or null if that is the total of mines.
    const Part* broken_part() const { return broken_part_; }
    // The cells that the parts which could be counted decide by themselves.
    std::vector<Share> proved_without_total(Budget& budget);

private:
    friend class Supposition;

    void split(const std::vector<Rule>& rules);

    Planner planner_;
    std::vector<Part> parts_;  // it never shrinks, so that the parts keep their memory
    std::size_t part_count_ = 0;
    std::vector<std::uint32_t> part_of_;  // by cell, from 1
    const Part* broken_part_ = nullptr;
    int mines_ = 0;
    Combination whole_;
    Risks risks_;
};

// "What if?", beside a survey that is counted. Only the parts that further rules touch are counted again.
class Supposition {
public:
    explicit Supposition(Survey& survey) : survey_(&survey) {}

    void suppose(std::span<const Rule> further, Budget& budget);
    // The chance that they all hold, if the last one needs that many mines; 0 past the budget.
    double chance(int last_need, Budget& budget);
    // The risks in that case, if its chance is not 0.
    const Risks& risks(Budget& budget);

private:
    Survey* survey_;
    Part touched_;
    int free_cells_ = 0;
    Combination whole_;
    Risks risks_;
};

}  // namespace mined::solver
