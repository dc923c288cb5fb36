#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace mined::solver {

// A square's place in a Grid.
using Cell = std::uint32_t;
// This place lies in the grid's border.
constexpr Cell no_cell = 0;

// "These cells hold exactly `need` mines."
struct Rule {
    Cell number = no_cell;  // the square that says so, unless this is only supposed
    int need = 0;
    int size = 0;
    std::array<Cell, 8> cells{};

    static Rule on(Cell cell, bool mine) { return {no_cell, mine ? 1 : 0, 1, {cell}}; }

    void add(Cell cell) { cells[static_cast<std::size_t>(size++)] = cell; }
    const Cell* begin() const { return cells.data(); }
    const Cell* end() const { return cells.data() + size; }
    bool has(Cell cell) const { return std::find(begin(), end(), cell) != end(); }
};

}  // namespace mined::solver
