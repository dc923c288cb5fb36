#include "mined/solver/reason.h"

#include <set>

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "mined/solver/derivation.h"
#include "mined/solver/proof.h"

namespace mined {
namespace {

using namespace solver;

std::string supposition(bool mine) {
    return mine ? tr("Suppose that this square is a mine.") : tr("Suppose that this square is safe.");
}
std::string refutation(bool mine) {
    return mine ? tr("That is impossible, so this square is a mine.")
                : tr("That is impossible, so this square is safe.");
}
std::string conclusion(bool mine) {
    return mine ? tr("That means this square is a mine.") : tr("That means this square is safe.");
}

// Tells the steps of a proof, a few sentences for each. A number is only ever named at the start of a
// sentence, so that its name needs one form in any language.
class Narrator {
public:
    Narrator(const Position& position, const Grid& known, Hint subject)
        : position_(position),
          known_(known),
          subject_(known.cell(subject.square)),
          hint_(std::move(subject)) {}

    Hint tell(const std::vector<Deduction>& steps) {
        const bool mine = hint_.risk == 1;
        const bool refutes = steps.back().cells.empty();
        for (const Deduction& step : steps) {
            numbers_.insert(step.key.number);
            if (step.is_pair()) numbers_.insert(step.other.number);
            hint_.effort += step.is_pair() ? 5 : 2;
        }
        // The first telling finds the squares that need letters, so that those can run in reading order.
        for (const Deduction& step : steps) tell(step);
        hint_.text.clear();
        if (refutes) hint_.say(supposition(!mine));
        for (const Deduction& step : steps) {
            tell(step);
            if (&step != &steps.back()) tell_result(step);
        }
        hint_.say(refutes ? refutation(mine) : conclusion(mine));
        for (const Cell cell : numbers_) hint_.numbers.push_back(known_.square(cell));
        for (const Cell cell : lettered_) hint_.lettered.push_back(known_.square(cell));
        hint_.lesson = refutes ? "course-chain" : lesson_for(steps);
        return hint_;
    }

private:
    int face(Cell number) const { return position_.at(known_.square(number)); }

    // The step of the course that teaches the hardest part of the proof.
    const char* lesson_for(const std::vector<Deduction>& steps) const {
        const auto pairs = std::ranges::count_if(steps, &Deduction::is_pair);
        if (pairs == 0) return steps.size() == 1 && hint_.risk == 0 ? "course-number" : "course-mark";
        if (pairs > 1) return "course-chain";
        const Deduction& pair = *std::ranges::find_if(steps, &Deduction::is_pair);
        if (pair.key.need != face(pair.key.number) || pair.other.need != face(pair.other.number))
            return "course-reduce";
        return pair.key.need == pair.other.need ? "course-1-1" : "course-1-2";
    }

    // Gives each cell a letter, unless it is the subject. That comes last, as `this_square`, because other
    // languages need a different form of those words for each place in a sentence.
    std::vector<std::string> names(const std::vector<Cell>& cells, const std::string& this_square = "") {
        std::vector<std::string> words;
        for (const Cell cell : std::set(cells.begin(), cells.end())) {
            if (cell == subject_) continue;
            const auto place = lettered_.insert(cell).first;
            words.emplace_back(1, static_cast<char>('A' + std::distance(lettered_.begin(), place)));
        }
        if (words.size() < cells.size()) words.push_back(this_square);
        return words;
    }

    // "A, B and this square".
    std::string list(const std::vector<Cell>& cells, const std::string& this_square) {
        return base::listed(names(cells, this_square));
    }

    // Numbers that look alike are told apart by their side or, if that is unclear, by a square beside them.
    std::string name(Cell number) {
        const auto named = [&](const char* form, const std::vector<Cell>& beside = {}) {
            return tr(form, {{"digit", face(number)},
                             {"square", list(beside, tr_in("below, above or beside ...", "this square"))}});
        };
        const Square own = known_.square(number);
        int alike = 0;
        std::set<int> columns;
        std::set<int> rows;
        for (const Cell each : numbers_) {
            if (face(each) != face(number)) continue;
            ++alike;
            columns.insert(known_.square(each).x);
            rows.insert(known_.square(each).y);
        }
        // Translators: this and the next names fill {number}, which is always the subject that starts a
        // sentence.
        if (alike == 1) return named(tr_later("The highlighted {digit}"));
        if (base::count(columns) == alike) {
            if (own.x == *columns.begin()) return named(tr_later("The highlighted {digit} on the left"));
            if (own.x == *columns.rbegin()) return named(tr_later("The highlighted {digit} on the right"));
        } else if (base::count(rows) == alike) {
            if (own.y == *rows.begin()) return named(tr_later("The upper highlighted {digit}"));
            if (own.y == *rows.rbegin()) return named(tr_later("The lower highlighted {digit}"));
        }
        if (alike == 3 && std::max(columns.size(), rows.size()) == 3)
            return named(tr_later("The highlighted {digit} in the middle"));
        // In the order of Grid::around().
        constexpr std::array forms{tr_later("The {digit} below and right of {square}"),
                                   tr_later("The {digit} below {square}"),
                                   tr_later("The {digit} below and left of {square}"),
                                   tr_later("The {digit} right of {square}"),
                                   tr_later("The {digit} left of {square}"),
                                   tr_later("The {digit} above and right of {square}"),
                                   tr_later("The {digit} above {square}"),
                                   tr_later("The {digit} above and left of {square}")};
        constexpr std::array straight_first{1, 6, 3, 4, 0, 2, 5, 7};
        const std::array<Cell, 8> around = known_.around(number);
        const int side = std::ranges::max(
            straight_first, {}, [&](int each) { return known_.is_unknown(base::nth(around, each)); });
        return named(base::nth(forms, side), {base::nth(around, side)});
    }

