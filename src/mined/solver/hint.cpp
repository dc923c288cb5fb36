#include "mined/solver/hint.h"

#include <fmt/core.h>

#include <optional>

#include "mined/solver/analysis.h"
#include "mined/solver/guess.h"
#include "mined/solver/wording.h"

namespace mined {
namespace {

using namespace solver;

std::string lesson_for(Hint::Kind kind) {
    switch (kind) {
        case Hint::Kind::one_number: return "lesson-one-number";
        case Hint::Kind::two_numbers: return "lesson-two-numbers";
        case Hint::Kind::chain: return "lesson-chain";
        case Hint::Kind::count: return "lesson-count";
        case Hint::Kind::wrong_flag: return "lesson-wrong-flag";
        case Hint::Kind::guess:
        case Hint::Kind::undecided: return "lesson-guess";
        case Hint::Kind::nothing: break;
    }
    return "";
}

Hint no_hint(const std::string& text) {
    Hint hint;
    hint.text = text;
    return hint;
}

// Answers questions about one position. The odds, and each search after them, get the budget anew.
class Tutor {
public:
    Tutor(const Position& position, const base::Budget& budget)
        : position_(position), budget_(budget), analysis_(analysed(position, budget)), prover_(position) {}

    bool exact() const { return analysis_.outcome == Outcome::counted; }
    double risk(Square square) const { return analysis_.risk(grid().cell(square)); }
    std::string risk_text(Square square) const { return solver::risk_text(risk(square), exact()); }

    std::vector<Cell> proved(Grid::State state, std::optional<bool> flagged = std::nullopt) const {
        std::vector<Cell> cells;
        for (Cell cell = 0; cell < grid().end(); ++cell) {
            if (grid().state(cell) == state && flagged.value_or(is_flagged(cell)) == is_flagged(cell))
                cells.push_back(cell);
        }
        return cells;
    }

    // For the proved cell with the shortest proof; of equals, the first.
    Hint simplest(const std::vector<Cell>& cells) {
        base::Budget budget = budget_;
        for (std::size_t length = 1; length <= 2; ++length) {
            for (const Cell cell : cells) {
                if (const auto proof = prover_.prove(cell, is_mine(cell), length, budget))
                    return from(*proof);
            }
        }
        base::Budget for_numbers = budget_;
        const Grid by_numbers = proved_by_numbers(position_, for_numbers);
        std::optional<Proof> best;
        for (const Cell cell : cells) {
            if (by_numbers.is_unknown(cell)) continue;
            const std::size_t longest = best ? best->numbers.size() - 1 : Prover::any_length;
            if (auto proof = prover_.prove(cell, is_mine(cell), longest, budget)) best = std::move(proof);
        }
        if (best) return from(*best);
        // A cell beside no number has the plainest count.
        const auto beside_no_number = [&](Cell cell) {
            const auto around = grid().around(cell);
            return std::none_of(around.begin(), around.end(),
                                [&](Cell each) { return grid().state(each) == Grid::State::open; });
        };
        const auto plainest = std::find_if(cells.begin(), cells.end(), beside_no_number);
        const Cell cell = plainest != cells.end() ? *plainest : cells.front();
        if (!by_numbers.is_unknown(cell) || for_numbers.spent()) {
            return about(
                cell, Hint::Kind::chain, {},
                fmt::format("The numbers prove that this square is {}, but the chain is too long to show.",
                            nature(is_mine(cell))));
        }
        budget = budget_;
        const CountProof proof = prove_by_count(by_numbers, cell, is_mine(cell), budget);
        return about(cell, Hint::Kind::count, proof.numbers,
                     count_text(proof, cell, is_mine(cell), position_.size().mines));
    }

    Hint best_guess() {
        const Cell safest = analysis_.safest();
        if (safest == no_cell) return no_hint("Every safe square is uncovered.");
        base::Budget budget = budget_;
        const Cell cell = choose_guess(analysis_, budget);
        if (untouched()) return first_square(cell);
        const std::string risk = risk_text(grid().square(cell));
        if (!exact()) {
            return uncertain(cell,
                             "This position is too tangled to work out in full. This square looks best: its "
                             "chance of a mine is " +
                                 risk + ".");
        }
        const std::string least = risk_text(grid().square(safest));
        return uncertain(
            cell,
            fmt::format("No square is certain to be safe, so you must guess. This one is best: "
                        "its chance of a mine is {}{}.",
                        risk,
                        risk == least ? "" : ", and it should help you more than the safest, at " + least));
    }

