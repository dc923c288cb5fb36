#include "mined/solver/look_ahead.h"

#include <algorithm>
#include <tuple>

#include "mined/solver/win_estimate.h"

namespace mined::solver {
namespace {

// A candidate is at least this safe, beside the safest cell that can tell something.
constexpr double candidate_safety = 0.85;
// Finalists come this close to the best candidate at first sight.
constexpr double finalist_score = 0.975;
constexpr int most_finalists = 4;
// How far a finalist is followed. Opening a safe cell takes 1 off the depth.
constexpr int full_depth = 4;
constexpr int depth_of_a_guess = 2;
// Outcomes that are rarer, or that have more safe cells, are judged at sight.
constexpr double least_chance_followed = 0.06;
constexpr int most_safe_cells_followed = 3;
constexpr int later_guesses = 3;
// The last outcomes of a cell are not counted once they are this rare together, and get the usual worth.
constexpr double least_chance_counted = 0.01;
constexpr double usual_worth = 0.92;
// A coin toss loses half of its games, unless it is taken or broken up now.
constexpr double coin_toss_bonus = 0.5;
// Corners and edges.
constexpr int most_neighbours_of_a_fresh_start = 5;

constexpr double no_chance = 1e-9;

// A score is a sum over outcomes of their chance, seen from the real position, times their worth.
class LookAhead {
public:
    LookAhead(Analysis& analysis, const CoinTosses& tosses, base::Budget& budget)
        : analysis_(analysis),
          grid_(analysis.grid),
          tosses_(tosses),
          budget_(budget),
          win_estimate_(grid_),
          levels_(static_cast<std::size_t>(full_depth) + 1, Supposition(analysis.exact_odds)) {}

    Cell best() {
        const std::vector<Cell> finalists = finalists_among(candidates());
        if (finalists.size() < 2) return finalists.empty() ? analysis_.safest() : finalists.front();
        Cell best = finalists.front();
        double best_score = 0;
        for (const Cell cell : finalists) {
            const double score = first_guess(cell, best_score, full_depth);
            if (budget_.spent()) break;
            if (score <= best_score + no_chance) continue;
            best_score = score;
            best = cell;
        }
        return best;
    }

private:
    // Ranks are floats so that equal ones sort alike, however they were summed.
    struct Candidate {
        float rank;
        int neighbours;
        Cell cell;

        bool operator<(const Candidate& other) const {
            return std::tie(other.rank, neighbours, cell) < std::tie(rank, other.neighbours, other.cell);
        }
    };

    double bonus(Cell cell) const { return 1 + coin_toss_bonus * tosses_.chances[cell]; }

    // Safest first. Of the cells far from all numbers, the one with the fewest neighbours stands for all.
    std::vector<Candidate> candidates() {
        const auto is_free = [&](Cell each) { return analysis_.exact_odds.is_free(each); };
        std::vector<Candidate> all;
        for (const Cell cell : grid_.unknown_cells()) {
            const auto rank = static_cast<float>((1 - analysis_.risks[cell]) * bonus(cell));
            if (grid_.touches_unknown(cell)) all.push_back({rank, grid_.rule_at(cell).size, cell});
        }
        std::sort(all.begin(), all.end());
        std::vector<Candidate> chosen;
        bool has_remote = false;
        for (const Candidate& candidate : all) {
            const Rule around = grid_.rule_at(candidate.cell);
            const bool free = is_free(candidate.cell);
            if (free && around.size <= most_neighbours_of_a_fresh_start)
                fresh_starts_.push_back(candidate.cell);
            const bool remote = free && tosses_.chances[candidate.cell] == 0 &&
                                std::all_of(around.begin(), around.end(), is_free);
            if (!remote || !has_remote) chosen.push_back(candidate);
            has_remote = has_remote || remote;
        }
        std::stable_sort(fresh_starts_.begin(), fresh_starts_.end(), [&](Cell left, Cell right) {
            return grid_.rule_at(left).size < grid_.rule_at(right).size;
        });
        return chosen;
    }

