#include "klondike/solver/solver.h"

#include <algorithm>
#include <bitset>
#include <stdexcept>
#include <utility>

#include "base/rng.h"
#include "klondike/rules/notation.h"
#include "klondike/solver/lost_shapes.h"
#include "klondike/solver/shape.h"

// Moving a card between a column and its foundation can be taken back, unless it is an anchor. The
// shapes that such moves join are all won or all lost, and form one node of the search: a *family*. Every
// other step leads to a new family for good. So the search has no cycles, a family that it has finished
// is lost whatever the path, and it can start again in another order without losing what it has learnt.
namespace klondike {
namespace {

Step step_of(int bit, bool home) {
    return {static_cast<std::uint8_t>(bit), home};
}

// The cards that can go home and come back.
Cards loose_for_home(const Shape& shape) {
    return shape.due_home() & shape.face_up & ~shape.anchors & shape.bare();
}

// From an open talon, a card need not come down until the next step wants it as a place to lie on.
Cards wanted_in_columns(const Shape& shape, Cards talon) {
    const Cards candidates = talon & ~shape.bare();
    const Cards homeless = shape.anchors | (shape.foundation_tops() & ~shape.safe_home());
    Cards wanted = candidates & (with_twins(homeless) << 4 | twins_of(shape.face_up & shape.due_home()));
    for (Cards added = wanted; added != 0; wanted |= added)
        added = candidates & with_twins(added) << 4 & ~wanted;
    return wanted;
}

class Search {
public:
    Search(const ShapeRules& rules, base::Budget budget, std::function<bool()> out_of_time = {})
        : rules_(rules), budget_(std::move(budget)), out_of_time_(std::move(out_of_time)) {}

    Verdict run() {
        for (std::int64_t round = 0; !out_of_budget_; ++round) {
            round_ends_ = steps_ + 2000 + 20 * round;
            noise_ = round == 0 ? 1 : 8 << round % 4;
            const Verdict verdict = visit(rules_.start());
            if (verdict != Verdict::undecided) return verdict;
        }
        return Verdict::undecided;
    }

    std::vector<Step> winning_steps() const { return {path_.rbegin(), path_.rend()}; }

    // The way to the most promising step out of the first family, if there is any.
    std::vector<Step> first_way_out() {
        prune_ = false;
        list_family(rules_.start());
        if (exits_.empty()) return {};
        add_to_path(*std::max_element(exits_.begin(), exits_.end()));
        return winning_steps();
    }

private:
    struct Member {
        Shape shape;
        int parent = -1;
        Step from_parent;
        int distance = 0;
        // The lasting steps that it has.
        Cards to_home = 0;
        Cards to_column = 0;
    };
    struct Exit {
        int member;
        Step step;
        int promise;
        bool operator<(const Exit& other) const { return promise < other.promise; }
    };

    Verdict visit(const Shape& shape) {
        if (shape.home == all_cards) return Verdict::winnable;
        if (lost_.contains(fullest(shape).key())) return Verdict::unwinnable;
        if (must_pause()) return Verdict::undecided;

        const std::size_t first_member = members_.size();
        const std::size_t first_exit = exits_.size();
        list_family(shape);
        std::sort(exits_.begin() + static_cast<std::ptrdiff_t>(first_exit), exits_.end());
        Verdict verdict = Verdict::unwinnable;
        while (exits_.size() > first_exit && verdict == Verdict::unwinnable) {
            const Exit exit = exits_.back();
            exits_.pop_back();
            verdict = visit(rules_.after(base::nth(members_, exit.member).shape, exit.step));
            if (verdict == Verdict::winnable) add_to_path(exit);
        }
        if (verdict == Verdict::unwinnable) {
            remember_lost(fullest(shape));
            for (std::size_t index = first_member; index < members_.size(); ++index) {
                if (loose_for_home(members_[index].shape) == 0) remember_lost(members_[index].shape);
            }
        }
        members_.resize(first_member);
        exits_.resize(first_exit);
        return verdict;
    }

    bool must_pause() {
        if (steps_ >= next_question_) {
            next_question_ = steps_ + 10000;
            out_of_budget_ = budget_.spent() || (out_of_time_ && out_of_time_());
        }
        out_of_budget_ = out_of_budget_ || steps_ >= budget_.steps;
        return out_of_budget_ || steps_ >= round_ends_;
    }

