#include "mined/solver/component.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace mined::solver {
namespace {

// These bound the memory to about 300 MB, whatever the budget.
constexpr std::size_t most_edges = 3'000'000;
constexpr std::size_t most_counts = 12'000'000;
// Leaves room below a double's limit for the sums in weigh().
constexpr double most_layouts = 1e280;

constexpr auto binomials = [] {
    std::array<std::array<double, 9>, 9> table{};
    for (std::size_t cells = 0; cells < table.size(); ++cells) {
        table[cells][0] = 1;
        for (std::size_t mines = 1; mines <= cells; ++mines)
            table[cells][mines] = table[cells - 1][mines - 1] + table[cells - 1][mines];
    }
    return table;
}();

}  // namespace

double risk_from(long double with_mine, long double without) {
    if (with_mine == 0) return 0;
    if (without == 0) return 1;
    return std::clamp(static_cast<double>(with_mine / (with_mine + without)),
                      std::numeric_limits<double>::min(), 1 - std::numeric_limits<double>::epsilon());
}

// The nodes from `first_node` on are those that the step before has reached.
void Component::add_step(const Plan::Step& step, std::size_t first_node) {
    const std::span<const Plan::Check> checks = plan_.checks_of(step);
    std::uint64_t opened = 0;
    std::uint64_t one_mine = 0;
    for (const Plan::Check& check : checks) {
        if (check.opens) opened += static_cast<std::uint64_t>(rules[check.rule].need) << check.shift;
        one_mine += std::uint64_t{1} << check.shift;
    }
    const std::size_t end_node = nodes_.size();
    const auto table_bits = static_cast<int>(std::bit_width((end_node - first_node) * (step.size + 1))) + 1;
    const std::size_t table_size = std::size_t{1} << table_bits;
    if (table_.size() < table_size) table_.resize(table_size);
    std::fill_n(table_.begin(), table_size, 0);

    for (std::size_t from = first_node; from < end_node; ++from) {
        const Node node = nodes_[from];
        const std::uint64_t state = node.state + opened;
        int least = 0;
        int most = static_cast<int>(step.size);
        for (const Plan::Check& check : checks) {
            const auto need = static_cast<int>((state >> check.shift) & check.mask);
            least = std::max(least, need - check.room);
            most = std::min(most, need);
        }
        for (int mines = least; mines <= most; ++mines) {
            const std::uint64_t next = state - static_cast<std::uint64_t>(mines) * one_mine;
            std::size_t slot = (next * 0x9E3779B97F4A7C15) >> (64 - table_bits);
            while (table_[slot] != 0 && nodes_[table_[slot]].state != next)
                slot = (slot + 1) & (table_size - 1);
            if (table_[slot] == 0) {
                table_[slot] = static_cast<std::uint32_t>(nodes_.size());
                nodes_.push_back({next, node.fewest + mines, node.most + mines});
            } else {
                Node& known = nodes_[table_[slot]];
                known.fewest = std::min(known.fewest, node.fewest + mines);
                known.most = std::max(known.most, node.most + mines);
            }
            edges_.push_back({static_cast<std::uint32_t>(from), table_[slot], mines});
        }
    }
}

// Where an edge carries the first count of its node.
inline std::size_t Component::place_after(const Edge& edge) const {
    const Node& to = nodes_[edge.to];
    return to.first + static_cast<std::size_t>(nodes_[edge.from].fewest + edge.mines - to.fewest);
}

Outcome Component::count(base::Budget& budget) {
    if (!planned_) return Outcome::too_hard;
    nodes_.assign(1, {0, 0, 0});
    edges_.clear();
    first_edges_.assign(1, 0);
    std::size_t first_node = 0;
    std::size_t counts = 1;
    for (const Plan::Step& step : plan_.steps) {
        const std::size_t end_node = nodes_.size();
        add_step(step, first_node);
        if (nodes_.size() == end_node) return Outcome::impossible;
        first_node = end_node;
        for (Node& node : std::span(nodes_).subspan(first_node)) {
            node.first = counts;
            counts += node.length();
        }
        const auto added = static_cast<std::int64_t>(edges_.size() - first_edges_.back());
        if (!budget.spend(10 + 10 * added) || edges_.size() > most_edges || counts > most_counts)
            return Outcome::too_hard;
        first_edges_.push_back(edges_.size());
    }

    ways_in_.assign(counts, 0);
    ways_in_[0] = 1;
    products_ = 0;
    for (std::size_t step = 0; step < plan_.steps.size(); ++step) {
        const auto& choices = binomials[plan_.steps[step].size];
        for (std::size_t index = first_edges_[step]; index < first_edges_[step + 1]; ++index) {
            const Edge& edge = edges_[index];
            const Node& from = nodes_[edge.from];
            const double ways = choices[static_cast<std::size_t>(edge.mines)];
            const double* source = &ways_in_[from.first];
            double* target = &ways_in_[place_after(edge)];
            const std::size_t length = from.length();
            for (std::size_t mines = 0; mines < length; ++mines) target[mines] += ways * source[mines];
            products_ += static_cast<std::int64_t>(length) + 2;
        }
    }
    budget.spend(products_);
    const bool fits = std::ranges::all_of(ways_in_, [](double ways) { return ways < most_layouts; });
    return fits ? Outcome::counted : Outcome::too_hard;
}

void Component::weigh(std::span<const double> weights, std::vector<RiskGroup>& groups, base::Budget& budget) {
    budget.spend(products_);
    ways_out_.assign(ways_in_.size(), 0);
    std::copy(weights.begin(), weights.end(), &ways_out_[nodes_.back().first]);
    for (std::size_t step = plan_.steps.size(); step-- > 0;) {
        const auto size = static_cast<int>(plan_.steps[step].size);
        const auto& choices = binomials[plan_.steps[step].size];
        double with_mine = 0;
        double without = 0;
        for (std::size_t index = first_edges_[step]; index < first_edges_[step + 1]; ++index) {
            const Edge& edge = edges_[index];
            const Node& from = nodes_[edge.from];
            const double ways = choices[static_cast<std::size_t>(edge.mines)];
            const double* before = &ways_in_[from.first];
            const double* after = &ways_out_[place_after(edge)];
            double* onward = &ways_out_[from.first];
            double through = 0;
            const std::size_t length = from.length();
            for (std::size_t mines = 0; mines < length; ++mines) {
                const double weight = ways * after[mines];
                onward[mines] += weight;
                through += before[mines] * weight;
            }
            with_mine += through * edge.mines;
            without += through * (size - edge.mines);
        }
        groups.push_back({plan_.cells_of(plan_.steps[step]), risk_from(with_mine, without)});
    }
}

void Component::weigh_alone(std::vector<RiskGroup>& groups, base::Budget& budget) {
    weigh(std::vector<double>(layouts().size(), 1), groups, budget);
}

}  // namespace mined::solver
