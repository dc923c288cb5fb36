#pragma once

#include <span>
#include <vector>

#include "mined/solver/combination.h"
#include "mined/solver/grid.h"

namespace mined::solver {

// How promising a supposed position looks. It counts only cells that can tell something.
class WinEstimate {
public:
    struct Guess {
        Cell cell;
        double risk;
    };

    // `real` holds the risks before anything is supposed.
    WinEstimate(const Grid& grid, const Risks& real);

    // `opened` holds the cells that are supposed to be open by then. Both must outlive the questions below.
    void look_at(const Risks& risks, std::span<const Cell> opened);

    // The chance of winning from there, as a share of that from a position with plenty of safe cells.
    double worth() const;

    int safe_cells() const { return safe_cells_; }
    // The one that is likeliest to settle all its neighbours.
    Cell best_safe_cell() const { return best_safe_cell_; }
    // At most that many guesses beside numbers, and then the first of `fresh_starts` that is still free.
    std::vector<Guess> guesses(std::size_t most, std::span<const Cell> fresh_starts) const;

private:
    struct Seen {
        double risk = 0;
        unsigned look = 0;  // from an earlier look, the cell is free
    };

    bool is_free(Cell cell) const { return seen_[cell].look != look_; }
    double risk(Cell cell) const { return is_free(cell) ? risks_->free_risk : seen_[cell].risk; }
    bool is_in_doubt(Cell cell) const { return risk(cell) > 0 && risk(cell) < 1; }
    bool is_opened(Cell cell) const;
    bool tells_nothing(Cell cell) const;
    void add_safe_cell(Cell cell);
    void add_guess(double risk);

    const Grid& grid_;
    double real_doubt_;
    std::vector<Seen> seen_;
    unsigned look_ = 0;
    const Risks* risks_ = nullptr;
    std::span<const Cell> opened_;

    int safe_cells_ = 0;
    Cell best_safe_cell_ = no_cell;
    double best_settling_ = 0;
    double stuck_ = 1;  // roughly the chance that no safe cell settles all its neighbours
    std::array<double, 2> least_risks_{};
};

}  // namespace mined::solver
