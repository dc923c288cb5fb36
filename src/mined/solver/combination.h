#pragma once

#include <vector>

#include "mined/solver/component.h"

namespace mined::solver {

// The risks of all unknown cells.
struct Risks {
    std::vector<RiskGroup> groups;  // the cells in rules
    int free_cells = 0;             // the others
    double free_risk = 0;
};

// Joins components that share no cell, and the free cells. They meet only through the total of mines.
class Combination {
public:
    // 64x64 boards have up to 2^4096 layouts. A long double holds that; overflow is noticed beyond it.
    using Wide = long double;

    std::vector<Component*> components;  // counted

    // With `like`, total() comes out in the same unit as that one's, so that the two can be compared.
    Outcome count(int free_cells, int mines, const Combination* like, base::Budget& budget);

    // After `counted`:
    Wide total() const { return total_; }
    // It may be infinite.
    double layouts() const;
    // Once for each count.
    void spread(Risks& risks, base::Budget& budget);

private:
    // Layouts are counted in multiples of the ways to lay so many mines on so many cells.
    struct Unit {
        int cells = 0;
        int mines = 0;
    };

    bool count_free_layouts(std::size_t length, const Combination* like);

    int free_cells_ = 0;
    int most_free_mines_ = 0;
    Unit unit_;
    Wide total_ = 0;
    std::vector<Wide> prefixes_;  // the layouts of no component, of the first, of the first two...
    std::vector<std::size_t> prefix_starts_;
    std::vector<Wide> rest_;  // the ways to finish, by the mines in the components so far
    std::vector<double> weights_;
};

}  // namespace mined::solver
