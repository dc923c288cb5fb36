#include "mined/solver/combination.h"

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

// Sets rest_[n] to the layouts of the free cells when the components hold n mines more than their fewest.
// False if one is out of range.
bool Combination::count_free_layouts(std::size_t length, const Combination* like) {
    rest_.assign(length, 0);
    const int most = std::min(most_free_mines_, free_cells_);
    const int least = std::max(0, most_free_mines_ - static_cast<int>(length) + 1);
    if (most < least) return true;
    unit_ = like != nullptr ? like->unit_ : Unit{free_cells_, most};
    Wide ways = factorial_ratio(free_cells_, unit_.cells) * factorial_ratio(unit_.mines, most) *
                factorial_ratio(unit_.cells - unit_.mines, free_cells_ - most);
    for (int laid = most; laid >= least; --laid) {
        if (!std::isnormal(ways)) return false;
        rest_[static_cast<std::size_t>(most_free_mines_ - laid)] = ways;
        ways = ways * laid / (free_cells_ - laid + 1);
    }
    return true;
}

Outcome Combination::count(int free_cells, int mines, const Combination* like, base::Budget& budget) {
    free_cells_ = free_cells;
    most_free_mines_ = mines;
    prefixes_.assign(1, 1);
    prefix_starts_.assign(1, 0);
    for (const Component* component : components) {
        const std::span<const double> layouts = component->layouts();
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
        most_free_mines_ -= component->fewest();
    }
    const std::span<const Wide> all = std::span(prefixes_).subspan(prefix_starts_.back());
    if (!count_free_layouts(all.size(), like)) return Outcome::too_hard;
    total_ = std::inner_product(all.begin(), all.end(), rest_.begin(), Wide{0});
    if (!std::isfinite(total_ * (free_cells + 1))) return Outcome::too_hard;
    return total_ > 0 ? Outcome::counted : Outcome::impossible;
}

double Combination::layouts() const {
    Wide layouts = total_;
    const int chosen = std::min(unit_.mines, unit_.cells - unit_.mines);
    for (int mine = 0; mine < chosen && layouts < 1e300L; ++mine)
        layouts = layouts * (unit_.cells - mine) / (mine + 1);
    return layouts < 1e300L ? static_cast<double>(layouts) : HUGE_VAL;
}

// Walks back through the components, and tells each what its layouts weigh beside all the others.
void Combination::spread(Risks& risks, base::Budget& budget) {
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
    risks.groups.clear();
    for (std::size_t index = components.size(); index-- > 0;) {
        const std::span<const double> layouts = components[index]->layouts();
        const Wide* before = &prefixes_[prefix_starts_[index]];
        const std::size_t length = prefix_starts_[index + 1] - prefix_starts_[index];
        weights_.clear();
        for (std::size_t own = 0; own < layouts.size(); ++own) {
            const Wide weight =
                layouts[own] == 0 ? 0 : std::inner_product(before, before + length, &rest_[own], Wide{0});
            // A weight too small for a double must not turn into a proof.
            weights_.push_back(weight == 0 ? 0 : static_cast<double>(std::max(weight / total_, 1e-300L)));
        }
        components[index]->weigh(weights_, risks.groups, budget);
        for (std::size_t sum = 0; sum < length; ++sum) {
            rest_[sum] = before[sum] == 0
                             ? 0
                             : std::inner_product(layouts.begin(), layouts.end(), &rest_[sum], Wide{0});
        }
    }
}

}  // namespace mined::solver
