// How much a reader must take in to follow a proof. Each number, square and kind of step has a weight, which
// is roughly the letters that it takes to tell. Drills skip a position whose proofs are too large, so a
// change to any weight changes the positions that a seed gives.
#include <set>

#include "base/index.h"
#include "mined/solver/derivation.h"

namespace mined::solver {
namespace {

struct Weigher {
    const Position& position;
    const Grid& known;
    Cell subject;
    std::set<Cell> numbers{};
    std::set<Cell> mines{};

    int face(Cell number) const { return position.at(known.square(number)); }
    static int plural(int count) { return count == 1 ? 0 : 1; }

    // A number weighs more if it must be told apart from others like it.
    int number(const Rule& rule) const {
        std::vector<Square> alike;
        for (const Cell each : numbers) {
            if (face(each) == face(rule.number)) alike.push_back(known.square(each));
        }
        if (alike.size() == 1) return 9;
        const auto [left, right] = std::ranges::minmax(alike, {}, &Square::x);
        const bool across = right.x - left.x >= alike.back().y - alike.front().y;
        if (across) std::ranges::stable_sort(alike, {}, &Square::x);
        const int place =
            static_cast<int>(std::ranges::find(alike, known.square(rule.number)) - alike.begin());
        constexpr std::array by_place{15, 16, 15, 16, 15, 15, 17, 16, 15, 15, 18, 17};
        if (alike.size() > 3) return base::nth(by_place, place);
        if (place == 0 && across) return 14;
        return place == 1 && alike.size() == 3 ? 16 : 15;
    }

    int squares(const std::vector<Cell>& cells, int flags = 0) const {
        const int items = base::count(cells) + std::min(flags, 1);
        return (items > 1 ? 3 * items + 1 : items) + (std::ranges::count(cells, subject) > 0 ? 10 : 0) +
               (flags > 0 ? 7 + 3 * plural(flags) : 0);
    }

    // The mines that a number is known to touch.
    int held(const Rule& rule, const Deduction& step) const {
        const Rule at_first = known.rule_at(rule.number);
        std::vector<Cell> found = step.given;
        std::erase_if(found, [&](Cell cell) { return !at_first.has(cell) || !mines.contains(cell); });
        return squares(found, face(rule.number) - at_first.need);
    }

    int need(const Rule& rule, const Deduction& step) const {
        return number(rule) + plural(rule.need) + (held(rule, step) > 0 ? 14 + held(rule, step) : 0);
    }

    int premise(const Deduction& step) const {
        if (step.is_pair()) return pair_premise(step);
        const int digit = face(step.key.number);
        if (step.key.need <= 0) {
            if (step.cells.empty()) return 26 + number(step.key) + held(step.key, step);
            if (step.given.empty()) return 45 + number(step.key) + 4 * plural(digit);
            return (digit == 1 ? 24 : 28 + std::min(digit, 3)) + number(step.key) + held(step.key, step);
        }
        const Rule rule = known.rule_at(step.key.number);
        const int room = rule.size - base::count(step.given);
        const int untouched = room == rule.size && rule.need == digit ? 7 : 0;
        return need(rule, step) + (room == 0 ? 36 : 40 + plural(room) + untouched) +
               (step.cells.empty() ? 1 : 0);
    }

    int pair_premise(const Deduction& step) const {
        std::vector<Cell> shared;
        std::vector<Cell> apart;
        for (const Cell cell : step.other) (step.key.has(cell) ? shared : apart).push_back(cell);
        const int both = need(step.key, step) + need(step.other, step) + squares(shared);
        const int own = step.key.size - base::count(shared);
        if (step.mine || step.cells.empty())
            return both + (own == 0 ? 85 : 89 + plural(own)) - (step.mine ? 0 : 3);
        return both + 81 + 4 * plural(step.key.need) + (apart.empty() ? 0 : 17 + squares(apart));
    }

    int result(const Deduction& step) const {
        if (step.cells.empty()) return 85;  // with the supposition that it refutes
        return squares(step.cells) + (step.mine ? 17 : 15 + plural(base::count(step.cells)));
    }
};

}  // namespace

bool is_short(const std::vector<Deduction>& steps, const Position& position, const Grid& known,
              Cell subject) {
    constexpr int largest = 441;
    if (steps.empty() || base::count(steps) > most_steps) return false;
    Weigher weigher{position, known, subject};
    for (const Deduction& step : steps) {
        weigher.numbers.insert(step.key.number);
        if (step.is_pair()) weigher.numbers.insert(step.other.number);
        if (step.mine) weigher.mines.insert(step.cells.begin(), step.cells.end());
    }
    if (steps.back().cells.empty()) weigher.mines.insert(subject);
    int size = 0;
    for (const Deduction& step : steps) size += weigher.premise(step) + weigher.result(step);
    return size <= largest;
}

}  // namespace mined::solver
