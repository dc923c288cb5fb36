#pragma once

#include <span>
#include <vector>

#include "base/budget.h"
#include "mined/solver/rule.h"

namespace mined::solver {

// The order in which to count the layouts that meet some rules. Cells that lie in the same rules form a
// group, and each step decides how many mines one group holds. A rule is open from its first group to its
// last; what the open rules still need is packed into one 64-bit state.
struct Plan {
    // One rule's part in a step.
    struct Check {
        std::uint32_t rule;
        std::uint8_t shift;  // of its bits in the state
        std::uint8_t mask;
        std::uint8_t room;  // its cells in later steps
        bool opens;
    };
    struct Step {
        std::uint32_t first_cell;
        std::uint32_t size;
        std::uint32_t first_check;
        std::uint32_t checks;
    };

    std::span<const Cell> cells_of(const Step& step) const { return {&cells[step.first_cell], step.size}; }
    std::span<const Check> checks_of(const Step& step) const {
        return {&checks[step.first_check], step.checks};
    }

    std::vector<Step> steps;
    std::vector<Cell> cells;
    std::vector<Check> checks;
};

// Makes plans that keep few rules open at a time. It keeps its memory from one plan to the next.
class Planner {
public:
    explicit Planner(Cell cell_limit) : split_of_(cell_limit) {}

    // False if too many rules would be open at once. No rule may be empty. The plan stays valid if the
    // last rule's need changes.
    bool make(std::span<const Rule> rules, Plan& plan, base::Budget& budget);

private:
    using Index = std::uint32_t;
    // Groups come from splitting by one rule after another, so they form a tree.
    struct Split {
        Index parent = 0;
        Index rule = 0;
        Index child = 0;  // the latest
        Index group = 0;  // from 1
    };
    struct Group {
        Cell cell = no_cell;  // any of its own
        Index size = 0;
        Index first_rule = 0;
        Index rules = 0;
        Index next_cell = 0;
        bool placed = false;
    };
    struct Member {
        std::array<Index, 8> groups;
        Index count = 0;
        Index unplaced = 0;
        int room = 0;
        std::uint8_t shift = 0;
        std::uint8_t mask = 0;
        bool seen = false;
    };

    std::span<const Index> rules_of(const Group& group) const {
        return {&group_rules_[group.first_rule], group.rules};
    }
    void find_groups(std::span<const Rule> rules);
    Index farthest_from(Index start);
    void order_from(Index start, bool look_ahead);
    Index rules_opened_by(const Member& member) const;
    double cost_of_order(std::span<const Rule> rules);
    void improve_order(std::span<const Rule> rules, base::Budget& budget);
    bool write(std::span<const Rule> rules, Plan& plan);

    std::vector<Index> split_of_;  // by cell; all 0 between plans
    std::vector<Split> splits_;
    std::vector<Cell> cells_;
    std::vector<Index> group_of_;  // beside cells_
    std::vector<Group> groups_;
    std::vector<Index> group_rules_;
    std::vector<Member> members_;  // by rule
    std::vector<Index> waiting_;
    std::vector<Index> order_;
};

}  // namespace mined::solver
