#include "mined/solver/no_guess.h"

#include <algorithm>
#include <cstdlib>

#include "base/index.h"
#include "mined/rules/field.h"
#include "mined/solver/exact_odds.h"
#include "mined/solver/grid.h"

// Plays a random board and, wherever the play gets stuck, moves mines so that it can go on. That changes
// numbers which earlier steps relied on, so only a whole play without a change proves the board.
namespace mined {
namespace {

using namespace solver;

// After this many plays, a fresh board is the better bet.
constexpr int plays_a_board = 200;
// A Hard board does not rest on a count that takes more steps: no player could follow it.
constexpr std::int64_t steps_a_hard_step = 200'000;

class Repairer {
public:
    Repairer(Board board, Square first, Grade grade, base::Rng& rng, base::Budget& budget)
        : board_(std::move(board)),
          first_(first),
          grade_(grade),
          opens_(board_.number(first) == 0),
          rng_(rng),
          budget_(budget),
          blank_(board_.size()),
          grid_(blank_),
          exact_odds_(grade == Grade::hard ? grid_.end() : 0) {}

    const Board& board() const { return board_; }

    // Returns whether the play reached the end with no change.
    bool play() {
        start();
        for (bool unchanged = true;;) {
            if (clear(grade_ != Grade::easy)) return unchanged;
            if (grade_ == Grade::hard && take_hard_step()) continue;
            if (budget_.spent() || !repair()) return false;
            unchanged = false;
        }
    }

    // Whether the means of the grade below clear the board.
    bool is_too_easy() {
        if (grade_ < Grade::medium) return false;
        start();
        return clear(grade_ == Grade::hard);
    }

private:
    void start() {
        grid_ = blank_;
        grid_.settle(grid_.cell(first_), false);
    }

    // Goes as far as easy deductions lead, and returns whether that is the end.
    bool clear(bool by_pairs) {
        const int unknown = grid_.unknown_count();
        grid_.open_all_safe([&](Cell cell) { return board_.number(grid_.square(cell)); }, by_pairs);
        budget_.spend(150 + 10 * (unknown - grid_.unknown_count()) + grid_.end() / 3);
        return grid_.unknown_count() == 0;
    }

    // Settles what chains and the count prove, and returns whether there was anything.
    bool take_hard_step() {
        base::Budget step{budget_.stop, steps_a_hard_step};
        const int unknown = grid_.unknown_count();
        const Outcome outcome = exact_odds_.count(grid_.rules(), unknown, grid_.mines_left(), step);
        if (!budget_.spend(steps_a_hard_step - step.steps + 2 * grid_.end()) || outcome != Outcome::counted)
            return false;
        const auto settle = [&](Cell cell, double risk) {
            if (risk == 0 || risk == 1) grid_.settle(cell, risk == 1);
        };
        for (const RiskGroup& group : exact_odds_.risks().groups) {
            for (const Cell cell : group.cells) settle(cell, group.risk);
        }
        for (const Cell cell : grid_.unknown_cells()) {
            if (exact_odds_.is_free(cell)) settle(cell, exact_odds_.risks().free_risk);
        }
        return grid_.unknown_count() < unknown;
    }

    bool is_mine(Cell cell) const { return board_.is_mine(grid_.square(cell)); }

    bool is_protected(Cell cell) const {
        const Square square = grid_.square(cell);
        return std::max(std::abs(square.x - first_.x), std::abs(square.y - first_.y)) <= (opens_ ? 1 : 0);
    }

    void set_mine(Cell cell, bool mine) {
        board_.set_mine(grid_.square(cell), mine);
        for (const Cell neighbour : grid_.around(cell)) {
            if (grid_.state(neighbour) == Grid::State::open) grid_.renumber(neighbour, mine ? 1 : -1);
        }
    }

    // A cell outside the spot that can give it a mine or take one, or no_cell.
    Cell partner(const Rule& spot, bool gives_mine, bool unknown) {
        const auto suits = [&](Cell cell) {
            return grid_.state(cell) != Grid::State::outside && grid_.is_unknown(cell) == unknown &&
                   is_mine(cell) == gives_mine && !spot.has(cell) && !is_protected(cell);
        };
        const auto end = static_cast<int>(grid_.end());
        for (int tries = 0; tries < 20; ++tries) {
            if (const auto cell = static_cast<Cell>(rng_.below(end)); suits(cell)) return cell;
        }
        budget_.spend(end);
        std::vector<Cell> cells;
        for (Cell cell = 0; cell < grid_.end(); ++cell) {
            if (suits(cell)) cells.push_back(cell);
        }
        return cells.empty() ? no_cell : base::nth(cells, rng_.below(base::count(cells)));
    }

    // A number that is stuck or, if mines wall in all that is unknown, one of those mines.
    Rule stuck_spot() {
        std::vector<Cell> numbers;
        std::vector<Cell> walls;
        for (Cell cell = 0; cell < grid_.end(); ++cell) {
            if (grid_.is_unknown(cell) || !grid_.touches_unknown(cell)) continue;
            (grid_.state(cell) == Grid::State::open ? numbers : walls).push_back(cell);
        }
        if (numbers.empty()) return Rule::on(base::nth(walls, rng_.below(base::count(walls))), true);
        return grid_.rule_at(base::nth(numbers, rng_.below(base::count(numbers))));
    }

    // Empties one stuck number's unknown cells, or fills them. Returns whether this play can go on, which it
    // cannot once a cell that it had settled is changed.
    bool repair() {
        const Rule spot = stuck_spot();
        bool goes_on = spot.number != no_cell;
        // Filling as often as this leaves the rest of the board as dense as it was, on average.
        const bool fill = goes_on && rng_.below(spot.size) < spot.need;
        for (const Cell cell : spot) {
            if (is_mine(cell) == fill || is_protected(cell)) continue;
            Cell other = partner(spot, fill, true);
            if (other == no_cell) {
                goes_on = false;
                other = partner(spot, fill, false);
            }
            if (other == no_cell) break;
            set_mine(cell, fill);
            set_mine(other, !fill);
        }
        return goes_on;
    }

    Board board_;
    Square first_;
    Grade grade_;
    bool opens_;
    base::Rng& rng_;
    base::Budget& budget_;
    Grid blank_;
    Grid grid_;
    ExactOdds exact_odds_;
};

}  // namespace

std::optional<Board> no_guess_board(Size size, Square first, Grade grade, base::Rng& rng,
                                    base::Budget budget) {
    while (budget.spend(10 * size.squares())) {
        Repairer repairer(random_board(size, first, FirstSquare::opens_area, rng), first, grade, rng, budget);
        for (int play = 0; play < plays_a_board && !budget.spent(); ++play) {
            if (!repairer.play()) continue;
            if (repairer.is_too_easy()) break;
            return repairer.board();
        }
    }
    return std::nullopt;
}

std::optional<Board> Deal::board(const std::stop_token& stop) const {
    for (base::Rng rng(seed);;) {
        std::optional<Board> board = promise == FirstSquare::no_guess
                                         ? no_guess_board(size, first, grade, rng, {stop})
                                         : random_board(size, first, promise, rng);
        if (!board || !leaves_work) return board;
        Field field(*board);
        field.apply({Move::Kind::uncover, first});
        if (field.safe_covered() > 0) return board;
    }
}

}  // namespace mined
