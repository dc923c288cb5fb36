#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/budget.h"
#include "mined/solver/grid.h"

namespace mined::solver {

// Unknown cells with so few layouts that they can be listed. A layout has a bit for each cell.
struct Region {
    static constexpr std::size_t most_cells = 64;

    std::vector<Cell> cells;
    std::vector<std::uint64_t> layouts;

    // The bits of a cell's neighbours.
    std::uint64_t bits_around(const Grid& grid, Cell cell) const;
};

// All ways to lay `mines` on at most Region::most_cells cells, which must hold those of the rules. Nothing
// past the budget.
std::optional<Region> list_layouts(std::vector<Cell> cells, std::span<const Rule> rules, int mines,
                                   base::Budget& budget);

struct BestPlay {
    Cell cell = no_cell;
    int wins = 0;  // of the region's layouts
};

// The guess that wins the most layouts with perfect play after it, for a region that touches no other
// unknown cell. Past 1,000 layouts the play after it is only nearly perfect. Nothing past the budget.
std::optional<BestPlay> best_play(const Grid& grid, const Region& region, base::Budget& budget);

}  // namespace mined::solver