    Hint safest_square() const {
        const Cell cell = analysis_.safest();
        return uncertain(
            cell, fmt::format("{} Its chance of a mine was {}.",
                              exact() ? "No square was safer than this one." : "This square looked safest.",
                              risk_text(grid().square(cell))));
    }

    Hint explain(Square square) {
        const Cell cell = grid().cell(square);
        if (!grid().is_unknown(cell)) return simplest({cell});
        if (untouched()) return first_square(cell);
        const bool safe_elsewhere = !proved(Grid::State::safe).empty();
        const std::string least = risk_text(grid().square(analysis_.safest()));
        const std::string advice = safe_elsewhere ? " Another square can be proved safe."
                                   : !exact()     ? ""
                                   : least == risk_text(square)
                                       ? " No square is safer."
                                       : " No square is certain; the safest has " + least + ".";
        return uncertain(cell, fmt::format("{}: its chance of a mine is {}.{}",
                                           exact() ? "This square could go either way"
                                                   : "This position is too tangled to decide this square",
                                           risk_text(square), advice));
    }

private:
    static Analysis analysed(const Position& position, base::Budget budget) {
        return analyse(position, budget);
    }

    const Grid& grid() const { return analysis_.grid; }
    bool is_mine(Cell cell) const { return grid().state(cell) == Grid::State::mine; }
    bool is_flagged(Cell cell) const { return position_.at(grid().square(cell)) == Position::flagged; }
    bool untouched() const { return prover_.grid().unknown_count() == position_.size().squares(); }

    Hint about(Cell cell, Hint::Kind kind, const std::vector<Rule>& numbers, std::string text) const {
        if (grid().state(cell) == Grid::State::safe && is_flagged(cell)) {
            kind = Hint::Kind::wrong_flag;
            text = "This flag is wrong. " + text;
        }
        Hint hint{kind, grid().square(cell), analysis_.risk(cell), {}, std::move(text), lesson_for(kind)};
        for (const Rule& rule : numbers) hint.numbers.push_back(grid().square(rule.number));
        return hint;
    }

    Hint from(const Proof& proof) {
        const Hint::Kind kind = proof.numbers.size() == 1   ? Hint::Kind::one_number
                                : proof.numbers.size() == 2 ? Hint::Kind::two_numbers
                                                            : Hint::Kind::chain;
        base::Budget budget = budget_;
        return about(proof.cell, kind, proof.numbers, proof_text(proof, prover_, budget));
    }

    Hint uncertain(Cell cell, std::string text) const {
        return about(cell, exact() ? Hint::Kind::guess : Hint::Kind::undecided, {}, std::move(text));
    }

    Hint first_square(Cell cell) const {
        return uncertain(
            cell,
            "The first square of a new game is never a mine. A corner is the most likely to open an area.");
    }

    const Position& position_;
    base::Budget budget_;
    Analysis analysis_;
    Prover prover_;
};

}  // namespace

Hint next_hint(const Position& position, const base::Budget& budget) {
    Tutor tutor(position, budget);
    if (const auto wrong_flags = tutor.proved(Grid::State::safe, true); !wrong_flags.empty())
        return tutor.simplest(wrong_flags);
    std::vector<Cell> cells = tutor.proved(Grid::State::safe);
    for (const Cell mine : tutor.proved(Grid::State::mine, false)) cells.push_back(mine);
    return cells.empty() ? tutor.best_guess() : tutor.simplest(cells);
}

Hint explain_square(const Position& position, Square square, const base::Budget& budget) {
    if (!position.size().contains(square) || !position.is_covered(square))
        return no_hint("This square is uncovered already.");
    return Tutor(position, budget).explain(square);
}

Verdict judge_loss(const Position& before, Square mine, const base::Budget& budget) {
    Tutor tutor(before, budget);
    if (tutor.risk(mine) == 1) return {"That square was provably a mine.", tutor.explain(mine)};
    const std::string risk = tutor.risk_text(mine);
    if (const std::vector<Cell> safe = tutor.proved(Grid::State::safe); !safe.empty()) {
        return {fmt::format("That was a gamble (risk {}) while a safe square could be proved.", risk),
                tutor.simplest(safe)};
    }
    const Hint safest = tutor.safest_square();
    if (!tutor.exact()) return {"That position was too tangled to judge; the risk was " + risk + ".", safest};
    const std::string least = tutor.risk_text(safest.square);
    return {least == risk
                ? fmt::format("A guess was forced. Your risk was {}, the best on offer.", risk)
                : fmt::format("A guess was forced. Your risk was {}; the best on offer was {}.", risk, least),
            safest};
}

}  // namespace mined
