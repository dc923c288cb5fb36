#include "mined/solver/coin_toss.h"

#include <algorithm>

#include "base/bits.h"
#include "mined/solver/endgame.h"

namespace mined::solver {
namespace {

// Cells whose mines can change sides, and the walls: the squares that would notice, unless they are mines.
struct TossShape {
    std::span<const Square> heads;
    std::span<const Square> tails;
    std::span<const Square> walls;
};

constexpr std::array<Square, 2> falling{{{0, 0}, {1, 1}}};
constexpr std::array<Square, 2> rising{{{1, 0}, {0, 1}}};
constexpr std::array<Square, 6> beside_row{{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}};
constexpr std::array<Square, 6> beside_column{{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}};
constexpr std::array<Square, 4> beyond_corners{{{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}};

constexpr std::array<TossShape, 3> toss_shapes{{
    {std::span(falling).first(1), std::span(rising).first(1), beside_row},
    {std::span(falling).first(1), std::span(rising).last(1), beside_column},
    {falling, rising, beyond_corners},
}};

// A shape that needs more mines than this to be walled in is too unlikely to matter.
constexpr int most_missing_walls = 2;

void weigh_shape(const TossShape& shape, Cell origin, const Analysis& analysis, Supposition& supposed,
                 CoinTosses& tosses, base::Budget& budget) {
    const Grid& grid = analysis.grid;
    const auto at = [&](Square offset) { return grid.moved(origin, offset.x, offset.y); };
    const auto is_unknown = [&](Square offset) { return grid.is_unknown(at(offset)); };
    if (!std::ranges::all_of(shape.heads, is_unknown) || !std::ranges::all_of(shape.tails, is_unknown))
        return;
    Rule mines;
    for (const Square wall : shape.walls) {
        if (grid.state(at(wall)) == Grid::State::open) return;
        if (is_unknown(wall)) mines.add(at(wall));
    }
    const int missing = mines.size;
    if (missing > most_missing_walls) return;
    Rule safe;
    for (const Square head : shape.heads) mines.add(at(head));
    for (const Square tail : shape.tails) safe.add(at(tail));
    const auto is_free = [&](Cell cell) { return analysis.exact_odds.is_free(cell); };
    if (std::ranges::all_of(mines, is_free) && std::ranges::all_of(safe, is_free)) return;

    supposed.suppose(std::array{safe, mines}, budget);
    const double one_side = supposed.chance(mines.size, budget);
    if (one_side == 0) return;
    for (const Rule& rule : {mines, safe}) {
        for (const Cell cell : rule) tosses.chances[cell] += 2 * one_side;
    }
    for (const auto& side : {shape.heads, shape.tails}) {
        for (const Square offset : side) {
            if (analysis.risks[at(offset)] < one_side * (1 + 1e-9)) tosses.unavoidable = at(offset);
        }
    }
}

// A component of any shape with just two layouts, which look the same from every cell around it.
bool is_coin_toss(const Component& component, const Grid& grid, base::Budget& budget) {
    if (component.layouts().size() > 1 || component.layouts()[0] != 2 ||
        component.cells().size() > Region::most_cells)
        return false;
    const auto region = list_layouts({component.cells().begin(), component.cells().end()}, component.rules,
                                     component.fewest(), budget);
    if (!region) return false;
    for (const Cell cell : region->cells) {
        for (const Cell neighbour : grid.rule_at(cell)) {
            if (std::find(region->cells.begin(), region->cells.end(), neighbour) != region->cells.end())
                continue;
            const std::uint64_t seen = region->bits_around(grid, neighbour);
            if (base::count_bits(region->layouts[0] & seen) != base::count_bits(region->layouts[1] & seen))
                return false;
        }
    }
    return true;
}

}  // namespace

CoinTosses find_coin_tosses(Analysis& analysis, base::Budget& budget) {
    CoinTosses tosses{no_cell, std::vector<double>(analysis.grid.end())};
    for (const Component& component : analysis.exact_odds.components()) {
        if (is_coin_toss(component, analysis.grid, budget)) return {component.cells().front(), {}};
    }
    Supposition supposed(analysis.exact_odds);
    for (const Cell cell : analysis.grid.unknown_cells()) {
        for (const TossShape& shape : toss_shapes)
            weigh_shape(shape, cell, analysis, supposed, tosses, budget);
        if (tosses.unavoidable != no_cell || budget.spent()) break;
    }
    return tosses;
}

}  // namespace mined::solver
