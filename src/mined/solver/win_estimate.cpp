#include "mined/solver/win_estimate.h"

#include <algorithm>
#include <cmath>

namespace mined::solver {
namespace {

// The logarithm of a position's worth falls by these. They are rounded from a regression of the results of
// 150,000 games of 30x16x99 on the positions that followed their guesses.
struct Costs {
    double fixed;
    double by_least_risk;
};
constexpr std::array<Costs, 5> costs_by_safe_cells{
    {{0.11, 1.25}, {0.08, 0.2}, {0.04, 0.2}, {0.02, 0}, {0, 0}}};
constexpr double cost_of_gap_to_second_guess = 0.55;
constexpr double cost_of_risk_when_stuck = 0.5;
constexpr double cost_of_doubt = 0.011;

// How much riskier than the safest a later guess may be.
constexpr double guess_margin = 0.05;
constexpr double fresh_start_margin = 0.12;
// Each free neighbour blurs what a cell's number says.
constexpr double risk_worth_a_free_neighbour = 0.012;

// How much is still undecided beside the numbers: the sum of those cells' variances.
double doubt_in(const Risks& risks) {
    double doubt = 0;
    for (const RiskGroup& group : risks.groups)
        doubt += static_cast<double>(group.cells.size()) * group.risk * (1 - group.risk);
    return doubt;
}

}  // namespace

WinEstimate::WinEstimate(const Grid& grid, const Risks& real)
    : grid_(grid), real_doubt_(doubt_in(real)), seen_(grid.end()) {}

bool WinEstimate::is_opened(Cell cell) const {
    return std::ranges::find(opened_, cell) != opened_.end();
}

// Catches the usual case: some number has just the same neighbours in doubt.
bool WinEstimate::tells_nothing(Cell cell) const {
    Rule own;
    for (const Cell neighbour : grid_.rule_at(cell)) {
        if (!is_in_doubt(neighbour)) continue;
        if (is_free(neighbour)) return false;
        own.add(neighbour);
    }
    if (own.size == 0) return true;
    for (const Cell number : grid_.around(own.cells[0])) {
        if (grid_.state(number) != Grid::State::open && !is_opened(number)) continue;
        int shared = 0;
        int others = 0;
        for (const Cell each : grid_.rule_at(number)) {
            if (each != cell && is_in_doubt(each)) ++(own.has(each) ? shared : others);
        }
        if (shared == own.size && others == 0) return true;
    }
    return false;
}

void WinEstimate::add_safe_cell(Cell cell) {
    double all_safe = 1;
    double all_mines = 1;
    for (const Cell neighbour : grid_.rule_at(cell)) {
        if (!is_in_doubt(neighbour)) continue;
        all_safe *= 1 - risk(neighbour);
        all_mines *= risk(neighbour);
    }
    const double settling = std::min(1.0, all_safe + all_mines);
    stuck_ *= 1 - settling;
    if (safe_cells_++ > 0 && settling <= best_settling_ + 1e-9) return;
    best_settling_ = settling;
    best_safe_cell_ = cell;
}

void WinEstimate::add_guess(double risk) {
    if (risk < least_risks_[1])
        least_risks_ = {std::min(risk, least_risks_[0]), std::max(risk, least_risks_[0])};
}

void WinEstimate::look_at(const Risks& risks, std::span<const Cell> opened) {
    risks_ = &risks;
    opened_ = opened;
    ++look_;
    for (const RiskGroup& group : risks.groups) {
        for (const Cell cell : group.cells) seen_[cell] = {group.risk, look_};
    }
    safe_cells_ = 0;
    best_safe_cell_ = no_cell;
    stuck_ = 1;
    least_risks_ = {0, 0};
    if (risks.free_cells > 0 && risks.free_risk == 0) {
        safe_cells_ = static_cast<int>(costs_by_safe_cells.size());
        return;
    }
    least_risks_.fill(risks.free_cells > 0 ? risks.free_risk : 1);
    double least_of_all = 1;
    for (const RiskGroup& group : risks.groups) {
        if (group.risk > 0) least_of_all = std::min(least_of_all, group.risk);
        for (const Cell cell : group.cells) {
            if (group.risk >= least_risks_[1] || is_opened(cell) || tells_nothing(cell)) continue;
            if (group.risk == 0)
                add_safe_cell(cell);
            else
                add_guess(group.risk);
        }
    }
    // Cells that tell nothing must still be guessed in the end.
    if (least_risks_[0] == 1) least_risks_[0] = least_of_all == 1 ? 0 : least_of_all;
    if (least_risks_[1] == 1) least_risks_[1] = least_risks_[0];
}

double WinEstimate::worth() const {
    const auto [least, second] = least_risks_;
    if (least == 0) return 1;
    const Costs& costs =
        costs_by_safe_cells[std::min(static_cast<std::size_t>(safe_cells_), costs_by_safe_cells.size() - 1)];
    const double further = safe_cells_ == 0 ? cost_of_gap_to_second_guess * (second - least)
                                            : cost_of_risk_when_stuck * stuck_ * least;
    const double added_doubt = doubt_in(*risks_) - real_doubt_;
    return std::exp(-costs.fixed - costs.by_least_risk * least - further - cost_of_doubt * added_doubt);
}

std::vector<WinEstimate::Guess> WinEstimate::guesses(std::size_t most,
                                                     std::span<const Cell> fresh_starts) const {
    std::vector<std::pair<float, Cell>> ranked;
    for (const RiskGroup& group : risks_->groups) {
        if (group.risk == 0 || group.risk == 1 || group.risk >= least_risks_[0] + guess_margin) continue;
        for (const Cell cell : group.cells) {
            if (tells_nothing(cell)) continue;
            const Rule around = grid_.rule_at(cell);
            const auto free = std::ranges::count_if(around, [&](Cell each) { return is_free(each); });
            ranked.emplace_back(group.risk + risk_worth_a_free_neighbour * static_cast<double>(free), cell);
        }
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<Guess> guesses;
    guesses.reserve(most + 1);
    for (const auto& [rank, cell] : std::span(ranked).first(std::min(most, ranked.size())))
        guesses.push_back({cell, risk(cell)});
    const auto fresh = std::ranges::find_if(fresh_starts, [&](Cell each) { return is_free(each); });
    if (fresh != fresh_starts.end() && risk(*fresh) < std::min(1.0, least_risks_[0] + fresh_start_margin))
        guesses.push_back({*fresh, risk(*fresh)});
    return guesses;
}

}  // namespace mined::solver
