#include "mined/solver/look_ahead.h"

#include <algorithm>
#include <tuple>

#include "mined/solver/win_estimate.h"

namespace mined::solver {
namespace {

// The search goes in rounds. Each looks further than the one before, at fewer candidates.
struct Round {
    int depth;            // uncovering a safe cell takes 1 off it, and a later guess 2
    double least_chance;  // a rarer outcome is judged at sight
    double kept_score;    // the candidates that come this close to the best go on to the next round
    std::size_t most_kept;
};
constexpr std::array<Round, 4> rounds{
    {{0, 0.04, 0.93, 20}, {3, 0.1, 0.975, 6}, {4, 0.05, 0.988, 4}, {7, 0.022, 1, 1}}};

constexpr int depth_of_a_guess = 2;
// An outcome with more safe cells than this is judged at sight.
constexpr int most_safe_cells_followed = 5;
// An outcome with none is followed through this many guesses, and so it must be likelier than the round asks.
constexpr std::size_t later_guesses = 3;
constexpr double chance_for_later_guesses = 1.5;
// The last outcomes of a cell get the usual worth, once they are together this share of the round's chance.
constexpr double chance_not_counted = 0.25;
constexpr double usual_worth = 0.92;

// A coin toss loses half of its games, unless it is taken or broken up now.
constexpr double coin_toss_bonus = 0.5;
// These three correct the scores. They are rounded from a regression on 270,000 guesses in 30x16x99, each of
// which was played out beside one or two rivals on the same board. The estimate does not see that every
// uncovered cell is progress, so without the first a line would look worse the further it was followed.
constexpr double bonus_for_each_cell = 0.01;
constexpr double bonus_for_a_corner = 0.007;
constexpr double caution = 0.22;  // a guess's own risk counts this much more than those that may follow

constexpr int neighbours_of_a_corner = 3;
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
          win_estimate_(grid_, analysis.exact_odds.risks()),
          levels_(static_cast<std::size_t>(rounds.back().depth) + 1, Supposition(analysis.exact_odds)) {}

    Cell best() {
        std::vector<Candidate> left = candidates();
        for (const Round& round : rounds) {
            round_ = round;
            std::vector<Candidate> kept = best_among(left);
            if (kept.empty()) return round.depth == 0 ? analysis_.safest() : left.front().cell;
            left = std::move(kept);
            if (left.size() == 1) break;
        }
        return left.front().cell;
    }

private:
    enum class Click : std::uint8_t { guess, safe };

    // Ranks are floats so that equal ones sort alike, however they were summed.
    struct Candidate {
        float rank;
        int neighbours;
        Cell cell;

        bool operator<(const Candidate& other) const {
            return std::tie(other.rank, neighbours, cell) < std::tie(rank, other.neighbours, other.cell);
        }
    };

    double bonus(Cell cell) const {
        return (1 + coin_toss_bonus * tosses_.chances[cell]) * (1 - caution * analysis_.risks[cell]);
    }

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

    // Plays one round, and gives the best first. Past the budget, it knows only those that it has scored.
    std::vector<Candidate> best_among(const std::vector<Candidate>& candidates) {
        std::vector<Candidate> scored;
        double least_score = 0;
        for (const Candidate& candidate : candidates) {
            const double score = first_guess(candidate.cell, least_score);
            if (budget_.spent()) break;
            if (score == 0) continue;
            least_score = std::max(least_score, round_.kept_score * score);
            scored.push_back({static_cast<float>(score), candidate.neighbours, candidate.cell});
        }
        std::sort(scored.begin(), scored.end());
        std::vector<Candidate> kept;
        for (const Candidate& each : scored) {
            if (each.rank < static_cast<float>(least_score) || kept.size() == round_.most_kept) break;
            // The same score nearly always means a mirror image.
            if (kept.empty() || each.rank != kept.back().rank) kept.push_back(each);
        }
        return kept;
    }

    double first_guess(Cell cell, double to_beat) {
        return bonus(cell) * open(cell, 1 - analysis_.risks[cell], to_beat / bonus(cell), round_.depth);
    }

    // `survival` is the chance of getting here and finding the cell safe. Returns 0 for a score that cannot
    // beat the one given, and for a guess that tells nothing.
    double open(Cell cell, double survival, double to_beat, int depth, Click click = Click::guess) {
        Rule around = grid_.rule_at(cell);
        const bool fresh_corner = click == Click::guess && around.size <= neighbours_of_a_corner &&
                                  analysis_.exact_odds.is_free(cell);
        const double progress = 1 + bonus_for_each_cell + (fresh_corner ? bonus_for_a_corner : 0);
        to_beat /= progress;
        if (survival <= to_beat) return 0;
        Supposition& supposed = levels_[opened_.size()];
        around.need = 0;
        opened_.push_back(cell);
        further_.insert(further_.end(), {Rule::on(cell, false), around});
        supposed.suppose(further_, budget_);
        double unseen = survival;
        double score = 0;
        for (int number = 0; number <= around.size && unseen > no_chance && score + unseen > to_beat;
             ++number) {
            if (score > 0 && unseen < chance_not_counted * round_.least_chance) {
                score += unseen * usual_worth;
                break;
            }
            further_.back().need = number;
            const double chance = supposed.chance(number, budget_);
            if (chance == 0) continue;
            if (click == Click::guess && chance > survival - no_chance) break;
            unseen -= chance;
            win_estimate_.look_at(supposed.risks(budget_), opened_);
            score += go_on(chance, to_beat - score - unseen, depth);
        }
        opened_.pop_back();
        further_.resize(2 * opened_.size());
        return score > to_beat ? progress * score : 0;
    }

    // The score of the position that the estimate has just looked at.
    double go_on(double chance, double to_beat, int depth) {
        const double at_sight = chance * win_estimate_.worth();
        if (depth == 0 || chance <= round_.least_chance ||
            win_estimate_.safe_cells() > most_safe_cells_followed)
            return at_sight;
        if (win_estimate_.safe_cells() > 0)
            return open(win_estimate_.best_safe_cell(), chance, to_beat, depth - 1, Click::safe);
        if (chance < chance_for_later_guesses * round_.least_chance) return at_sight;
        const std::vector<WinEstimate::Guess> guesses = win_estimate_.guesses(later_guesses, fresh_starts_);
        double best = 0;
        for (const auto& [cell, risk] : guesses) {
            best = std::max(best, open(cell, chance * (1 - risk), std::max(best, to_beat),
                                       std::max(0, depth - depth_of_a_guess)));
        }
        // With nothing to beat, 0 means that no guess tells anything.
        return best == 0 && (guesses.empty() || to_beat <= 0) ? at_sight : best;
    }

    Analysis& analysis_;
    const Grid& grid_;
    const CoinTosses& tosses_;
    base::Budget& budget_;
    WinEstimate win_estimate_;
    Round round_{};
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
