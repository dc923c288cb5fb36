#pragma once

#include <cstdint>

namespace klondike {

enum class Suit : std::uint8_t { clubs, diamonds, hearts, spades };

constexpr int ace = 1;
constexpr int jack = 11;
constexpr int queen = 12;
constexpr int king = 13;
constexpr int deck_size = 52;

class Card {
public:
    constexpr Card() = default;
    constexpr Card(int rank, Suit suit)
        : index_(static_cast<std::uint8_t>((rank - 1) * 4 + static_cast<int>(suit))) {}
    // In the order AC AD AH AS 2C ... KS.
    static constexpr Card at(int index) { return {index / 4 + 1, static_cast<Suit>(index % 4)}; }

    constexpr int index() const { return index_; }
    constexpr int rank() const { return index_ / 4 + 1; }
    constexpr Suit suit() const { return static_cast<Suit>(index_ % 4); }
    constexpr bool red() const { return suit() == Suit::diamonds || suit() == Suit::hearts; }

    // Whether it may lie on `other` in a column.
    constexpr bool fits_on(Card other) const { return rank() + 1 == other.rank() && red() != other.red(); }

    constexpr bool operator==(const Card&) const = default;

private:
    std::uint8_t index_ = 0;
};

}  // namespace klondike
