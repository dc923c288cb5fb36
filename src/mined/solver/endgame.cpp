#include "mined/solver/endgame.h"

#include <algorithm>
#include <bit>

#include "base/bits.h"
#include "base/rng.h"

namespace mined::solver {
namespace {

// With more layouts than this, only the first guess is chosen among all cells, and each later one among the
// safest two. That is seven times quicker, and keeps most of what the search gains over looking ahead.
constexpr std::size_t most_layouts_searched_fully = 1000;
constexpr std::size_t later_guesses_tried = 2;

std::uint64_t bit_of(const std::vector<Cell>& cells, Cell cell) {
    const auto found = std::find(cells.begin(), cells.end(), cell);
    return found == cells.end() ? 0 : std::uint64_t{1} << (found - cells.begin());
}

class Lister {
public:
    Lister(Region& region, std::span<const Rule> rules, base::Budget& budget)
        : region_(region), budget_(budget), tallies_of_(region.cells.size()) {
        for (const Rule& rule : rules) {
            for (const Cell cell : rule) {
                const auto index = static_cast<std::size_t>(std::countr_zero(bit_of(region.cells, cell)));
                tallies_of_[index].push_back(tallies_.size());
            }
            tallies_.push_back({rule.size - rule.need, rule.need});
        }
    }

    void list(std::size_t index, int mines, std::uint64_t layout) {
        if (mines < 0 || mines > static_cast<int>(region_.cells.size() - index) || !budget_.spend(6)) return;
        if (index == region_.cells.size()) return region_.layouts.push_back(layout);
        for (std::size_t mine = 0; mine < 2; ++mine) {
            bool fits = true;
            for (const std::size_t tally : tallies_of_[index]) fits = --tallies_[tally][mine] >= 0 && fits;
            if (fits) list(index + 1, mines - static_cast<int>(mine), layout | std::uint64_t{mine} << index);
            for (const std::size_t tally : tallies_of_[index]) ++tallies_[tally][mine];
        }
    }

private:
    Region& region_;
    base::Budget& budget_;
    std::vector<std::array<int, 2>> tallies_;  // the safe cells and the mines that each rule still needs
    std::vector<std::vector<std::size_t>> tallies_of_;
};

// The player's knowledge is the set of layouts that still fit. Each uncovered cell splits it by the number
// shown, and a set of one is won.
class EndgameSearch {
public:
    EndgameSearch(const Grid& grid, const Region& region, base::Budget& budget)
        : cells_(region.cells.size()), budget_(budget), views_(region.layouts.size()), memo_(1024) {
        for (std::size_t cell = 0; cell < cells_; ++cell) {
            const std::uint64_t around = region.bits_around(grid, region.cells[cell]);
            for (std::size_t layout = 0; layout < views_.size(); ++layout) {
                const std::uint64_t mines = region.layouts[layout];
                // Taking an 8 for a 0 can only make the search a little too modest.
                if ((mines >> cell & 1) == 0)
                    views_[layout][cell] =
                        static_cast<std::uint8_t>(1U << (base::count_bits(mines & around) & 7));
            }
        }
        base::Rng rng(0);
        for (std::size_t layout = 0; layout < views_.size(); ++layout) {
            keys_.push_back(rng.next());
            stack_.push_back(static_cast<Layout>(layout));
        }
    }

    struct Result {
        int wins = 0;
        std::size_t cell = 0;
    };

    Result solve() { return search({0, stack_.size()}, 0); }

private:
    using Layout = std::uint32_t;
    // What each cell shows, as one bit; 0 for a mine.
    using View = std::array<std::uint8_t, Region::most_cells>;
    struct Set {
        std::size_t first;  // in stack_
        std::size_t size;
    };
    struct Known {
        std::uint64_t key = 0;
        int wins = 0;
        bool exact = false;  // or at most that
    };

    Known& entry(std::uint64_t key) {
        std::size_t slot = key & (memo_.size() - 1);
        while (memo_[slot].key != 0 && memo_[slot].key != key) slot = (slot + 1) & (memo_.size() - 1);
        return memo_[slot];
    }

    void remember(const Known& known) {
        if (2 * ++remembered_ > memo_.size()) {
            std::vector<Known> old(4 * memo_.size());
            old.swap(memo_);
            for (const Known& each : old) {
                if (each.key != 0) entry(each.key) = each;
            }
        }
        entry(known.key) = known;
    }

    // Exact if more than `floor`; otherwise only an upper bound, and at most `floor`.
    int wins(Set set, std::uint64_t key, int floor) {
        if (set.size == 1) return 1;
        if (const Known& known = entry(key); known.key == key && (known.exact || known.wins <= floor))
            return known.wins;
        const int found = search(set, floor).wins;
        remember({key, found, found > floor});
        return found;
    }

