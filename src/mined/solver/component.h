#pragma once

#include <span>
#include <vector>

#include "mined/solver/plan.h"

namespace mined::solver {

enum class Outcome : std::uint8_t { counted, impossible, too_hard };

// The chance of a mine. It is exactly 0 or 1 only if no layout says otherwise.
double risk_from(long double with_mine, long double without);

// Cells that are equally likely to be mines.
struct RiskGroup {
    std::span<const Cell> cells;
    double risk = 0;
};

// Counts the layouts that meet some rules, by their number of mines. Layouts whose first steps leave the
// open rules with the same needs share one node, so a long chain costs little more than a short one.
class Component {
public:
    std::vector<Rule> rules;

    // Call these in this order; the later ones may be repeated.
    void plan(Planner& planner, base::Budget& budget) { planned_ = planner.make(rules, plan_, budget); }
    Outcome count(base::Budget& budget);
    // Adds every cell's risk, where a layout of fewest() + n mines weighs weights[n].
    void weigh(std::span<const double> weights, std::vector<RiskGroup>& groups, base::Budget& budget);
    // The same with all layouts alike, which shows what the rules prove without the total of mines.
    void weigh_alone(std::vector<RiskGroup>& groups, base::Budget& budget);

    std::span<const Cell> cells() const { return plan_.cells; }
    int fewest() const { return nodes_.back().fewest; }
    // The layouts of fewest() mines, of one more, and so on.
    std::span<const double> layouts() const {
        return {&ways_in_[nodes_.back().first], nodes_.back().length()};
    }

private:
    struct Node {
        std::uint64_t state;
        int fewest;  // mines on the ways here
        int most;
        std::size_t first = 0;  // of its counts

        std::size_t length() const { return static_cast<std::size_t>(most - fewest) + 1; }
    };
    struct Edge {
        std::uint32_t from;
        std::uint32_t to;
        int mines;
    };

    void add_step(const Plan::Step& step, std::size_t first_node);
    std::size_t place_after(const Edge& edge) const;

    Plan plan_;
    bool planned_ = false;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<std::size_t> first_edges_;  // by step, and the end
    std::vector<std::uint32_t> table_;      // finds a state among one step's nodes
    std::vector<double> ways_in_;
    std::vector<double> ways_out_;
    std::int64_t products_ = 0;  // in one pass over the edges
};

}  // namespace mined::solver
