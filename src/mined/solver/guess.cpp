#include "mined/solver/guess.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "mined/solver/coin_toss.h"
#include "mined/solver/endgame.h"

namespace mined::solver {
namespace {

// The exact search takes on this many layouts, and gives up after this many steps.
constexpr double most_layouts_searched = 1000;
constexpr std::int64_t search_steps = 5'000'000;
constexpr std::int64_t look_ahead_steps = 10'000'000;

// A candidate is at least this safe, beside the safest cell that can tell something.
constexpr double candidate_safety = 0.88;
// The next move is worth its safety, blended with that of the second best.
constexpr double second_best_weight = 0.2;
constexpr double progress_bonus = 0.05;
constexpr double coin_toss_bonus = 0.9;

std::optional<Cell> search_exactly(const Grid& grid, std::vector<Cell> cells, std::span<const Rule> rules,
                                   int mines, Budget& budget) {
    const std::optional<Region> region = list_layouts(std::move(cells), rules, mines, budget);
    const std::optional<BestPlay> play = region ? best_play(grid, *region, budget) : std::nullopt;
    return play ? std::optional(play->cell) : std::nullopt;
}

// A part with a fixed number of mines and no unknown cell around it is a game of its own.
std::optional<Cell> guess_in_closed_part(const Analysis& analysis, Budget& budget) {
    for (const Part& part : analysis.survey.parts()) {
        const std::span<const Cell> cells = part.cells();
        if (part.layouts().size() > 1 || part.layouts()[0] > most_layouts_searched ||
            cells.size() > Region::most_cells)
            continue;
        const auto inside = [&](Cell cell) {
            return std::find(cells.begin(), cells.end(), cell) != cells.end();
        };
        const bool closed = std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
            const Rule around = analysis.grid.rule_at(cell);
            return std::all_of(around.begin(), around.end(), inside);
        });
        if (closed)
            return search_exactly(analysis.grid, {cells.begin(), cells.end()}, part.rules, part.fewest(),
                                  budget);
    }
    return std::nullopt;
}

std::optional<Cell> guess_in_endgame(const Analysis& analysis, Budget& budget) {
    const Grid& grid = analysis.grid;
    if (grid.unknown_count() > static_cast<int>(Region::most_cells) ||
        analysis.survey.layouts() > most_layouts_searched)
        return std::nullopt;
    std::vector<Cell> cells;
    for (const Part& part : analysis.survey.parts())
        cells.insert(cells.end(), part.cells().begin(), part.cells().end());
    for (const Cell cell : grid.unknown_cells()) {
        if (analysis.survey.is_free(cell)) cells.push_back(cell);
    }
    return search_exactly(grid, std::move(cells), grid.rules(), grid.mines_left(), budget);
}

// Scores a guess by the chance of living through it and through the move after it.
class LookAhead {
public:
    LookAhead(Analysis& analysis, const std::vector<double>& tosses, Budget& budget)
        : analysis_(analysis), grid_(analysis.grid), tosses_(tosses), budget_(budget) {}

    Cell best() {
        Cell best = analysis_.safest();
        double best_score = 0;
        double least_safety = 0;
        for (const Candidate& candidate : candidates()) {
            if (candidate.safety < least_safety) break;
            const double score = score_of(candidate.cell, best_score);
            if (budget_.spent()) break;
            if (score <= best_score + 1e-12) continue;
            if (best_score == 0) least_safety = candidate_safety * candidate.safety;
            best_score = score;
            best = candidate.cell;
        }
        return best;
    }

private:
    struct Candidate {
        Cell cell;
        double safety;
        int neighbours;
    };

    double bonus(Cell cell) const { return 1 + coin_toss_bonus * tosses_[cell]; }