    // The same, after uncovering a cell.
    int wins_after(Set set, std::size_t cell, int floor) {
        std::array<std::size_t, 9> sizes{};
        std::array<std::uint64_t, 9> keys{};
        const auto shown = [&](Layout layout) {
            return static_cast<std::size_t>(std::countr_zero(views_[layout][cell] | 0x100U));
        };
        for (const Layout layout : std::span(&stack_[set.first], set.size)) {
            ++sizes[shown(layout)];
            keys[shown(layout)] += keys_[layout];
        }
        const std::size_t top = stack_.size();
        std::array<std::size_t, 9> ends{top};
        for (std::size_t number = 1; number < ends.size(); ++number)
            ends[number] = ends[number - 1] + sizes[number - 1];
        stack_.resize(top + set.size);
        for (const Layout layout : std::span(&stack_[set.first], set.size))
            stack_[ends[shown(layout)]++] = layout;
        budget_.spend(20 + 2 * static_cast<std::int64_t>(set.size));

        // Start from the most that each number could win, and replace one bound after another by the truth.
        std::array<int, 8> bounds{};
        int total = 0;
        for (std::size_t number = 0; number < bounds.size(); ++number) {
            bounds[number] = static_cast<int>(sizes[number]);
            if (sizes[number] > 1) {
                if (const Known& known = entry(keys[number]); known.key == keys[number])
                    bounds[number] = known.wins;
            }
            total += bounds[number];
        }
        for (std::size_t number = 0; number < bounds.size() && total > floor; ++number) {
            if (sizes[number] < 2) continue;
            total -= bounds[number];
            total += wins({ends[number] - sizes[number], sizes[number]}, keys[number], floor - total);
        }
        stack_.resize(top);
        return total;
    }

    Result search(Set set, int floor) {
        if (!budget_.spend(40 + 3 * static_cast<std::int64_t>(set.size))) return {};
        View shown{};
        std::array<int, Region::most_cells> mines{};
        // Bytes add up sixteen at a time.
        for (std::size_t done = 0; done < set.size; done += 255) {
            View some_mines{};
            for (const Layout layout :
                 std::span(&stack_[set.first + done], std::min<std::size_t>(255, set.size - done))) {
                const View& view = views_[layout];
                for (std::size_t cell = 0; cell < view.size(); ++cell) {
                    shown[cell] |= view[cell];
                    some_mines[cell] =
                        static_cast<std::uint8_t>(some_mines[cell] + (view[cell] == 0 ? 1 : 0));
                }
            }
            for (std::size_t cell = 0; cell < cells_; ++cell) mines[cell] += some_mines[cell];
        }

        // A cell that can show only one number is never worth a risk.
        std::array<std::size_t, Region::most_cells> telling;
        std::size_t count = 0;
        for (std::size_t cell = 0; cell < cells_; ++cell) {
            if ((shown[cell] & (shown[cell] - 1)) == 0) continue;
            if (mines[cell] == 0) return {wins_after(set, cell, floor), cell};
            telling[count++] = static_cast<std::size_t>(mines[cell]) * Region::most_cells + cell;
        }
        if (count == 0)
            return {1, static_cast<std::size_t>(std::min_element(mines.data(), mines.data() + cells_) -
                                                mines.data())};
        std::sort(telling.data(), telling.data() + count);
        if (views_.size() > most_layouts_searched_fully && set.size < views_.size())
            count = std::min(count, later_guesses_tried);
        Result best;
        for (const std::size_t ranked : std::span(telling.data(), count)) {
            const std::size_t cell = ranked % Region::most_cells;
            const int safe = static_cast<int>(set.size) - mines[cell];
            const int to_beat = std::max(floor, best.wins);
            const int found = safe <= to_beat ? safe : wins_after(set, cell, to_beat);
            if (found > best.wins) best = {found, cell};
            if (safe <= to_beat) break;
        }
        return best;
    }

    std::size_t cells_;
    base::Budget& budget_;
    std::vector<View> views_;
    std::vector<std::uint64_t> keys_;  // a set's key is their sum
    std::vector<Layout> stack_;
    std::vector<Known> memo_;
    std::size_t remembered_ = 0;
};

}  // namespace

std::uint64_t Region::bits_around(const Grid& grid, Cell cell) const {
    std::uint64_t bits = 0;
    for (const Cell neighbour : grid.rule_at(cell)) bits |= bit_of(cells, neighbour);
    return bits;
}

std::optional<Region> list_layouts(std::vector<Cell> cells, std::span<const Rule> rules, int mines,
                                   base::Budget& budget) {
    Region region{std::move(cells), {}};
    Lister(region, rules, budget).list(0, mines, 0);
    return budget.spent() ? std::nullopt : std::optional(std::move(region));
}

std::optional<BestPlay> best_play(const Grid& grid, const Region& region, base::Budget& budget) {
    const EndgameSearch::Result best = EndgameSearch(grid, region, budget).solve();
    if (budget.spent()) return std::nullopt;
    return BestPlay{region.cells[best.cell], best.wins};
}

}  // namespace mined::solver
