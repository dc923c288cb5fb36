#include "mined/solver/exact_odds.h"

#include <algorithm>
#include <numeric>

namespace mined::solver {

void ExactOdds::split(const std::vector<Rule>& rules) {
    std::vector<std::uint32_t> leaders(rules.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](std::uint32_t rule) {
        while (leaders[rule] != rule) rule = leaders[rule] = leaders[leaders[rule]];
        return rule;
    };
    // For now component_of_ holds a rule of each cell.
    std::fill(component_of_.begin(), component_of_.end(), 0);
    for (std::uint32_t rule = 0; rule < rules.size(); ++rule) {
        for (const Cell cell : rules[rule]) {
            if (component_of_[cell] != 0) leaders[leader_of(rule)] = leader_of(component_of_[cell] - 1);
            component_of_[cell] = rule + 1;
        }
    }
    std::vector<std::uint32_t> components(rules.size());
    component_count_ = 0;
    for (std::uint32_t rule = 0; rule < rules.size(); ++rule) {
        std::uint32_t& component = components[leader_of(rule)];
        if (component == 0) {
            if (component_count_ == components_.size()) components_.emplace_back();
            components_[component_count_].rules.clear();
            component = static_cast<std::uint32_t>(++component_count_);
        }
        components_[component - 1].rules.push_back(rules[rule]);
        for (const Cell cell : rules[rule]) component_of_[cell] = component;
    }
}

Outcome ExactOdds::count(const std::vector<Rule>& rules, int cells, int mines, base::Budget& budget) {
    split(rules);
    mines_ = mines;
    broken_component_ = nullptr;
    whole_.components.clear();
    // Small components first: they are still counted if a large one uses up the budget.
    std::vector<std::pair<std::size_t, Component*>> by_size;
    for (Component& component : std::span(components_.data(), component_count_))
        by_size.emplace_back(component.rules.size(), &component);
    std::sort(by_size.begin(), by_size.end());
    for (const auto& [size, component] : by_size) {
        if (budget.spent()) break;
        component->plan(planner_, budget);
        const Outcome outcome = component->count(budget);
        if (outcome == Outcome::impossible) {
            broken_component_ = component;
            return outcome;
        }
        if (outcome == Outcome::counted) {
            whole_.components.push_back(component);
            cells -= static_cast<int>(component->cells().size());
        } else {
            *component = Component();  // gives its memory back
        }
    }
    if (whole_.components.size() < component_count_) return Outcome::too_hard;
    const Outcome outcome = whole_.count(cells, mines, nullptr, budget);
    if (outcome == Outcome::counted) whole_.spread(risks_, budget);
    return outcome;
}

std::vector<RiskGroup> ExactOdds::proved_without_total(base::Budget& budget) {
    std::vector<RiskGroup> groups;
    for (Component* component : whole_.components) component->weigh_alone(groups, budget);
    std::erase_if(groups, [](const RiskGroup& group) { return group.risk > 0 && group.risk < 1; });
    return groups;
}

void Supposition::suppose(std::span<const Rule> further, base::Budget& budget) {
    whole_.components = exact_odds_->whole_.components;
    touched_.rules.clear();
    free_cells_ = exact_odds_->risks_.free_cells;
    for (const Rule& rule : further) {
        for (const Cell cell : rule) {
            if (exact_odds_->is_free(cell)) continue;
            const Component* component = &exact_odds_->components_[exact_odds_->component_of_[cell] - 1];
            if (std::erase(whole_.components, component) == 0) continue;
            touched_.rules.insert(touched_.rules.end(), component->rules.begin(), component->rules.end());
            free_cells_ += static_cast<int>(component->cells().size());
        }
    }
    touched_.rules.insert(touched_.rules.end(), further.begin(), further.end());
    touched_.plan(exact_odds_->planner_, budget);
    free_cells_ -= static_cast<int>(touched_.cells().size());
    whole_.components.push_back(&touched_);
}

double Supposition::chance(int last_need, base::Budget& budget) {
    touched_.rules.back().need = last_need;
    if (touched_.count(budget) != Outcome::counted ||
        whole_.count(free_cells_, exact_odds_->mines_, &exact_odds_->whole_, budget) != Outcome::counted)
        return 0;
    return static_cast<double>(whole_.total() / exact_odds_->whole_.total());
}

const Risks& Supposition::risks(base::Budget& budget) {
    whole_.spread(risks_, budget);
    return risks_;
}

}  // namespace mined::solver
