#pragma once

#include <optional>
#include <vector>

#include "mined/solver/exact_odds.h"
#include "mined/solver/grid.h"

namespace mined::solver {

// Why a covered cell is safe, or a mine.
struct Proof {
    Cell cell = no_cell;
    bool mine = false;
    // They prove it by themselves, and none can be left out.
    std::vector<Rule> numbers;
};

// A proof that needs the total of mines. It takes for granted what the numbers prove by themselves, so its
// rules hold only the other cells.
struct CountProof {
    std::vector<Rule> numbers;
    int cells_left = 0;
    int mines_left = 0;
    int fewest = 0;  // mines that those numbers need
    // The mines that all the cells could hold, if the cell were the opposite.
    int fewest_otherwise = 0;
    int most_otherwise = 0;
};

// Finds short proofs. It knows only the numbers: no flags, and nothing deduced earlier.
class Prover {
public:
    static constexpr std::size_t any_length = ~std::size_t{0};

    explicit Prover(const Position& position) : Prover(Grid(position)) {}
    // This one takes for granted what is settled there.
    explicit Prover(Grid known) : grid_(std::move(known)), planner_(grid_.end()) {}

    const Grid& grid() const { return grid_; }

    // For a cell that is known to be a mine, or safe. Nothing if no proof of at most `longest` numbers
    // turns up; one of one or two numbers always does.
    std::optional<Proof> prove(Cell cell, bool mine, std::size_t longest, base::Budget& budget);

    // Numbers that cannot all be right; none if the budget runs out.
    std::vector<Cell> clash_near(Cell number, base::Budget& budget);

    // Whether it is proved that no layout meets all the rules.
    bool contradict(std::vector<Rule> rules, base::Budget& budget);

private:
    std::vector<Rule> numbers_beside(Cell cell) const;
    std::vector<Rule> spread_from(std::vector<Rule> rules, std::size_t most) const;
    std::optional<Proof> prove_by_pair(Cell cell, bool mine) const;

    Grid grid_;
    Planner planner_;
    Component component_;
};

// A grid in which all is settled that the numbers prove without the total of mines.
Grid proved_by_numbers(const Position& position, base::Budget& budget);

// For a cell that is unknown in such a grid, though the total decides it.
CountProof prove_by_count(const Grid& by_numbers, Cell cell, bool mine, base::Budget& budget);

}  // namespace mined::solver