    // Only the members with nothing more to send home are remembered, so look for one of those.
    Shape fullest(Shape shape) const {
        while (const Cards loose = loose_for_home(shape)) {
            shape = rules_.after(shape, step_of(std::countr_zero(loose), true));
        }
        return shape;
    }

    // A shape that is lost is also lost with less of the stock within reach.
    void remember_lost(Shape shape) {
        lost_.add(shape.key());
        if (rules_.unlimited()) {
            if (std::exchange(shape.drawn, 0) != 0) lost_.add(shape.key());
        } else {
            while (shape.turns_left-- > 0) lost_.add(shape.key());
        }
    }

    // Appends the family to `members_` and its lasting steps to `exits_`. A safe step home is the only one.
    void list_family(const Shape& first) {
        const int first_member = base::count(members_);
        const std::size_t first_exit = exits_.size();
        const Cards drawable = rules_.drawable(first);
        const Cards spare = rules_.spare(first);
        members_.push_back({first, -1, {}});
        listed_.set(first.foundations);
        for (int index = first_member; index < base::count(members_); ++index) {
            ++steps_;
            const Shape shape = base::nth(members_, index).shape;
            const Cards safe = prune_ ? shape.safe_home() : 0;
            const Cards due = shape.due_home();
            const Cards from_columns = due & shape.face_up & shape.bare();
            if (const Cards forced = (from_columns | (due & spare)) & safe) {
                exits_.resize(first_exit);
                exits_.push_back({index, step_of(std::countr_zero(forced), true), 0});
                break;
            }
            const Cards room = shape.have_room();
            const Cards playable =
                prune_ && rules_.talon_is_open() ? wanted_in_columns(shape, drawable) : drawable;
            add_exits(index, (from_columns & shape.anchors) | (due & drawable),
                      room & (shape.anchors | playable));
            for_each_bit(from_columns & ~shape.anchors,
                         [&](int bit) { add_member(index, step_of(bit, true)); });
            for_each_bit(room & shape.foundation_tops() & ~safe,
                         [&](int bit) { add_member(index, step_of(bit, false)); });
        }
        for (int index = first_member; index < base::count(members_); ++index) {
            listed_.reset(base::nth(members_, index).shape.foundations);
        }
    }

    void add_member(int parent, Step step) {
        const Shape shape = rules_.after(base::nth(members_, parent).shape, step);
        if (listed_[shape.foundations]) return;
        listed_.set(shape.foundations);
        members_.push_back({shape, parent, step, base::nth(members_, parent).distance + 1});
    }

    void add_exits(int index, Cards to_home, Cards to_column) {
        Member& member = base::nth(members_, index);
        member.to_home = to_home;
        member.to_column = to_column;
        if (member.parent >= 0) {
            // A step that the parent has too leads to the same family, unless it competes with the move
            // from the parent for one bare card or empty column.
            const Member& parent = base::nth(members_, member.parent);
            const Cards moved = only(member.from_parent.bit);
            const Cards contested = with_twins(member.from_parent.home ? moved : moved << 4);
            to_home &= ~parent.to_home | contested;
            to_column &= ~parent.to_column | contested >> 4 | ((moved & kings) != 0 ? kings : 0);
        }
        for_each_bit(to_home, [&](int bit) { add_exit(index, step_of(bit, true)); });
        for_each_bit(to_column, [&](int bit) { add_exit(index, step_of(bit, false)); });
    }

    void add_exit(int index, Step step) {
        const Member& member = base::nth(members_, index);
        const Shape& shape = member.shape;
        const Cards card = only(step.bit);
        int promise = 0;
        if ((shape.anchors & card) != 0) {
            promise = rules_.depth(step.bit) > 0 ? 40 + 2 * rules_.depth(step.bit) : 15;
        } else if (step.home) {
            promise = (shape.safe_home() & card) != 0 ? 30 : 12;
        } else {
            promise = (with_twins(shape.anchors) << 4 & card) != 0 ? 28 : 10;
        }
        if (!rules_.unlimited() && (shape.anchors & card) == 0)
            promise -= rules_.cards_passed_over(shape, step.bit);
        promise += (static_cast<int>(rng_.next() >> 40) & (noise_ - 1)) - 3 * member.distance;
        exits_.push_back({index, step, promise});
    }

