#include "mined/solver/reason.h"

#include <fmt/core.h>

#include <set>

#include "base/index.h"
#include "base/text.h"
#include "mined/solver/derivation.h"
#include "mined/solver/proof.h"
#include "mined/solver/wording.h"

namespace mined {
namespace {

using namespace solver;
using base::counted;

// A longer story is harder to follow than the numbers themselves.
constexpr int most_steps_told = 6;
constexpr std::size_t longest_story = 440;

// Puts steps into words.
class Narrator {
public:
    Narrator(const Position& position, const Grid& known, Cell subject, bool mine)
        : position_(position), known_(known), subject_(subject), mine_(mine) {}

    Reason tell(const std::vector<Deduction>& steps) {
        Reason reason;
        const bool refutes = steps.back().cells.empty();
        if (refutes && !mine_) mines_.insert(subject_);
        for (const Deduction& step : steps) {
            for (const Cell number : {step.key.number, step.other.number}) {
                if (number != no_cell) numbers_.insert(number);
            }
            if (step.mine) mines_.insert(step.cells.begin(), step.cells.end());
            reason.effort += step.other.number == no_cell ? 2 : 5;
        }
        // The first telling finds the squares that need letters, so that those can run in reading order.
        for (const Deduction& step : steps) sentence(step);
        std::vector<std::string> sentences;
        if (refutes) sentences.push_back(fmt::format("Suppose that this square is {}.", nature(!mine_)));
        for (const Deduction& step : steps) sentences.push_back(sentence(step));
        if (refutes) sentences.push_back(fmt::format("That cannot be, so this square is {}.", nature(mine_)));
        for (const std::string& each : sentences)
            reason.text += (reason.text.empty() ? "" : " ") + capitalised(each);
        for (const Cell cell : numbers_) reason.numbers.push_back(known_.square(cell));
        for (const Cell cell : lettered_) reason.lettered.push_back(known_.square(cell));
        return reason;
    }

private:
    int face(Cell number) const { return position_.at(known_.square(number)); }

    // "the lit 2", or "the left 1" among other lit 1s.
    std::string name(const Rule& rule) const {
        std::vector<Square> alike;
        for (const Cell number : numbers_) {
            if (face(number) == face(rule.number)) alike.push_back(known_.square(number));
        }
        const std::string sign = face(rule.number) == 0 ? "blank" : std::to_string(face(rule.number));
        if (alike.size() == 1) return "the lit " + sign;
        const auto [left, right] = std::ranges::minmax(alike, {}, &Square::x);
        const bool across = right.x - left.x >= alike.back().y - alike.front().y;
        if (across) std::ranges::stable_sort(alike, {}, &Square::x);
        const int place =
            static_cast<int>(std::ranges::find(alike, known_.square(rule.number)) - alike.begin());
        if (alike.size() > 3) {
            constexpr std::array ordinals{"first",   "second", "third", "fourth", "fifth",    "sixth",
                                          "seventh", "eighth", "ninth", "tenth",  "eleventh", "twelfth"};
            return fmt::format("the {} lit {}", base::nth(ordinals, place), sign);
        }
        const char* side = place == 0                       ? (across ? "left" : "upper")
                           : place + 1 < base::count(alike) ? "middle"
                                                            : (across ? "right" : "lower");
        return fmt::format("the {} lit {}", side, sign);
    }

    std::vector<std::string> names(const std::vector<Cell>& cells) {
        std::vector<std::string> words;
        for (const Cell cell : std::set(cells.begin(), cells.end())) {
            if (cell == subject_) continue;
            const auto place = lettered_.insert(cell).first;
            words.emplace_back(1, static_cast<char>('A' + std::distance(lettered_.begin(), place)));
        }
        if (words.size() < cells.size()) words.emplace_back("this square");
        return words;
    }
    std::string list(const std::vector<Cell>& cells, const char* last = "and") {
        return base::listed(names(cells), last);
    }

    // The mines that a number is known to touch, as "A and its 2 flags"; "" if there are none.
    std::string held(const Rule& rule, const Deduction& step) {
        const Rule at_first = known_.rule_at(rule.number);
        std::vector<Cell> found;
        std::ranges::copy_if(step.given, std::back_inserter(found),
                             [&](Cell cell) { return at_first.has(cell) && mines_.contains(cell); });
        std::vector<std::string> words = names(found);
        if (const int flags = face(rule.number) - at_first.need; flags > 0)
            words.push_back(flags == 1 ? "the flag" : fmt::format("the {} flags", flags));
        return base::listed(words);
    }

    std::string needs(const Rule& rule, const Deduction& step) {
        const std::string besides = held(rule, step);
        return besides.empty() ? counted(rule.need, "mine")
                               : counted(rule.need, "more mine") + " besides " + besides;
    }

    std::string result(const Deduction& step) {
        return list(step.cells) + (step.cells.size() == 1 ? std::string(" is ") + nature(step.mine)
                                   : step.mine            ? " are mines"
                                                          : " are safe");
    }

    std::string sentence(const Deduction& step) {
        if (step.other.number != no_cell) return pair_sentence(step);
        return step.key.need > 0 ? forced_sentence(step) : full_sentence(step);
    }

    std::string full_sentence(const Deduction& step) {
        const int mines = face(step.key.number);
        if (step.cells.empty())
            return fmt::format("But now {} touches too many mines: {}.", name(step.key),
                               held(step.key, step));
        if (mines == 0) return fmt::format("{} has no mine around it, so {}.", name(step.key), result(step));
        if (step.given.empty()) {
            return fmt::format("{} already touches {}, so {}.", name(step.key),
                               mines == 1 ? "a flag. That is its one mine"
                                          : fmt::format("{} flags. Those are all its mines", mines),
                               result(step));
        }
        return fmt::format("{} already has {} ({}), so {}.", name(step.key), its_mines(mines),
                           held(step.key, step), result(step));
    }

