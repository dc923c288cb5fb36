#include "mined/solver/hint.h"

#include <optional>

#include "base/words.h"
#include "mined/solver/analysis.h"
#include "mined/solver/guess.h"
#include "mined/solver/proof.h"
#include "mined/solver/reason.h"

namespace mined {
namespace {

using namespace solver;

// `sentence` comes from tr_later(). It may name the {risk} of a square, and the {least} risk of any.
std::string with_risks(const char* sentence, const std::string& risk, const std::string& least = "") {
    return tr(sentence, {{"risk", risk}, {"least", least}});
}

// Answers questions about one position. The odds, and each search after them, get the budget anew.
class Tutor {
public:
    Tutor(const Position& position, const base::Budget& budget)
        : position_(position), budget_(budget), analysis_(analysed(position, budget)), prover_(position) {}

    bool exact() const { return analysis_.outcome == Outcome::counted; }
    double risk(Square square) const { return analysis_.risk(grid().cell(square)); }
    std::string risk_text(Square square) const {
        return mined::risk_text(risk(square), exact() ? Precision::exact : Precision::estimated);
    }
    bool knows_safe() const { return !proved(Grid::State::safe).empty(); }
    // Risks that show as the same percentage count as equal.
    bool is_safest(Square square) const { return risk_percent(risk(square)) == risk_percent(risk(safest())); }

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
                if (prover_.prove(cell, is_mine(cell), length, budget)) return proof_of(cell);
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
        if (best) return proof_of(best->cell);
        // A cell beside no number has the plainest count.
        const auto beside_no_number = [&](Cell cell) {
            const auto around = grid().around(cell);
            return std::none_of(around.begin(), around.end(),
                                [&](Cell each) { return grid().state(each) == Grid::State::open; });
        };
        const auto plainest = std::find_if(cells.begin(), cells.end(), beside_no_number);
        return proof_of(plainest != cells.end() ? *plainest : cells.front());
    }

    Hint best_guess() {
        if (analysis_.safest() == no_cell) return {.text = tr("Every safe square is uncovered.")};
        base::Budget budget = budget_;
        const Square square = grid().square(choose_guess(analysis_, budget));
        if (!exact()) {
            return uncertain(square, tr_later("This position is too complex to work out fully. This square "
                                              "looks best, and its chance of a mine is {risk}."));
        }
        return uncertain(
            square,
            is_safest(square)
                ? tr_later("No square is certain to be safe, so you must guess. This one is the best choice, "
                           "and its chance of a mine is {risk}.")
                : tr_later(
                      "No square is certain to be safe, so you must guess. The chance of a mine here is "
                      "{risk}. The safest square has {least}, but this one is likely to tell you more."));
    }

    Hint safest_square() const {
        return uncertain(safest(),
                         exact()
                             ? tr_later("No square was safer than this one. Its chance of a mine was {risk}.")
                             : tr_later("This square looked safest. Its chance of a mine was {risk}."));
    }

    Hint explain(Square square) const {
        if (!grid().is_unknown(grid().cell(square))) return proof_of(grid().cell(square));
        Hint hint = uncertain(
            square,
            exact()
                ? tr_later(
                      "The numbers do not tell whether this square is safe. Its chance of a mine is {risk}.")
                : tr_later("This position is too complex to work out fully. The chance of a mine here is "
                           "{risk}."));
        if (knows_safe()) {
            hint.say(tr("There is a safe square to find elsewhere."));
        } else if (exact() && !untouched()) {
            hint.say(with_risks(is_safest(square)
                                    ? tr_later("No square is safer.")
                                    : tr_later("You must guess, and the safest square has a risk of {risk}."),
                                risk_text(safest())));
        }
        return hint;
    }

    // None of them is proved safe.
    bool cannot_all_be_mines(const std::vector<Square>& squares) const {
        Analysis supposed = analysis_;
        for (const Square square : squares) {
            if (grid().is_unknown(grid().cell(square))) supposed.grid.settle(grid().cell(square), true);
        }
        base::Budget budget = budget_;
        return supposed.grid.mines_left() < 0 || supposed.reckon(budget) == Outcome::impossible;
    }

private:
    static Analysis analysed(const Position& position, base::Budget budget) {
        return analyse(position, budget);
    }