    std::vector<Cell> finalists_among(const std::vector<Candidate>& candidates) {
        std::vector<Candidate> scored;
        double least_safety = 0;
        double least_score = 0;
        for (const Candidate& candidate : candidates) {
            if (candidate.rank < least_safety) break;
            const double score = first_guess(candidate.cell, least_score, 0);
            if (budget_.spent()) break;
            if (score == 0) continue;
            if (scored.empty()) least_safety = candidate_safety * candidate.rank;
            least_score = std::max(least_score, finalist_score * score);
            scored.push_back({static_cast<float>(score), candidate.neighbours, candidate.cell});
        }
        std::sort(scored.begin(), scored.end());
        std::vector<Cell> finalists;
        float previous = 0;
        for (const Candidate& each : scored) {
            if (each.rank < least_score || std::ssize(finalists) == most_finalists) break;
            // The same score nearly always means a mirror image.
            if (each.rank != previous) finalists.push_back(each.cell);
            previous = each.rank;
        }
        return finalists;
    }

    double first_guess(Cell cell, double to_beat, int depth) {
        return bonus(cell) * open(cell, 1 - analysis_.risks[cell], to_beat / bonus(cell), depth, true);
    }

    // `survival` is the chance of getting here and finding the cell safe. Returns 0 for a score that cannot
    // beat the one given, and for a guess that tells nothing.
    double open(Cell cell, double survival, double to_beat, int depth, bool is_guess) {
        if (survival <= to_beat) return 0;
        Supposition& supposed = levels_[opened_.size()];
        Rule around = grid_.rule_at(cell);
        around.need = 0;
        opened_.push_back(cell);
        further_.insert(further_.end(), {Rule::on(cell, false), around});
        supposed.suppose(further_, budget_);
        double unseen = survival;
        double score = 0;
        for (int number = 0; number <= around.size && unseen > no_chance && score + unseen > to_beat;
             ++number) {
            if (score > 0 && unseen < least_chance_counted) {
                score += unseen * usual_worth;
                break;
            }
            further_.back().need = number;
            const double chance = supposed.chance(number, budget_);
            if (chance == 0) continue;
            if (is_guess && chance > survival - no_chance) break;
            unseen -= chance;
            win_estimate_.look_at(supposed.risks(budget_), opened_);
            score += go_on(chance, to_beat - score - unseen, depth);
        }
        opened_.pop_back();
        further_.resize(2 * opened_.size());
        return score > to_beat ? score : 0;
    }

    // The score of the position that the estimate has just looked at.
    double go_on(double chance, double to_beat, int depth) {
        const double at_sight = chance * win_estimate_.worth();
        if (depth == 0 || chance <= least_chance_followed ||
            win_estimate_.safe_cells() > most_safe_cells_followed)
            return at_sight;
        if (win_estimate_.safe_cells() > 0)
            return open(win_estimate_.best_safe_cell(), chance, to_beat, depth - 1, false);
        const std::vector<WinEstimate::Guess> guesses =
            win_estimate_.guesses(static_cast<std::size_t>(later_guesses), fresh_starts_);
        double best = 0;
        for (const auto& [cell, risk] : guesses) {
            best = std::max(best, open(cell, chance * (1 - risk), std::max(best, to_beat),
                                       std::max(0, depth - depth_of_a_guess), true));
        }
        // With nothing to beat, 0 means that no guess tells anything.
        return best == 0 && (guesses.empty() || to_beat <= 0) ? at_sight : best;
    }

    Analysis& analysis_;
    const Grid& grid_;
    const CoinTosses& tosses_;
    base::Budget& budget_;
    WinEstimate win_estimate_;
    std::vector<Cell> fresh_starts_;  // free cells, those with the fewest neighbours first
    std::vector<Supposition> levels_;
    std::vector<Cell> opened_;
    std::vector<Rule> further_;  // two for each of those
};

}  // namespace

Cell look_ahead(Analysis& analysis, const CoinTosses& tosses, base::Budget& budget) {
    return LookAhead(analysis, tosses, budget).best();
}

}  // namespace mined::solver