    void tell_need(const Rule& rule) {
        const base::Filling number{"number", name(rule.number)};
        hint_.say(
            rule.need == face(rule.number)
                ? tr_count("{number} needs one mine.", "{number} needs {count} mines.", rule.need, {number})
                : tr_count("{number} needs one more mine.", "{number} needs {count} more mines.", rule.need,
                           {number}));
    }

    void tell_result(const Deduction& step) {
        // Translators: {squares} is one letter or a list, such as "A, B and this square". "It" is always a
        // number.
        const base::Filling squares{"squares",
                                    list(step.cells, tr_in("subject of a sentence", "this square"))};
        const int count = base::count(step.cells);
        if (!step.mine)
            return hint_.say(tr_count("So {squares} is safe.", "So {squares} are safe.", count, {squares}));
        // The "squares left" of the sentence before may include a mine that was supposed or deduced earlier.
        const bool adds_to_others =
            !step.is_pair() && known_.rule_at(step.key.number).size - base::count(step.given) > count;
        hint_.say(
            adds_to_others
                ? tr_count("So {squares} is a mine too.", "So {squares} are mines too.", count, {squares})
                : tr_count("So {squares} is a mine.", "So {squares} are mines.", count, {squares}));
    }

    void tell(const Deduction& step) {
        names(step.cells);
        if (step.is_pair()) return tell_pair(step);
        if (step.key.need <= 0) return tell_full(step);
        // Mines that were only deduced stay among its squares, which makes for a shorter story.
        const Rule rule = known_.rule_at(step.key.number);
        const int room = rule.size - base::count(step.given);
        tell_need(rule);
        if (room == 0) return hint_.say(tr("It has no square left that could be a mine."));
        hint_.say(step.given.empty() && rule.need == face(rule.number)
                      ? tr_count("It touches only one covered square.",
                                 "It touches only {count} covered squares.", room)
                      : tr_count("It has only one square left.", "It has only {count} squares left.", room));
    }

    void tell_full(const Deduction& step) {
        const int mines = face(step.key.number);
        const base::Filling number{"number", name(step.key.number)};
        if (step.cells.empty()) return hint_.say(tr("{number} now touches too many mines.", {number}));
        if (mines == 0) return hint_.say(tr("A blank square has no mines around it."));
        if (step.given.empty()) {
            return hint_.say(tr_count("{number} already touches a flag, so it needs no more mines.",
                                      "{number} already touches {count} flags, so it needs no more mines.",
                                      mines, {number}));
        }
        hint_.say(tr_count("{number} touches {squares}, so it now has its mine.",
                           "{number} touches {squares}, so it now has all its mines.", mines,
                           {number, {"squares", list(step.given, tr_in("touches ...", "this square"))}}));
    }

    void tell_pair(const Deduction& step) {
        std::vector<Cell> shared;
        std::vector<Cell> apart;
        for (const Cell cell : step.other) (step.key.has(cell) ? shared : apart).push_back(cell);
        tell_need(step.other);
        if (step.mine || step.cells.empty()) {
            hint_.say(tr_count("So there is at most one mine among {squares}.",
                               "So there are at most {count} mines among {squares}.", step.other.need,
                               {{"squares", list(shared, tr_in("among ...", "this square"))}}));
            tell_need(step.key);
            const int own = step.key.size - base::count(shared);
            return hint_.say(own == 0 ? tr("It touches those squares and no others.")
                                      : tr_count("It touches those squares and only one other.",
                                                 "It touches those squares and only {count} others.", own));
        }
        if (!apart.empty()) {
            hint_.say(tr_count("Only one of them can be outside {squares}.",
                               "Only {count} of them can be outside {squares}.", base::count(apart),
                               {{"squares", list(shared, tr_in("outside ...", "this square"))}}));
            hint_.say(tr_count("So at least one is in those squares.",
                               "So at least {count} are in those squares.", step.key.need));
        } else if (step.key.need == 1) {
            hint_.say(tr("That mine must be in {squares}.",
                         {{"squares", base::listed_or(names(shared, tr_in("in ...", "this square")))}}));
        } else {
            hint_.say(tr("They must be among {squares}.",
                         {{"squares", list(shared, tr_in("among ...", "this square"))}}));
        }
        hint_.say(tr("{number} touches those squares too.", {{"number", name(step.key.number)}}));
        hint_.say(step.key.need == face(step.key.number)
                      ? tr_count("It needs only one mine.", "It needs only {count} mines.", step.key.need)
                      : tr_count("It needs only one more mine.", "It needs only {count} more mines.",
                                 step.key.need));
    }