    const Grid& grid() const { return analysis_.grid; }
    bool is_mine(Cell cell) const { return grid().state(cell) == Grid::State::mine; }
    bool is_flagged(Cell cell) const { return position_.at(grid().square(cell)) == Position::flagged; }
    bool untouched() const { return prover_.grid().unknown_count() == position_.size().squares(); }

    Square safest() const { return grid().square(analysis_.safest()); }

    // It builds on the flags that are proved right. To show that a flag is wrong, it trusts none.
    Hint proof_of(Cell cell) const {
        const bool is_wrong_flag = is_flagged(cell) && !is_mine(cell);
        Position trusted = position_;
        for (const Square square : trusted.size().all()) {
            const Cell each = grid().cell(square);
            if (is_flagged(each) && (is_wrong_flag || each == cell || !is_mine(each)))
                trusted.set(square, Position::covered);
        }
        Hint hint = reason_for(trusted, grid().square(cell), analysis_.risk(cell), budget_);
        if (is_wrong_flag) {
            hint.kind = Hint::Kind::wrong_flag;
            hint.lesson = "course-mark";
            hint.start_with(tr("This flag is wrong."));
        }
        return hint;
    }

    Hint uncertain(Square square, const char* sentence) const {
        if (untouched())
            sentence = tr_later(
                "The first square of a new game is never a mine. A corner is the most likely to open an "
                "area.");
        return {.kind = exact() ? Hint::Kind::guess : Hint::Kind::undecided,
                .square = square,
                .risk = risk(square),
                .text = with_risks(sentence, risk_text(square), risk_text(safest())),
                .lesson = "course-guess"};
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
        return {.text = tr("This square is already uncovered.")};
    return Tutor(position, budget).explain(square);
}

Verdict judge_loss(const Position& before, Square mine, const base::Budget& budget) {
    Tutor tutor(before, budget);
    if (tutor.risk(mine) == 1) return {tr("The numbers showed that this was a mine."), tutor.explain(mine)};
    const std::string risk = tutor.risk_text(mine);
    if (tutor.knows_safe()) {
        return {with_risks(tr_later("You guessed ({risk} risk), but there was a safe square to find."), risk),
                tutor.simplest(tutor.proved(Grid::State::safe))};
    }
    const Hint safest = tutor.safest_square();
    if (!tutor.exact())
        return {with_risks(tr_later("That position was too complex to work out fully. Your risk was {risk}."),
                           risk),
                safest};
    return {
        with_risks(
            tutor.is_safest(mine)
                ? tr_later("You had to guess, and no square was safer than yours ({risk} risk).")
                : tr_later("You had to guess. Your risk was {risk}, but another square had only {least}."),
            risk, tutor.risk_text(safest.square)),
        safest};
}

Verdict judge_chord(const Position& before, const Board& board, Square number, const base::Budget& budget) {
    std::vector<Square> flags;
    std::vector<Square> wrong;
    for (const Square square : before.size().around(number)) {
        if (before.at(square) != Position::flagged) continue;
        flags.push_back(square);
        if (!board.is_mine(square)) wrong.push_back(square);
    }
    if (wrong.empty()) return {tr("No flag was wrong."), {}};

    const Tutor tutor(before, budget);
    const Square flag = std::ranges::min(wrong, {}, [&](Square square) { return tutor.risk(square); });
    const char* sentence = tr_later("You had to guess, and the chance of a mine under the flag was {risk}.");
    if (tutor.risk(flag) == 0) {
        sentence = tr_later("The numbers showed that the flagged square was safe.");
    } else if (tutor.cannot_all_be_mines(flags)) {
        sentence = tr_later("The numbers showed that those flags could not all be right.");
    } else if (tutor.knows_safe()) {
        sentence =
            tr_later("The flag was a guess ({risk} chance of a mine), but there was a safe square to find.");
    } else if (!tutor.exact()) {
        sentence = tr_later("The chance of a mine under the flag was {risk}.");
    }
    return {base::sentences({tr("You cleared around a number that had a wrong flag."),
                             with_risks(sentence, tutor.risk_text(flag))}),
            tutor.explain(flag)};
}

}  // namespace mined
