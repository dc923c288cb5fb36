#include "klondike/solver/search.h"

#include <algorithm>

#include "base/files.h"

namespace klondike {
namespace {

constexpr std::size_t most_guides = 4;
constexpr std::int64_t steps_for_a_guide = 2000;

// An open card need not come down until the next step wants it as a place to lie on.
Cards wanted_in_columns(const Shape& shape, Cards open, Cards closed) {
    const Cards candidates = open & ~shape.bare();
    const Cards homeless = shape.anchors | closed | (shape.foundation_tops() & ~shape.safe_home());
    Cards wanted = candidates & (with_twins(homeless) << 4 | twins_of(shape.face_up & shape.due_home()));
    for (Cards added = wanted; added != 0; wanted |= added)
        added = candidates & with_twins(added) << 4 & ~wanted;
    return wanted;
}

}  // namespace

Search::Search(const Position& position, Effort& effort, const Easing& easing)
    : rules_(position, easing),
      effort_(effort),
      lost_((easing == Easing{} ? 256 : 16) * base::mebibyte),
      won_(base::mebibyte) {}

void Search::add_guide(const Position& position, const Easing& easing) {
    guides_.emplace_front(position, effort_, easing);
    if (guides_.size() > most_guides) guides_.pop_back();
}

std::vector<Step> Search::first_way_out() {
    prune_ = false;
    list_family(rules_.start());
    if (exits_.empty()) return {};
    add_to_path(*std::max_element(exits_.begin(), exits_.end()));
    return winning_steps();
}

Verdict Search::run_from(const Shape& shape, std::int64_t steps) {
    const std::int64_t end = effort_.steps() + steps;
    path_.clear();
    for (std::int64_t round = 0; effort_.steps() < end && !effort_.spent(); ++round) {
        round_ends_ = std::min(end, effort_.steps() + 2000 + 20 * round);
        noise_ = round == 0 ? 1 : 8 << round % 4;
        // A guide that cannot answer uses up the round, so some rounds do without.
        guided_ = round % 3 != 0;
        const Verdict verdict = visit(shape);
        if (verdict != Verdict::undecided) return verdict;
    }
    return Verdict::undecided;
}

Verdict Search::visit(const Shape& shape) {
    if (shape.home == all_cards) return Verdict::winnable;
    const std::uint64_t key = fullest(shape).key();
    if (lost_.contains(key)) return Verdict::unwinnable;
    if (won_.contains(key)) return Verdict::winnable;
    if (effort_.spent() || effort_.steps() >= round_ends_) return Verdict::undecided;
    if (guided_ && lost_to_a_guide(shape)) {
        lost_.add(key);
        return Verdict::unwinnable;
    }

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
    if (verdict == Verdict::winnable) won_.add(key);
    if (verdict == Verdict::unwinnable) {
        remember_lost(fullest(shape));
        for (std::size_t index = first_member; index < members_.size(); ++index) {
            if (members_[index].shape.loose_for_home() == 0) remember_lost(members_[index].shape);
        }
    }
    members_.resize(first_member);
    exits_.resize(first_exit);
    return verdict;
}

bool Search::lost_to_a_guide(const Shape& shape) {
    return std::any_of(guides_.begin(), guides_.end(), [&](Search& guide) {
        effort_.step();
        return guide.run_from(guide.rules_.eased(shape), steps_for_a_guide) == Verdict::unwinnable;
    });
}

// Only the members with nothing more to send home are remembered, so look for one of those.
Shape Search::fullest(Shape shape) const {
    while (const Cards loose = shape.loose_for_home()) {
        shape = rules_.after(shape, step_of(std::countr_zero(loose), true));
    }
    return shape;
}

// A shape that is lost is also lost with less of the stock within reach.
void Search::remember_lost(Shape shape) {
    lost_.add(shape.key());
    if (rules_.unlimited()) {
        if (std::exchange(shape.drawn, 0) != 0) lost_.add(shape.key());
    } else {
        while (shape.turns_left-- > 0) lost_.add(shape.key());
    }
}

// Appends the family to `members_` and its lasting steps to `exits_`. A safe step home is the only one.
void Search::list_family(const Shape& first) {
    const int first_member = base::count(members_);
    const std::size_t first_exit = exits_.size();
    const Cards drawable = rules_.drawable(first);
    const Cards open = prune_ ? rules_.open(first) : 0;
    const Cards closed = drawable & ~open;
    const Cards spare = rules_.spare(first);
    members_.push_back({first, -1, {}});
    listed_.set(first.foundations);
    for (int index = first_member; index < base::count(members_); ++index) {
        effort_.step();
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
        const Cards playable = closed | wanted_in_columns(shape, open, closed);
        add_exits(index, (from_columns & shape.anchors) | (due & drawable),
                  room & (shape.anchors | playable));
        for_each_bit(from_columns & ~shape.anchors, [&](int bit) { add_member(index, step_of(bit, true)); });
        for_each_bit(room & shape.foundation_tops() & ~safe,
                     [&](int bit) { add_member(index, step_of(bit, false)); });
    }
    for (int index = first_member; index < base::count(members_); ++index) {
        listed_.reset(base::nth(members_, index).shape.foundations);
    }
}

void Search::add_member(int parent, Step step) {
    const Shape shape = rules_.after(base::nth(members_, parent).shape, step);
    if (listed_[shape.foundations]) return;
    listed_.set(shape.foundations);
    members_.push_back({shape, parent, step, base::nth(members_, parent).distance + 1});
}

void Search::add_exits(int index, Cards to_home, Cards to_column) {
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

void Search::add_exit(int index, Step step) {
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
void Search::add_to_path(const Exit& exit) {
    path_.push_back(exit.step);
    for (const Member* member = &base::nth(members_, exit.member); member->parent >= 0;
         member = &base::nth(members_, member->parent)) {
        path_.push_back(member->from_parent);
    }
}

}  // namespace klondike