    // Mines that were only deduced stay among its squares, which makes for a shorter story.
    std::string forced_sentence(const Deduction& step) {
        const Rule rule = known_.rule_at(step.key.number);
        const int room = rule.size - base::count(step.given);
        const std::string left = room == 0 ? "has no square left"
                                 : room == rule.size && rule.need == face(rule.number)
                                     ? "touches only " + counted(room, "covered square")
                                     : "has only " + counted(room, "square") + " left";
        const std::string facts = fmt::format("{} needs {} and {}", name(rule), needs(rule, step), left);
        return step.cells.empty() ? "But now " + facts + "." : facts + ", so " + result(step) + ".";
    }

    std::string pair_sentence(const Deduction& step) {
        std::vector<Cell> shared;
        std::vector<Cell> apart;
        for (const Cell cell : step.other) (step.key.has(cell) ? shared : apart).push_back(cell);
        const std::string other = name(step.other) + " needs " + needs(step.other, step);
        if (step.mine || step.cells.empty()) {
            const std::string limit =
                fmt::format("{}, so {} hold at most {} between them.", other, list(shared), step.other.need);
            const int own = step.key.size - base::count(shared);
            const std::string facts =
                fmt::format("{} needs {} and has {}", name(step.key), needs(step.key, step),
                            own == 0 ? "no other square" : "just " + counted(own, "other square"));
            return step.mine ? fmt::format("{} {}, so {}.", limit, capitalised(facts), result(step))
                             : limit + " But " + facts + ".";
        }
        const std::string where = (step.key.need == 1 ? "in " + list(shared, "or") : "among " + list(shared));
        const std::string premise = apart.empty()
                                        ? other + ", which must be " + where
                                        : fmt::format("{}. {} can hold only {}, so {} must be {}", other,
                                                      list(apart), apart.size(), step.key.need, where);
        return fmt::format("{}. {} touches those squares too and needs only {}, so {}.", premise,
                           capitalised(name(step.key)), needs(step.key, step), result(step));
    }

    const Position& position_;
    const Grid& known_;
    Cell subject_;
    bool mine_;
    std::set<Cell> numbers_;
    std::set<Cell> mines_;
    std::set<Cell> lettered_;
};

std::vector<Cell> numbers_of(const std::vector<Rule>& rules) {
    std::vector<Cell> numbers;
    std::ranges::transform(rules, std::back_inserter(numbers), &Rule::number);
    return numbers;
}

Reason untold_chain(const Grid& known, const std::vector<Cell>& numbers, bool mine) {
    Reason reason{
        fmt::format("Suppose that this square is {}, and follow the {} lit numbers from here. One of them "
                    "ends up with too many mines or too few, so this square is {}.",
                    nature(!mine), numbers.size(), nature(mine))};
    for (const Cell number : numbers) reason.numbers.push_back(known.square(number));
    reason.effort = untold_effort + base::count(numbers);
    return reason;
}

Reason reason_by_count(const Position& position, const Grid& known, Cell cell, bool mine,
                       base::Budget budget) {
    Grid by_numbers = proved_by_numbers(position, budget);
    if (!by_numbers.is_unknown(cell) || budget.spent())
        return {fmt::format("This square is {}, but the chain is too long to show.", nature(mine)),
                {},
                {},
                2 * untold_effort};
    for (const Cell each : by_numbers.unknown_cells()) {
        if (!known.is_unknown(each)) by_numbers.settle(each, true);
    }
    const CountProof proof = prove_by_count(by_numbers, cell, mine, budget);
    const int left = known.mines_left();
    std::string text =
        left == 0 ? "Every mine is marked" : counted(left, "mine") + (left == 1 ? " is left" : " are left");
    if (proof.mines_left < left) {
        text += proof.mines_left == 0
                    ? fmt::format(", and the numbers show where {}", left == 1 ? "it is" : "they are")
                    : fmt::format(". The numbers pin down {}, which leaves {}", left - proof.mines_left,
                                  proof.mines_left);
    }
    text += proof.mines_left == 0 ? ". None is left over, so this square is safe."
                                  : ". " + count_argument(proof, cell, mine);
    Reason reason{text, {}, {}, untold_effort / 2 + base::count(proof.numbers)};
    for (const Rule& rule : proof.numbers) reason.numbers.push_back(known.square(rule.number));
    return reason;
}

}  // namespace

Reason reason_for(const Position& position, Square square, bool mine, const base::Budget& budget) {
    Grid known(position);
    for (const Cell each : known.unknown_cells()) {
        if (position.at(known.square(each)) == Position::flagged) known.settle(each, true);
    }
    const Cell cell = known.cell(square);
    std::vector<Reason> reasons;
    const auto tell = [&](const std::vector<Deduction>& steps) {
        if (steps.empty() || base::count(steps) > most_steps_told) return;
        Reason reason = Narrator(position, known, cell, mine).tell(steps);
        if (reason.text.size() <= longest_story) reasons.push_back(std::move(reason));
    };
    tell(derive(known, numbers_of(known.rules()), cell, false));
    base::Budget for_proof = budget;
    if (const auto proof = Prover(known).prove(cell, mine, Prover::any_length, for_proof)) {
        const std::vector<Cell> numbers = numbers_of(proof->numbers);
        tell(derive(known, numbers, cell, true));
        if (reasons.empty()) tell(refute(known, numbers, cell, !mine));
        reasons.push_back(untold_chain(known, numbers, mine));
    }
    if (!reasons.empty()) return *std::ranges::min_element(reasons, {}, &Reason::effort);
    return reason_by_count(position, known, cell, mine, budget);
}

}  // namespace mined
