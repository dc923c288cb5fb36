#include "mined/solver/plan.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/rng.h"

namespace mined::solver {
namespace {

// Any order counts this few groups quickly.
constexpr std::size_t few_groups = 48;
// Another order is tried for as long as the search has cost less than counting by the best would.
constexpr double states_worth_a_try = 60;
constexpr int most_tries = 200;

// How many values a rule's need can have while `room` of its cells are undecided.
int open_values(const Rule& rule, int room) {
    return 1 + std::max(0, std::min({rule.need, rule.size - rule.need, room, rule.size - room}));
}

}  // namespace

bool Planner::make(std::span<const Rule> rules, Plan& plan, base::Budget& budget) {
    find_groups(rules);
    budget.spend(40 * std::ssize(cells_));
    order_from(rules.empty() ? 0 : farthest_from(0), false);
    if (groups_.size() > few_groups) improve_order(rules, budget);
    return write(rules, plan);
}

void Planner::find_groups(std::span<const Rule> rules) {
    splits_.assign(1, {});
    cells_.clear();
    for (Index rule = 0; rule < rules.size(); ++rule) {
        const auto first_new = static_cast<Index>(splits_.size());
        for (const Cell cell : rules[rule]) {
            const Index old = split_of_[cell];
            if (old == 0) cells_.push_back(cell);
            if (splits_[old].child < first_new) {
                splits_[old].child = static_cast<Index>(splits_.size());
                splits_.push_back({old, rule});
            }
            split_of_[cell] = splits_[old].child;
        }
    }
    groups_.clear();
    group_rules_.clear();
    group_of_.clear();
    members_.assign(rules.size(), {});
    for (const Cell cell : cells_) {
        const Index leaf = std::exchange(split_of_[cell], 0);
        if (splits_[leaf].group == 0) {
            Group group{cell, 0, static_cast<Index>(group_rules_.size())};
            for (Index split = leaf; split != 0; split = splits_[split].parent, ++group.rules) {
                Member& member = members_[splits_[split].rule];
                member.groups[member.count++] = static_cast<Index>(groups_.size());
                group_rules_.push_back(splits_[split].rule);
            }
            groups_.push_back(group);
            splits_[leaf].group = static_cast<Index>(groups_.size());
        }
        group_of_.push_back(splits_[leaf].group - 1);
        ++groups_[group_of_.back()].size;
    }
}

// A chain is best counted from one end.
Planner::Index Planner::farthest_from(Index start) {
    waiting_.assign(1, start);
    members_[start].seen = true;
    for (std::size_t next = 0; next < waiting_.size(); ++next) {
        const Member& member = members_[waiting_[next]];
        for (const Index group : std::span(member.groups.data(), member.count)) {
            for (const Index rule : rules_of(groups_[group])) {
                if (!std::exchange(members_[rule].seen, true)) waiting_.push_back(rule);
            }
        }
    }
    return waiting_.back();
}

Planner::Index Planner::rules_opened_by(const Member& member) const {
    Index opened = 0;
    for (const Index group : std::span(member.groups.data(), member.count)) {
        if (groups_[group].placed) continue;
        for (const Index rule : rules_of(groups_[group])) opened += members_[rule].seen ? 0 : 1;
    }
    return opened;
}

// Again and again, finishes the open rule that is nearest to being finished.
void Planner::order_from(Index start, bool look_ahead) {
    for (Member& member : members_) {
        member.unplaced = member.count;
        member.seen = false;
    }
    for (Group& group : groups_) group.placed = false;
    order_.clear();
    waiting_.clear();
    Index unseen = 0;
    while (order_.size() < groups_.size()) {
        Index chosen = start;
        Index least = ~Index{0};
        std::erase_if(waiting_, [&](Index rule) { return members_[rule].unplaced == 0; });
        for (const Index rule : waiting_) {
            const Index work =
                members_[rule].unplaced + (look_ahead ? 2 * rules_opened_by(members_[rule]) : 0);
            if (work >= least) continue;
            least = work;
            chosen = rule;
        }
        while (members_[chosen].unplaced == 0) chosen = unseen++;
        for (const Index group : std::span(members_[chosen].groups.data(), members_[chosen].count)) {
            if (std::exchange(groups_[group].placed, true)) continue;
            order_.push_back(group);
            for (const Index rule : rules_of(groups_[group])) {
                --members_[rule].unplaced;
                if (!std::exchange(members_[rule].seen, true)) waiting_.push_back(rule);
            }
        }
    }
}

// An upper bound on the states of all steps.
double Planner::cost_of_order(std::span<const Rule> rules) {
    for (Index rule = 0; rule < rules.size(); ++rule) members_[rule].room = rules[rule].size;
    double states = 1;
    double cost = 0;
    for (const Index group : order_) {
        for (const Index rule : rules_of(groups_[group])) {
            int& room = members_[rule].room;
            states /= open_values(rules[rule], room);
            room -= static_cast<int>(groups_[group].size);
            states *= open_values(rules[rule], room);
        }
        cost += states;
    }
    return cost;
}

void Planner::improve_order(std::span<const Rule> rules, base::Budget& budget) {
    std::vector<Index> best = order_;
    double least = cost_of_order(rules);
    const std::int64_t steps_a_try = 150 * std::ssize(groups_);
    const std::int64_t tries = std::min<std::int64_t>(most_tries, budget.steps / 8 / steps_a_try);
    base::Rng rng(0);
    for (int tried = 0; tried < tries && budget.spend(steps_a_try); ++tried) {
        if (least < states_worth_a_try * static_cast<double>(groups_.size()) * (tried + 1)) break;
        if (tried == 1) {
            // Row by row suits a mesh of numbers.
            std::sort(order_.begin(), order_.end(),
                      [&](Index left, Index right) { return groups_[left].cell < groups_[right].cell; });
        } else {
            order_from(static_cast<Index>(rng.below(static_cast<int>(rules.size()))), tried % 4 != 3);
        }
        if (const double cost = cost_of_order(rules); cost < least) {
            least = cost;
            best = order_;
        }
    }
    order_ = std::move(best);
}

bool Planner::write(std::span<const Rule> rules, Plan& plan) {
    for (Index rule = 0; rule < rules.size(); ++rule) members_[rule].room = rules[rule].size;
    plan.steps.clear();
    plan.checks.clear();
    std::uint64_t free_bits = ~std::uint64_t{0};
    Index cells = 0;
    for (const Index index : order_) {
        Group& group = groups_[index];
        plan.steps.push_back({cells, group.size, static_cast<Index>(plan.checks.size()), group.rules});
        group.next_cell = cells;
        cells += group.size;
        std::uint64_t freed = 0;
        for (const Index rule : rules_of(group)) {
            Member& member = members_[rule];
            const bool opens = member.room == rules[rule].size;
            if (opens) {
                const int most = rule + 1 == rules.size() ? rules[rule].size : rules[rule].need;
                const auto width = static_cast<int>(std::bit_width(static_cast<unsigned>(most) | 1U));
                std::uint64_t starts = free_bits;
                for (int bit = 1; bit < width; ++bit) starts &= free_bits >> bit;
                if (starts == 0) return false;
                member.shift = static_cast<std::uint8_t>(std::countr_zero(starts));
                member.mask = static_cast<std::uint8_t>((1U << width) - 1);
                free_bits &= ~(std::uint64_t{member.mask} << member.shift);
            }
            member.room -= static_cast<int>(group.size);
            if (member.room == 0) freed |= std::uint64_t{member.mask} << member.shift;
            plan.checks.push_back(
                {rule, member.shift, member.mask, static_cast<std::uint8_t>(member.room), opens});
        }
        free_bits |= freed;
    }
    plan.cells.resize(cells);
    for (std::size_t index = 0; index < cells_.size(); ++index)
        plan.cells[groups_[group_of_[index]].next_cell++] = cells_[index];
    return true;
}

}  // namespace mined::solver
