#pragma once

#include <bitset>
#include <list>
#include <utility>

#include "base/rng.h"
#include "klondike/solver/shape.h"
#include "klondike/solver/shape_set.h"
#include "klondike/solver/solver.h"

namespace klondike {

// The budget that all the searches for one answer share.
class Effort {
public:
    explicit Effort(base::Budget budget, std::function<bool()> out_of_time = {})
        : budget_(std::move(budget)), out_of_time_(std::move(out_of_time)) {}

    void step() { ++steps_; }
    std::int64_t steps() const { return steps_; }
    bool spent() {
        if (steps_ >= next_question_ && !stopped_) {
            next_question_ = steps_ + 10000;
            stopped_ = budget_.spent() || (out_of_time_ && out_of_time_());
        }
        return stopped_ || steps_ >= budget_.steps;
    }

private:
    base::Budget budget_;
    std::function<bool()> out_of_time_;
    std::int64_t steps_ = 0;
    std::int64_t next_question_ = 0;
    bool stopped_ = false;
};

// Moving a card between a column and its foundation can be taken back, unless it is an anchor. The
// shapes that such moves join are all won or all lost, and form one node of the search: a *family*. Every
// other step leads to a new family for good. So the search has no cycles, a family that it has finished
// is lost whatever the path, and it can start again in another order without losing what it has learnt.
class Search {
public:
    Search(const Position& position, Effort& effort, const Easing& easing = {});

    // Goes on for about that many more steps.
    Verdict run(std::int64_t steps) { return run_from(rules_.start(), steps); }
    // From now on, a shape that is lost under this easing is not searched. The oldest of too many is dropped.
    void add_guide(const Position& position, const Easing& easing);

    std::vector<Step> winning_steps() const { return {path_.rbegin(), path_.rend()}; }
    // The way to the most promising step out of the first family, if there is any.
    std::vector<Step> first_way_out();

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

    Verdict run_from(const Shape& shape, std::int64_t steps);
    Verdict visit(const Shape& shape);
    bool lost_to_a_guide(const Shape& shape);
    Shape fullest(Shape shape) const;
    void remember_lost(Shape shape);
    void list_family(const Shape& first);
    void add_member(int parent, Step step);
    void add_exits(int index, Cards to_home, Cards to_column);
    void add_exit(int index, Step step);
    void add_to_path(const Exit& exit);

    ShapeRules rules_;
    Effort& effort_;
    std::list<Search> guides_;
    ShapeSet lost_;
    ShapeSet won_;  // Only a guide, which is asked again after a win, finds anything here.
    std::vector<Member> members_;
    std::vector<Exit> exits_;
    std::bitset<1 << 16> listed_;
    std::vector<Step> path_;
    base::Rng rng_{1994};
    int noise_ = 1;
    bool guided_ = false;
    bool prune_ = true;
    std::int64_t round_ends_ = 0;
};

}  // namespace klondike