    const Position& position_;
    const Grid& known_;
    Cell subject_;
    Hint hint_;
    std::set<Cell> numbers_;
    std::set<Cell> lettered_;
};

void tell_count(Hint& hint, const CountProof& proof, Cell cell, int unflagged) {
    const bool mine = hint.risk == 1;
    const int left = proof.mines_left;
    hint.say(unflagged == 0
                 ? tr("No mines are left to find.")
                 : tr_count("One mine is left to find.", "{count} mines are left to find.", unflagged));
    if (left < unflagged) {
        hint.say(left == 0 ? tr_count("The numbers show that it is somewhere else.",
                                      "The numbers show that they are all somewhere else.", unflagged)
                           : tr_count("The numbers show where all but one of them are.",
                                      "The numbers show where all but {count} of them are.", left));
    }
    const bool apart = std::ranges::none_of(proof.numbers, [&](const Rule& rule) { return rule.has(cell); });
    if (left == 0) return hint.say(conclusion(mine));
    if (left == proof.cells_left) {
        hint.say(tr_count("There is only one square where it can be.",
                          "There are only {count} squares where they can be.", left));
    } else if (apart && !mine && proof.fewest == left) {
        hint.say(tr_count("The highlighted number needs that many, so none is left over.",
                          "The highlighted numbers need that many, so none is left over.",
                          base::count(proof.numbers)));
    } else {
        hint.say(supposition(!mine));
        if (proof.fewest_otherwise > left) {
            hint.say(tr_count("The numbers would then need at least one mine.",
                              "The numbers would then need at least {count} mines.", proof.fewest_otherwise));
        } else if (proof.most_otherwise < left) {
            hint.say(tr("The numbers would then leave no room for that many mines."));
        } else {
            hint.say(tr("There would then be no way to place exactly that many mines."));
        }
        return hint.say(refutation(mine));
    }
    hint.say(conclusion(mine));
}

// For a square that no short search among the numbers has decided.
Hint reason_by_count(const Position& position, const Grid& known, Hint hint, base::Budget budget) {
    const Cell cell = known.cell(hint.square);
    Grid by_numbers = proved_by_numbers(position, budget);
    if (!by_numbers.is_unknown(cell) || budget.spent()) {
        hint.say(hint.risk == 1
                     ? tr("The numbers show that this square is a mine, but it takes too long to explain.")
                     : tr("The numbers show that this square is safe, but it takes too long to explain."));
        hint.effort = 2 * untold_effort;
        return hint;
    }
    for (const Cell each : by_numbers.unknown_cells()) {
        if (!known.is_unknown(each)) by_numbers.settle(each, true);
    }
    const CountProof proof = prove_by_count(by_numbers, cell, hint.risk == 1, budget);
    tell_count(hint, proof, cell, known.mines_left());
    for (const Rule& rule : proof.numbers) hint.numbers.push_back(known.square(rule.number));
    hint.kind = Hint::Kind::count;
    hint.lesson = "course-count";
    hint.effort = untold_effort / 2 + base::count(proof.numbers);
    return hint;
}

}  // namespace

Hint reason_for(const Position& position, Square square, double risk, const base::Budget& budget) {
    Grid known(position);
    for (const Cell each : known.unknown_cells()) {
        if (position.at(known.square(each)) == Position::flagged) known.settle(each, true);
    }
    const Cell cell = known.cell(square);
    const bool mine = risk == 1;
    const Hint subject{.kind = Hint::Kind::numbers, .square = square, .risk = risk, .lesson = "course-chain"};
    std::vector<Hint> reasons;
    const auto tell = [&](const std::vector<Deduction>& steps) {
        if (is_short(steps, position, known, cell))
            reasons.push_back(Narrator(position, known, subject).tell(steps));
    };
    tell(derive(known, known.rules(), cell, Means::single_numbers));
    base::Budget for_proof = budget;
    if (const auto proof = Prover(known).prove(cell, mine, Prover::any_length, for_proof)) {
        tell(derive(known, proof->numbers, cell, Means::pairs_too));
        if (reasons.empty()) tell(refute(known, proof->numbers, Rule::on(cell, !mine)));
        Hint& untold = reasons.emplace_back(subject);
        untold.say(supposition(!mine));
        untold.say(tr(
            "If you follow the highlighted numbers from here, one of them gets too many mines or too few."));
        untold.say(refutation(mine));
        for (const Rule& rule : proof->numbers) untold.numbers.push_back(known.square(rule.number));
        untold.effort = untold_effort + base::count(proof->numbers);
    }
    if (reasons.empty()) return reason_by_count(position, known, subject, budget);
    return *std::ranges::min_element(reasons, {}, &Hint::effort);
}

}  // namespace mined
