#include "mined/solver/survey.h"

#include <algorithm>
#include <numeric>

namespace mined::solver {

void Survey::split(const std::vector<Rule>& rules) {
    std::vector<std::uint32_t> leaders(rules.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](std::uint32_t rule) {
        while (leaders[rule] != rule) rule = leaders[rule] = leaders[leaders[rule]];
        return rule;
    };
    // For now part_of_ holds a rule of each cell.
    std::fill(part_of_.begin(), part_of_.end(), 0);
    for (std::uint32_t rule = 0; rule < rules.size(); ++rule) {
        for (const Cell cell : rules[rule]) {
            if (part_of_[cell] != 0) leaders[leader_of(rule)] = leader_of(part_of_[cell] - 1);
            part_of_[cell] = rule + 1;
        }
    }
    std::vector<std::uint32_t> parts(rules.size());
    part_count_ = 0;
    for (std::uint32_t rule = 0; rule < rules.size(); ++rule) {
        std::uint32_t& part = parts[leader_of(rule)];
        if (part == 0) {
            if (part_count_ == parts_.size()) parts_.emplace_back();
            parts_[part_count_].rules.clear();
            part = static_cast<std::uint32_t>(++part_count_);
        }
        parts_[part - 1].rules.push_back(rules[rule]);
        for (const Cell cell : rules[rule]) part_of_[cell] = part;
    }
}

Outcome Survey::count(const std::vector<Rule>& rules, int cells, int mines, Budget& budget) {
    split(rules);
    mines_ = mines;
    broken_part_ = nullptr;
    whole_.parts.clear();
    // Small parts first: they are still counted if a large one uses up the budget.
    std::vector<std::pair<std::size_t, Part*>> by_size;
    for (Part& part : std::span(parts_.data(), part_count_)) by_size.emplace_back(part.rules.size(), &part);
    std::sort(by_size.begin(), by_size.end());
    for (const auto& [size, part] : by_size) {
        if (budget.spent()) break;
        part->plan(planner_, budget);
        const Outcome outcome = part->count(budget);
        if (outcome == Outcome::impossible) {
            broken_part_ = part;
            return outcome;
        }
        if (outcome == Outcome::counted) {
            whole_.parts.push_back(part);
            cells -= static_cast<int>(part->cells().size());
        } else {
            *part = Part();  // gives its memory back
        }
    }
    if (whole_.parts.size() < part_count_) return Outcome::too_hard;
    const Outcome outcome = whole_.count(cells, mines, nullptr, budget);
    if (outcome == Outcome::counted) whole_.spread(risks_, budget);
    return outcome;
}

std::vector<Share> Survey::proved_without_total(Budget& budget) {
    std::vector<Share> shares;
    for (Part* part : whole_.parts) part->weigh_alone(shares, budget);
    std::erase_if(shares, [](const Share& share) { return share.risk > 0 && share.risk < 1; });
    return shares;
}

void Supposition::suppose(std::span<const Rule> further, Budget& budget) {
    whole_.parts = survey_->whole_.parts;
    touched_.rules.clear();
    free_cells_ = survey_->risks_.free_cells;
    for (const Rule& rule : further) {
        for (const Cell cell : rule) {
            if (survey_->is_free(cell)) continue;
            const Part* part = &survey_->parts_[survey_->part_of_[cell] - 1];
            if (std::erase(whole_.parts, part) == 0) continue;
            touched_.rules.insert(touched_.rules.end(), part->rules.begin(), part->rules.end());
            free_cells_ += static_cast<int>(part->cells().size());
        }
    }
    touched_.rules.insert(touched_.rules.end(), further.begin(), further.end());
    touched_.plan(survey_->planner_, budget);
    free_cells_ -= static_cast<int>(touched_.cells().size());
    whole_.parts.push_back(&touched_);
}

double Supposition::chance(int last_need, Budget& budget) {
    touched_.rules.back().need = last_need;
    if (touched_.count(budget) != Outcome::counted ||
        whole_.count(free_cells_, survey_->mines_, &survey_->whole_, budget) != Outcome::counted)
        return 0;
    return static_cast<double>(whole_.total() / survey_->whole_.total());
}

const Risks& Supposition::risks(Budget& budget) {
    whole_.spread(risks_, budget);
    return risks_;
}

}  // namespace mined::solver
