#pragma once

#include <cstdint>
#include <vector>

#include "mined/rules/size.h"

namespace mined {

// What the player can see. It cannot hold the hidden mines, so the solver cannot cheat.
class Position {
public:
    // A square holds one of these, or its number from 0 to 8.
    static constexpr int covered = 9;
    static constexpr int flagged = 10;

    Position() = default;
    explicit Position(Size size) : size_(size), squares_(static_cast<std::size_t>(size.squares()), covered) {}

    bool operator==(const Position&) const = default;

    const Size& size() const { return size_; }
    int at(Square square) const { return squares_[size_.index(square)]; }
    // Flagged squares are covered too.
    bool is_covered(Square square) const { return at(square) >= covered; }
    void set(Square square, int value) { squares_[size_.index(square)] = static_cast<std::uint8_t>(value); }

private:
    Size size_;
    std::vector<std::uint8_t> squares_;
};

}  // namespace mined
