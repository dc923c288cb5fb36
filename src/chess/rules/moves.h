#pragma once

#include <algorithm>

#include "chess/rules/position.h"

namespace chess {

class MoveList {
public:
    // A Position's material allows at most 218 moves.
    static constexpr int capacity = 256;

    void add(Move move) { moves_[size_++] = move; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Move& operator[](int index) { return moves_[index]; }
    Move operator[](int index) const { return moves_[index]; }
    const Move* begin() const { return moves_; }
    const Move* end() const { return moves_ + size_; }
    bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }

private:
    Move moves_[capacity];
    int size_ = 0;
};

MoveList legal_moves(const Position& position, Squares from = all_squares, Squares to = all_squares);
// Legal captures and promotions.
MoveList forcing_moves(const Position& position);

// Whether some series of legal moves lets `side` mate, as it must to win on time. Unlike can_ever_mate(), it
// sees forced captures and locked pawns. Where there are too many positions to try them all, the answer is
// yes.
bool can_still_mate(const Position& position, Side side);

// The number of ways to play `depth` plies.
std::uint64_t perft(const Position& position, int depth);

}  // namespace chess
