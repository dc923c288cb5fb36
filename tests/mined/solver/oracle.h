#pragma once

#include <map>

#include "mined/rules/grade.h"
#include "mined/solver/helpers.h"

namespace mined {

// Deduces by trying layouts, and shares nothing with the solver.
class Oracle {
public:
    explicit Oracle(const Position& position) : position_(position), size_(position.size()) {}

    bool is_safe(Square square) const { return is(square, false); }
    bool is_mine(Square square) const { return is(square, true); }
    bool knows_safe() const {
        return std::ranges::any_of(known_, [](const auto& each) { return !each.second; });
    }

    // Takes the numbers one at a time, or two at a time as well, and carries along what they prove.
    Oracle& by_numbers(int together) {
        for (bool more = true; more;) {
            more = false;
            const std::vector<Square> all = numbers();
            for (const Square one : all) {
                for (const Square other : all) {
                    const int reach = together == 1 ? 0 : 2;
                    if (std::abs(one.x - other.x) <= reach && std::abs(one.y - other.y) <= reach)
                        more = learn({one, other}, false) || more;
                }
            }
        }
        return *this;
    }
    Oracle& by_all(bool with_total) {
        learn(numbers(), with_total);
        return *this;
    }
    Oracle& by_no_mine_left() {
        if (mines_left() != 0) return *this;
        for (const Square square : unknown()) known_[size_.index(square)] = false;
        return *this;
    }

private:
    bool is(Square square, bool mine) const {
        const auto found = known_.find(size_.index(square));
        return found != known_.end() && found->second == mine;
    }
    bool is_unknown(Square square) const {
        return position_.is_covered(square) && !known_.contains(size_.index(square));
    }
    std::vector<Square> unknown() const {
        return squares_where(size_, [&](Square square) { return is_unknown(square); });
    }
    std::vector<Square> numbers() const {
        return squares_where(size_, [&](Square square) {
            return !position_.is_covered(square) &&
                   std::ranges::any_of(size_.around(square), [&](Square each) { return is_unknown(each); });
        });
    }
    int mines_left() const {
        return size_.mines -
               static_cast<int>(std::ranges::count_if(known_, [](const auto& each) { return each.second; }));
    }
    bool can_be_met(Square number) const {
        int need = position_.at(number);
        int room = 0;
        for (const Square each : size_.around(number)) {
            need -= is_mine(each) ? 1 : 0;
            room += is_unknown(each) ? 1 : 0;
        }
        return need >= 0 && need <= room;
    }

    // Whether some layout with that square so meets the numbers.
    bool fits(const std::vector<Square>& numbers, Square square, bool mine, bool with_total) {
        known_[size_.index(square)] = mine;
        bool found = std::ranges::all_of(size_.around(square), [&](Square each) {
            return std::ranges::find(numbers, each) == numbers.end() || can_be_met(each);
        });
        if (found) {
            const std::vector<Square> open = beside(numbers);
            found = open.empty() ? !with_total || (mines_left() >= 0 && mines_left() <= std::ssize(unknown()))
                                 : fits(numbers, open.front(), false, with_total) ||
                                       fits(numbers, open.front(), true, with_total);
        }
        known_.erase(size_.index(square));
        return found;
    }
    std::vector<Square> beside(const std::vector<Square>& numbers) const {
        std::vector<Square> squares;
        for (const Square number : numbers)
            std::ranges::copy_if(size_.around(number), std::back_inserter(squares),
                                 [&](Square each) { return is_unknown(each); });
        return squares;
    }
    bool learn(const std::vector<Square>& numbers, bool with_total) {
        const std::size_t before = known_.size();
        for (const Square square : with_total ? unknown() : beside(numbers)) {
            for (const bool mine : {false, true}) {
                if (is_unknown(square) && !fits(numbers, square, !mine, with_total))
                    known_[size_.index(square)] = mine;
            }
        }
        return known_.size() > before;
    }

    Position position_;
    Size size_;
    std::map<std::size_t, bool> known_;
};

// The least grade whose means clear the board; `any` if it needs a guess.
inline Grade grade_by_oracle(const Board& board, Square first) {
    Field field(board, false);
    field.apply({Move::Kind::uncover, first});
    Grade needed = Grade::easy;
    while (field.result() == Result::unfinished) {
        Oracle oracle(field.position());
        if (!oracle.by_numbers(1).by_no_mine_left().knows_safe()) {
            const bool by_two = oracle.by_numbers(2).by_no_mine_left().knows_safe();
            if (!by_two && !oracle.by_all(true).knows_safe()) return Grade::any;
            needed = std::max(needed, by_two ? Grade::medium : Grade::hard);
        }
        for (const Square square : covered_in(field.position())) {
            if (oracle.is_safe(square)) field.apply({Move::Kind::uncover, square});
        }
    }
    return field.result() == Result::won ? needed : Grade::any;
}

}  // namespace mined