    // Safest first. Of the cells far from all numbers, the one with the fewest neighbours stands for all.
    std::vector<Candidate> candidates() const {
        std::vector<Candidate> found;
        std::optional<Candidate> remote;
        for (const Cell cell : grid_.unknown_cells()) {
            const Rule around = grid_.rule_at(cell);
            if (around.size == 0) continue;
            const auto is_free = [&](Cell each) { return analysis_.survey.is_free(each); };
            // Rounded, so that equal risks sort alike however they were summed.
            const Candidate candidate{cell, static_cast<float>((1 - analysis_.risks[cell]) * bonus(cell)),
                                      around.size};
            if (!is_free(cell) || !std::all_of(around.begin(), around.end(), is_free)) {
                found.push_back(candidate);
            } else if (!remote || candidate.neighbours < remote->neighbours) {
                remote = candidate;
            }
        }
        if (remote) found.push_back(*remote);
        std::sort(found.begin(), found.end(), [](const Candidate& left, const Candidate& right) {
            return std::tie(right.safety, left.neighbours, left.cell) <
                   std::tie(left.safety, right.neighbours, right.cell);
        });
        return found;
    }

    double worth(const Risks& risks, Cell opened) const {
        std::array<double, 2> least{1, 1};
        const auto offer = [&](double risk, std::size_t cells) {
            for (std::size_t each = 0; each < std::min<std::size_t>(cells, 2); ++each) {
                if (risk < least[1]) least = {std::min(risk, least[0]), std::max(risk, least[0])};
            }
        };
        offer(risks.free_risk, static_cast<std::size_t>(risks.free_cells));
        for (const Share& share : risks.shares) {
            if (share.cells.front() != opened) offer(share.risk, share.cells.size());
        }
        if (least[0] == 1) least[0] = 0;
        if (least[1] == 1) least[1] = least[0];
        const double safety = 1 - least[0] - second_best_weight * (least[1] - least[0]);
        return least[0] == 0 ? safety * (1 + progress_bonus) : safety;
    }

    // 0 for a cell that tells nothing, or that cannot beat the score given.
    double score_of(Cell cell, double to_beat) {
        const double most_worth = (1 + progress_bonus) * bonus(cell);
        const double safety = 1 - analysis_.risks[cell];
        if (safety * most_worth <= to_beat) return 0;
        Rule around = grid_.rule_at(cell);
        around.need = 0;
        analysis_.survey.suppose(std::array{Rule::on(cell, false), around}, budget_);
        double unseen = safety;
        double score = 0;
        for (int number = 0; number <= around.size && unseen > 1e-9; ++number) {
            const double chance = analysis_.survey.chance(number, budget_);
            if (chance == 0) continue;
            if (chance > safety - 1e-9) return 0;
            unseen -= chance;
            score += chance * bonus(cell) * worth(analysis_.survey.supposed_risks(budget_), cell);
            if (score + unseen * most_worth <= to_beat) return 0;
        }
        return score;
    }

    Analysis& analysis_;
    const Grid& grid_;
    const std::vector<double>& tosses_;
    Budget& budget_;
};

}  // namespace

Cell choose_guess(Analysis& analysis, Budget& budget) {
    if (analysis.grid.unknown_count() == analysis.grid.size().squares()) return analysis.safest();
    if (analysis.outcome == Outcome::counted && analysis.stale) analysis.reckon(budget);
    if (analysis.outcome != Outcome::counted) return analysis.safest();

    Budget for_look_ahead{budget.stop, std::min(budget.steps, look_ahead_steps)};
    const CoinTosses tosses = find_coin_tosses(analysis, for_look_ahead);
    if (tosses.unavoidable != no_cell) return tosses.unavoidable;
    Budget for_search{budget.stop, std::min(budget.steps, search_steps)};
    if (const std::optional<Cell> cell = guess_in_closed_part(analysis, for_search)) return *cell;
    if (const std::optional<Cell> cell = guess_in_endgame(analysis, for_search)) return *cell;
    return LookAhead(analysis, tosses.chances, for_look_ahead).best();
}

}  // namespace mined::solver
