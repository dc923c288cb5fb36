#pragma once

#include <span>
#include <vector>

#include "mined/solver/part.h"

namespace mined::solver {

// The risks of all unknown cells.
struct Risks {
    std::vector<Share> shares;  // the cells in rules
    int free_cells = 0;         // the others
    double free_risk = 0;
};

// Exact odds. Rules that share no cell are counted apart; the parts and the free cells then meet only
// through the total of mines.
class Survey {
public:
    explicit Survey(Cell cell_limit) : planner_(cell_limit), part_of_(cell_limit) {}

    // Counts the ways to lay `mines` on `cells` unknown cells. No rule may be empty.
    Outcome count(const std::vector<Rule>& rules, int cells, int mines, Budget& budget);

    // After `counted`:
    const Risks& risks() const { return risks_; }
    // It may be infinite.
    double layouts() const;
    std::span<const Part> parts() const { return {parts_.data(), part_count_}; }
    bool is_free(Cell cell) const { return part_of_[cell] == 0; }

    // After `impossible`: the part at fault, or null if that is the total of mines.
    const Part* broken_part() const { return broken_part_; }
    // After `counted` or `too_hard`: the cells that the parts which could be counted decide by themselves.
    std::vector<Share> proved_without_total(Budget& budget);

    // Looking ahead, after `counted`. Only the parts that the further rules touch are counted again.
    void suppose(std::span<const Rule> further, Budget& budget);
    // The chance that they all hold, if the last one needs that many mines; 0 past the budget.
    double chance(int last_need, Budget& budget);
    // The risks in that case, if its chance is not 0.
    const Risks& supposed_risks(Budget& budget);

private:
    // 64x64 boards have up to 2^4096 layouts. A long double holds that; overflow is noticed beyond it.
    using Wide = long double;

    void split(const std::vector<Rule>& rules);
    Outcome combine(int free_cells, Budget& budget);
    bool count_free_layouts(int free_cells, int mines, std::size_t length);
    void spread(Risks& risks, Budget& budget);

    Planner planner_;
    std::vector<Part> parts_;  // it never shrinks, so that the parts keep their memory
    std::size_t part_count_ = 0;
    std::vector<std::uint32_t> part_of_;  // by cell, from 1
    std::vector<Part*> counted_;
    const Part* broken_part_ = nullptr;
    int mines_ = 0;
    Risks risks_;
    Wide total_ = 0;
    // Layouts are in units of the ways to lay `unit_mines_` on the free cells.
    int unit_mines_ = -1;

    Part supposed_;
    int supposed_free_cells_ = 0;
    Risks supposed_risks_;

    // The latest combination.
    std::vector<Part*> chain_;
    std::vector<Wide> prefixes_;  // the layouts of no part, of the first, of the first two...
    std::vector<std::size_t> prefix_starts_;
    std::vector<Wide> rest_;  // the ways to finish, by the mines in the parts so far
    std::vector<double> weights_;
    int free_cells_ = 0;
    int most_free_mines_ = 0;
    Wide combined_ = 0;
};

}  // namespace mined::solver
