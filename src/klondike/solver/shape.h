#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "klondike/rules/position.h"

// The solver's view of a position. It leaves out what a player can change at will: the order of the
// columns, which of two twins (same rank and colour) a run lies on, and draws.
#include "base/bits.h"

namespace klondike {

// A set of cards, four bits to a rank. Twins are neighbours, and the two cards that a card fits on are
// four bits above its own pair.
using Cards = std::uint64_t;

constexpr int bit_of(Card card) {
    const int twin = card.suit() >= Suit::hearts ? 1 : 0;
    return (card.rank() - 1) * 4 + ((card.rank() + (card.red() ? 1 : 0)) % 2) * 2 + twin;
}
constexpr Cards only(int bit) {
    return Cards{1} << bit;
}
constexpr Cards all_cards = only(deck_size) - 1;
constexpr Cards aces = 0xF;
constexpr Cards kings = aces << 48;
constexpr Cards even_bits = 0x5555555555555555;

constexpr Cards twins_of(Cards cards) {
    return (cards & even_bits) << 1 | (cards >> 1 & even_bits);
}
constexpr Cards with_twins(Cards cards) {
    return cards | twins_of(cards);
}
constexpr Cards other_colour(Cards cards) {
    constexpr Cards low_pairs = 0x3333333333333333;
    return (cards & low_pairs) << 2 | (cards >> 2 & low_pairs);
}
constexpr Cards next_in_suit(Cards cards) {
    return other_colour(cards) << 4;
}
constexpr Cards previous_in_suit(Cards cards) {
    return other_colour(cards) >> 4;
}

template <typename Visit>
void for_each_bit(std::uint64_t bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

// One card goes home or to a column, from wherever it is.
struct Step {
    std::uint8_t bit = 0;
    bool home = false;
};
constexpr Step step_of(int bit, bool home) {
    return {static_cast<std::uint8_t>(bit), home};
}

struct Shape {
    Cards face_up = 0;  // in the columns
    Cards anchors = 0;  // face up, and still where they were dealt: moving one cannot be taken back
    Cards home = 0;
    Cards ghosts = 0;               // see Easing
    std::uint32_t talon = 0;        // stock and waste, a bit for each place of the talon at the start
    std::uint16_t foundations = 0;  // `home` again, as four counts
    std::uint16_t dug = 0;          // how many cards have left each column's dealt part, in mixed radix
    std::uint8_t drawn = 0;         // cards in the waste
    std::uint8_t turns_left = 0;    // of the waste, when passes are limited

    std::uint64_t key() const {
        return std::uint64_t{talon} << 39 | std::uint64_t{turns_left} << 37 | std::uint64_t{drawn} << 32 |
               std::uint64_t{dug} << 16 | foundations;
    }

    // Face-up cards that are bare, or can be bared by moving a run to their twin.
    Cards bare() const {
        const auto per_pair = [](Cards cards) { return cards - (cards >> 1 & even_bits); };
        return with_twins(per_pair(face_up | ghosts) - (per_pair(face_up & ~anchors & ~kings) << 4));
    }
    // Cards, wherever they are, for which a column has room.
    Cards have_room() const {
        const bool empty_column = base::count_bits(anchors | (face_up & kings)) < column_count;
        return bare() >> 4 | (empty_column ? kings : 0);
    }
    Cards due_home() const { return (next_in_suit(home) | aces) & ~home & all_cards; }
    // The cards that can go home and come back.
    Cards loose_for_home() const { return due_home() & face_up & ~anchors & bare(); }
    // Ghosts are looked through.
    Cards foundation_tops() const {
        Cards tops = home & ~previous_in_suit(home);
        while (const Cards passed = tops & ghosts) tops ^= passed | previous_in_suit(passed);
        return tops;
    }
    // Cards that no column can need: whatever could lie on them, or on that, can go home instead.
    Cards safe_home() const;
};

// Makes a game easier, and smaller to search. Every line of the real game is still allowed, so if the easier
// game is lost, the real one is.
struct Easing {
    // Only this many cards at the start of the talon need drawing, with unlimited passes, and the rest lie
    // open. Drawing through the whole talon reaches none of the first that drawing through them alone would
    // not.
    int closed = deck_size;
    // Taken out of the columns and the open talon. A ghost covers nothing, needs no place, offers one from
    // first to last, and counts as home whenever the card before it does.
    Cards ghosts = 0;

    bool operator==(const Easing&) const = default;
};

// The steps between the shapes of one game. It holds what no step changes: the order of the talon (the
// waste and then the stock) and of the cards dealt to the columns.
class ShapeRules {
public:
    explicit ShapeRules(const Position& position, const Easing& easing = {});

    const Shape& start() const { return start_; }
    bool unlimited() const { return stock_.passes == unlimited_passes; }
    // The talon cards that can be had at any time, and whose leaving changes nothing for the others.
    Cards open(const Shape& shape) const { return open_cards_ & ~shape.face_up & ~shape.home; }

    // The talon cards that drawing can bring to the top of the waste.
    Cards drawable(const Shape& shape) const;
    // The talon cards whose leaving takes no other out of reach.
    Cards spare(const Shape& shape) const;
    // On the way to a talon card, through the turn of the waste if need be.
    int cards_passed_over(const Shape& shape, int bit) const;
    // How many cards lie under an anchor.
    int depth(int bit) const { return base::nth(depth_, bit); }

    bool allows(const Shape& shape, Step step) const;
    Shape after(Shape shape, Step step) const;
    // What a shape of the real game comes to under this easing.
    Shape eased(const Shape& real) const;

private:
    std::uint32_t closed_places(const Shape& shape) const { return shape.talon & ~open_places_; }
    Cards talon_cards(std::uint32_t places) const;
    // Counted among the cards that are left.
    std::uint32_t places_in_this_pass(int drawn, int size) const;
    void lift_anchor(Shape& shape, int bit) const;
    void take_from_talon(Shape& shape, int bit) const;
    void settle_waste(Shape& shape) const;

    StockRules stock_;
    Shape start_;
    std::array<std::uint8_t, 32> talon_bit_{};
    std::array<std::uint8_t, deck_size> talon_place_{};
    std::array<std::uint8_t, deck_size> depth_{};
    std::array<std::uint16_t, deck_size> column_weight_{};
    std::array<Cards, deck_size> card_under_{};
    Cards floor_kings_ = 0;
    std::uint32_t open_places_ = 0;
    Cards open_cards_ = 0;
};

}  // namespace klondike
