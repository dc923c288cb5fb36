#include "mined/solver/survey.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mined::solver {
namespace {

constexpr std::size_t most_prefix_counts = 8'000'000;

// top! / bottom!
long double factorial_ratio(int top, int bottom) {
    long double product = 1;
    for (int factor = std::min(top, bottom) + 1; factor <= std::max(top, bottom); ++factor) product *= factor;
    return top >= bottom ? product : 1 / product;
}

}  // namespace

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
    unit_mines_ = -1;
    broken_part_ = nullptr;
    chain_.clear();
    counted_.clear();
    for (Part& part : std::span(parts_.data(), part_count_)) chain_.push_back(&part);
    // Small parts first: they are still counted if a large one uses up the budget.
    std::sort(chain_.begin(), chain_.end(), [](const Part* left, const Part* right) {
        return std::pair(left->rules.size(), left) < std::pair(right->rules.size(), right);
    });
    for (Part* part : chain_) {
        part->plan(planner_, budget);
        const Outcome outcome = part->count(budget);
        if (outcome == Outcome::impossible) broken_part_ = part;
        if (outcome == Outcome::too_hard) *part = Part();
        if (outcome != Outcome::counted) return outcome;
        counted_.push_back(part);
        cells -= static_cast<int>(part->cells().size());
    }
    risks_.free_cells = cells;
    const Outcome outcome = combine(cells, budget);
    total_ = combined_;
    if (outcome == Outcome::counted) spread(risks_, budget);
    return outcome;
}

double Survey::layouts() const {
    Wide layouts = total_;
    const int chosen = std::min(unit_mines_, risks_.free_cells - unit_mines_);
    for (int mine = 0; mine < chosen; ++mine) layouts = layouts * (risks_.free_cells - mine) / (mine + 1);
    return layouts < 1e300L ? static_cast<double>(layouts) : HUGE_VAL;
}

std::vector<Share> Survey::proved_without_total(Budget& budget) {
    std::vector<Share> shares;
    for (Part* part : counted_) part->weigh_alone(shares, budget);
    std::erase_if(shares, [](const Share& share) { return share.risk > 0 && share.risk < 1; });
    return shares;
}

// Sets rest_[n] to the ways to lay `mines` - n on the free cells. False if one is out of range.
bool Survey::count_free_layouts(int free_cells, int mines, std::size_t length) {
    rest_.assign(length, 0);
    const int most = std::min(mines, free_cells);
    const int least = std::max(0, mines - static_cast<int>(length) + 1);
    if (most < least) return true;
    if (unit_mines_ < 0) unit_mines_ = most;
    Wide ways = factorial_ratio(free_cells, risks_.free_cells) * factorial_ratio(unit_mines_, most) *
                factorial_ratio(risks_.free_cells - unit_mines_, free_cells - most);
    for (int laid = most; laid >= least; --laid) {
        if (!std::isnormal(ways)) return false;
        rest_[static_cast<std::size_t>(mines - laid)] = ways;
        ways = ways * laid / (free_cells - laid + 1);
    }
    return true;
}

Outcome Survey::combine(int free_cells, Budget& budget) {
    free_cells_ = free_cells;
    most_free_mines_ = mines_;
    prefixes_.assign(1, 1);
    prefix_starts_.assign(1, 0);
    for (const Part* part : chain_) {
        const std::span<const double> layouts = part->layouts();
        const std::size_t before = prefix_starts_.back();
        const std::size_t start = prefixes_.size();
        const std::size_t length = start - before;
        if (!budget.spend(static_cast<std::int64_t>(4 * length * layouts.size())) ||
            start > most_prefix_counts)
            return Outcome::too_hard;
        for (std::size_t sum = 0; sum + 1 < length + layouts.size(); ++sum) {
            Wide ways = 0;
            for (std::size_t own = sum < length ? 0 : sum - length + 1; own <= sum && own < layouts.size();
                 ++own)
                ways += prefixes_[before + sum - own] * layouts[own];
            prefixes_.push_back(ways);
        }
        prefix_starts_.push_back(start);
        most_free_mines_ -= part->fewest();
    }
    const std::span<const Wide> all = std::span(prefixes_).subspan(prefix_starts_.back());
    if (!count_free_layouts(free_cells, most_free_mines_, all.size())) return Outcome::too_hard;
    combined_ = std::inner_product(all.begin(), all.end(), rest_.begin(), Wide{0});
    if (!std::isfinite(combined_ * (free_cells + 1))) return Outcome::too_hard;
    return combined_ > 0 ? Outcome::counted : Outcome::impossible;
}

// Walks back along the chain, and tells each part what its layouts weigh beside all the others.
void Survey::spread(Risks& risks, Budget& budget) {
    Wide with_mine = 0;
    Wide without = 0;
    for (std::size_t sum = 0; sum < rest_.size(); ++sum) {
        const Wide ways = prefixes_[prefix_starts_.back() + sum] * rest_[sum];
        const int mines = most_free_mines_ - static_cast<int>(sum);
        with_mine += ways * mines;
        without += ways * (free_cells_ - mines);
    }
    risks.free_cells = free_cells_;
    risks.free_risk = risk_from(with_mine, without);
    risks.shares.clear();
    for (std::size_t index = chain_.size(); index-- > 0;) {
        const std::span<const double> layouts = chain_[index]->layouts();
        const Wide* before = &prefixes_[prefix_starts_[index]];
        const std::size_t length = prefix_starts_[index + 1] - prefix_starts_[index];
        weights_.clear();
        for (std::size_t own = 0; own < layouts.size(); ++own) {
            const Wide weight =
                layouts[own] == 0 ? 0 : std::inner_product(before, before + length, &rest_[own], Wide{0});
            // A weight too small for a double must not turn into a proof.
            weights_.push_back(weight == 0 ? 0 : static_cast<double>(std::max(weight / combined_, 1e-300L)));
        }
        chain_[index]->weigh(weights_, risks.shares, budget);
        for (std::size_t sum = 0; sum < length; ++sum) {
            rest_[sum] = before[sum] == 0
                             ? 0
                             : std::inner_product(layouts.begin(), layouts.end(), &rest_[sum], Wide{0});
        }
    }
}

void Survey::suppose(std::span<const Rule> further, Budget& budget) {
    chain_ = counted_;
    supposed_.rules.clear();
    supposed_free_cells_ = risks_.free_cells;
    for (const Rule& rule : further) {
        for (const Cell cell : rule) {
            if (is_free(cell)) continue;
            const Part* part = &parts_[part_of_[cell] - 1];
            if (std::erase(chain_, part) == 0) continue;
            supposed_.rules.insert(supposed_.rules.end(), part->rules.begin(), part->rules.end());
            supposed_free_cells_ += static_cast<int>(part->cells().size());
        }
    }
    supposed_.rules.insert(supposed_.rules.end(), further.begin(), further.end());
    supposed_.plan(planner_, budget);
    supposed_free_cells_ -= static_cast<int>(supposed_.cells().size());
    chain_.push_back(&supposed_);
}

double Survey::chance(int last_need, Budget& budget) {
    supposed_.rules.back().need = last_need;
    if (supposed_.count(budget) != Outcome::counted ||
        combine(supposed_free_cells_, budget) != Outcome::counted)
        return 0;
    return static_cast<double>(combined_ / total_);
}

const Risks& Survey::supposed_risks(Budget& budget) {
    spread(supposed_risks_, budget);
    return supposed_risks_;
}

}  // namespace mined::solver