    // The path is collected backwards.
    void add_to_path(const Exit& exit) {
        path_.push_back(exit.step);
        for (const Member* member = &base::nth(members_, exit.member); member->parent >= 0;
             member = &base::nth(members_, member->parent)) {
            path_.push_back(member->from_parent);
        }
    }

    const ShapeRules& rules_;
    base::Budget budget_;
    std::function<bool()> out_of_time_;
    LostShapes lost_;
    std::vector<Member> members_;
    std::vector<Exit> exits_;
    std::bitset<1 << 16> listed_;
    std::vector<Step> path_;
    base::Rng rng_{1994};
    int noise_ = 1;
    bool prune_ = true;
    std::int64_t steps_ = 0;
    std::int64_t round_ends_ = 0;
    std::int64_t next_question_ = 0;
    bool out_of_budget_ = false;
};

Card card_at_bit(int bit) {
    int index = bit / 4 * 4;
    while (bit_of(Card::at(index)) != bit) ++index;
    return Card::at(index);
}

Move move_to_column(const Position& position, Card card) {
    for (PileId column = first_column; column < pile_count; ++column) {
        if (position.allows(Move::carry(card, column))) return Move::carry(card, column);
    }
    throw std::logic_error("the solver found no column for " + card_text(card));
}

bool steps_win(const ShapeRules& rules, const std::vector<Step>& steps) {
    Shape shape = rules.start();
    for (const Step step : steps) {
        if (!rules.allows(shape, step)) return false;
        shape = rules.after(shape, step);
    }
    return shape.home == all_cards;
}

// Drops each trip of a card to its foundation and back that the win can do without.
void drop_detours(const ShapeRules& rules, std::vector<Step>& steps) {
    for (int first = base::count(steps) - 1; first >= 0; --first) {
        const Step step = base::nth(steps, first);
        const auto same_card = [&](Step other) { return other.bit == step.bit; };
        const auto second = std::find_if(steps.begin() + first + 1, steps.end(), same_card);
        if (second == steps.end()) continue;
        std::vector<Step> shorter = steps;
        shorter.erase(shorter.begin() + (second - steps.begin()));
        shorter.erase(shorter.begin() + first);
        if (steps_win(rules, shorter)) steps = shorter;
    }
}

// The real moves for the steps: with the draws, the flips and the shifts between twins put back.
std::vector<Move> moves_for(Position position, const std::vector<Step>& steps) {
    std::vector<Move> moves;
    const auto make = [&](const Move& move) {
        if (!position.allows(move)) throw std::logic_error("the solver chose a move that the rules forbid");
        position.apply(move);
        moves.push_back(move);
    };
    const auto flip_exposed = [&] {
        while (const auto flip = position.next_flip()) make(*flip);
    };
    flip_exposed();
    for (const Step step : steps) {
        const Card card = card_at_bit(step.bit);
        while (position.find(card).pile <= waste && !position.can_lift(position.find(card)))
            make(Move::draw());
        const Place place = position.find(card);
        if (step.home && position[place.pile].top() != card) {
            make(move_to_column(position, position[Place{place.pile, place.index + 1}]));
        }
        make(step.home ? position.move_home(card).value() : move_to_column(position, card));
        flip_exposed();
    }
    return moves;
}

}  // namespace

const char* verdict_text(Verdict verdict) {
    constexpr std::array texts{"winnable", "unwinnable", "undecided"};
    return texts[static_cast<std::size_t>(verdict)];
}

Solution solve(const Position& position, const base::Budget& budget,
               const std::function<bool()>& out_of_time) {
    const ShapeRules rules(position);
    Search search(rules, budget, out_of_time);
    Solution solution{search.run(), {}};
    if (solution.verdict == Verdict::winnable) {
        std::vector<Step> steps = search.winning_steps();
        drop_detours(rules, steps);
        solution.moves = moves_for(position, steps);
    }
    return solution;
}

std::optional<Move> useful_move(const Position& position) {
    const ShapeRules rules(position);
    std::vector<Step> steps = Search(rules, {}).first_way_out();
    const Cards loose = loose_for_home(rules.start());
    if (steps.empty() && loose != 0) steps = {step_of(std::countr_zero(loose), true)};
    const std::vector<Move> moves = moves_for(position, steps);
    return moves.empty() ? std::nullopt : std::optional(moves.front());
}

}  // namespace klondike
