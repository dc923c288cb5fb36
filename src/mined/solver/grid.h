#pragma once

#include <vector>

#include "mined/rules/position.h"
#include "mined/solver/rule.h"

namespace mined::solver {

// What is known of each square, and the deductions that need one number or two. They decide most
// squares, so they work on a byte a square: one bit for each neighbour that is still unknown.
class Grid {
public:
    enum class State : std::uint8_t { unknown, safe, mine, open, outside };

    explicit Grid(Size size);
    // Flags count as unknown.
    explicit Grid(const Position& position);
    // The same, but deduce() draws nothing from the total of mines.
    static Grid without_total(const Position& position);

    const Size& size() const { return size_; }
    // Every cell, the border too, is below this.
    Cell end() const { return static_cast<Cell>(spots_.size()); }
    Cell cell(Square square) const { return static_cast<Cell>((square.y + 2) * stride_ + square.x + 2); }
    Square square(Cell cell) const {
        return {(static_cast<int>(cell) - 2) % stride_, (static_cast<int>(cell) - 2) / stride_ - 2};
    }
    // At most two squares away from the board.
    Cell moved(Cell cell, int right, int down) const {
        return cell + static_cast<Cell>(down * stride_ + right);
    }
    std::array<Cell, 8> around(Cell cell) const {
        std::array<Cell, 8> cells = offsets_;
        for (Cell& each : cells) each += cell;
        return cells;
    }

    State state(Cell cell) const { return spots_[cell].state; }
    bool is_unknown(Cell cell) const { return state(cell) == State::unknown; }
    int unknown_count() const { return unknown_count_; }
    bool uses_total() const { return uses_total_; }
    int mines_left() const { return mines_left_; }
    bool touches_unknown(Cell cell) const { return spots_[cell].unknown != 0; }
    std::vector<Cell> unknown_cells() const;

    // A cell's unknown neighbours and, if it is open, the mines among them.
    Rule rule_at(Cell cell) const;
    // Those of all numbers that touch something unknown, row by row.
    std::vector<Rule> rules() const;

    // Records what an unknown cell has been proved to be.
    void settle(Cell cell, bool mine);
    void open(Cell cell, int number);
    // For a board that is being changed: an open cell's number goes up or down.
    void renumber(Cell cell, int change);

    // Settles all that follows from one number, from two, or from no mine or no safe square being left.
    void deduce();
    // The first of those alone.
    void use_single_numbers();
    // A number that deduce() found impossible to meet, or no_cell.
    Cell broken() const { return broken_; }

    // A cell that is safe but not open, or no_cell.
    Cell next_safe();

    // Opens what is safe and deduces, until that leads no further.
    template <typename NumberAt>
    void open_all_safe(const NumberAt& number_at, bool by_pairs = true) {
        do {
            do {
                for (Cell safe = next_safe(); safe != no_cell; safe = next_safe())
                    open(safe, number_at(safe));
                use_single_numbers();
            } while (!safe_.empty());
        } while ((by_pairs && use_a_pair()) || use_the_total());
    }

private:
    struct Spot {
        State state = State::outside;
        std::uint8_t unknown = 0;  // a bit for each neighbour
        std::int8_t need = 0;      // the number, once open, less the known mines around
        std::uint8_t queues = 0;
    };

    void queue(Cell cell);
    void settle_around(Cell cell, unsigned neighbours, bool mine);
    bool use_a_pair();
    bool use_pairs_with(Cell cell);
    bool use_the_total();

    Size size_;
    int stride_;
    std::array<Cell, 8> offsets_{};
    std::vector<Spot> spots_;
    std::vector<Cell> singles_;  // numbers that changed since they were last looked at alone
    std::vector<Cell> pairs_;    // and with their neighbours
    std::vector<Cell> safe_;
    int unknown_count_;
    int mines_left_;
    bool uses_total_ = true;
    Cell broken_ = no_cell;
};

}  // namespace mined::solver
