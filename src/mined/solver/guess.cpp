#include "mined/solver/guess.h"

#include <algorithm>

#include "mined/solver/endgame.h"
#include "mined/solver/look_ahead.h"

namespace mined::solver {
namespace {

// The exact search takes on this many layouts, and gives up after this many steps.
constexpr double most_layouts_searched = 30'000;
constexpr std::int64_t search_steps = 40'000'000;
constexpr std::int64_t look_ahead_steps = 20'000'000;

std::optional<Cell> search_exactly(const Grid& grid, std::vector<Cell> cells, std::span<const Rule> rules,
                                   int mines, base::Budget& budget) {
    const std::optional<Region> region = list_layouts(std::move(cells), rules, mines, budget);
    const std::optional<BestPlay> play = region ? best_play(grid, *region, budget) : std::nullopt;
    return play ? std::optional(play->cell) : std::nullopt;
}

// A component with a fixed number of mines and no unknown cell around it is a game of its own.
std::optional<Cell> guess_in_closed_component(const Analysis& analysis, base::Budget& budget) {
    for (const Component& component : analysis.exact_odds.components()) {
        const std::span<const Cell> cells = component.cells();
        if (component.layouts().size() > 1 || component.layouts()[0] > most_layouts_searched ||
            cells.size() > Region::most_cells)
            continue;
        const auto inside = [&](Cell cell) { return std::ranges::count(cells, cell) > 0; };
        const bool closed = std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
            const Rule around = analysis.grid.rule_at(cell);
            return std::all_of(around.begin(), around.end(), inside);
        });
        if (closed)
            return search_exactly(analysis.grid, {cells.begin(), cells.end()}, component.rules,
                                  component.fewest(), budget);
    }
    return std::nullopt;
}

std::optional<Cell> guess_in_endgame(const Analysis& analysis, base::Budget& budget) {
    const Grid& grid = analysis.grid;
    if (grid.unknown_count() > static_cast<int>(Region::most_cells) ||
        analysis.exact_odds.layouts() > most_layouts_searched)
        return std::nullopt;
    std::vector<Cell> cells;
    for (const Component& component : analysis.exact_odds.components())
        cells.insert(cells.end(), component.cells().begin(), component.cells().end());
    for (const Cell cell : grid.unknown_cells()) {
        if (analysis.exact_odds.is_free(cell)) cells.push_back(cell);
    }
    return search_exactly(grid, std::move(cells), grid.rules(), grid.mines_left(), budget);
}

}  // namespace

Cell choose_guess(Analysis& analysis, base::Budget& budget) {
    if (analysis.grid.unknown_count() == analysis.grid.size().squares()) return analysis.safest();
    if (analysis.outcome == Outcome::counted && analysis.stale) analysis.reckon(budget);
    if (analysis.outcome != Outcome::counted) return analysis.safest();

    base::Budget for_look_ahead{budget.stop, std::min(budget.steps, look_ahead_steps)};
    const CoinTosses tosses = find_coin_tosses(analysis, for_look_ahead);
    if (tosses.unavoidable != no_cell) return tosses.unavoidable;
    base::Budget for_search{budget.stop, std::min(budget.steps, search_steps)};
    if (const std::optional<Cell> cell = guess_in_closed_component(analysis, for_search)) return *cell;
    if (const std::optional<Cell> cell = guess_in_endgame(analysis, for_search)) return *cell;
    return look_ahead(analysis, tosses, for_look_ahead);
}

}  // namespace mined::solver
