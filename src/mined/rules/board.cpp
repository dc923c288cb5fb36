#include "mined/rules/board.h"

#include <cstdlib>

#include "base/index.h"

namespace mined {

Board::Board(int width, int height)
    : size_{width, height, 0}, mines_(static_cast<std::size_t>(size_.squares())), numbers_(mines_) {}

void Board::set_mine(Square square, bool mine) {
    if (is_mine(square) == mine) return;
    const int change = mine ? 1 : -1;
    mines_[size_.index(square)] = mine ? 1 : 0;
    size_.mines += change;
    for (const Square neighbour : size_.around(square)) {
        numbers_[size_.index(neighbour)] = static_cast<std::uint8_t>(number(neighbour) + change);
    }
}

Board random_board(Size size, Square first, FirstSquare promise, base::Rng& rng) {
    const bool opens =
        promise != FirstSquare::safe && size.mines < size.squares() - size.around(first).count();
    const int reach = opens ? 1 : 0;
    std::vector<Square> free = size.all_where([&](Square square) {
        return std::abs(square.x - first.x) > reach || std::abs(square.y - first.y) > reach;
    });
    Board board(size.width, size.height);
    for (int laid = 0; laid < size.mines; ++laid) {
        Square& drawn = base::nth(free, rng.below(base::count(free)));
        board.set_mine(drawn);
        drawn = free.back();
        free.pop_back();
    }
    return board;
}

}  // namespace mined
