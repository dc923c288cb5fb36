#pragma once

#include <cstdint>
#include <vector>

#include "base/rng.h"
#include "mined/rules/size.h"

namespace mined {

// Where the mines are.
class Board {
public:
    Board() = default;
    // Without mines.
    Board(int width, int height);

    bool operator==(const Board&) const = default;

    const Size& size() const { return size_; }
    bool is_mine(Square square) const { return mines_[size_.index(square)] != 0; }
    // The mines around a square.
    int number(Square square) const { return numbers_[size_.index(square)]; }

    bool is_blank(Square square) const { return !is_mine(square) && number(square) == 0; }
    void set_mine(Square square, bool mine = true);

private:
    Size size_;
    std::vector<std::uint8_t> mines_;
    std::vector<std::uint8_t> numbers_;
};

// What the first square uncovered is sure to be. The values are stored.
enum class FirstSquare : std::uint8_t {
    safe = 0,
    opens_area = 1,  // blank, unless the board is too full for that
    no_guess = 2,    // the start of a board that needs no guess
};

// Uniformly random, but for the promise about the first square. A no-guess board is the solver's job.
Board random_board(Size size, Square first, FirstSquare promise, base::Rng& rng);

}  // namespace mined
