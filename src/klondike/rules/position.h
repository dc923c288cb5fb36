#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "base/index.h"
#include "klondike/rules/card.h"

namespace klondike {

// Piles are numbered: the stock, the waste, four foundations, seven columns.
using PileId = int;
constexpr PileId stock = 0;
constexpr PileId waste = 1;
constexpr PileId first_foundation = 2;
constexpr PileId first_column = 6;
constexpr int pile_count = 13;
constexpr int column_count = 7;

constexpr bool is_foundation(PileId pile) {
    return pile >= first_foundation && pile < first_column;
}
constexpr bool is_column(PileId pile) {
    return pile >= first_column;
}
// As the player counts: from 1 at the left to 7.
constexpr int column_number(PileId column) {
    return column - first_column + 1;
}
// Where the pile lies across the table: from 0 at the left to 6.
constexpr int lane_of(PileId pile) {
    return is_column(pile) ? pile - first_column : is_foundation(pile) ? pile - first_foundation + 3 : pile;
}

struct Pile {
    std::vector<Card> cards;  // the top card is last
    int face_down = 0;        // how many, from the bottom

    int size() const { return base::count(cards); }
    bool empty() const { return cards.empty(); }
    Card top() const { return cards.back(); }
    bool top_is_face_down() const { return !empty() && face_down == size(); }
    bool operator==(const Pile&) const = default;
};

struct Place {
    PileId pile = stock;
    int index = 0;

    bool in_run_from(Place lowest) const { return pile == lowest.pile && index >= lowest.index; }
    bool operator==(const Place&) const = default;
};

struct Move {
    enum class Kind : std::uint8_t {
        draw,   // or, on an empty stock, turn the waste over
        flip,   // the face-down top card of column `to`
        carry,  // `card` with those on it, to the pile `to`
    };

    static Move draw() { return {}; }
    static Move flip(PileId column) { return {Kind::flip, {}, column}; }
    static Move carry(Card card, PileId to) { return {Kind::carry, card, to}; }
    bool operator==(const Move&) const = default;

    Kind kind = Kind::draw;
    Card card;
    PileId to = stock;
};

constexpr int unlimited_passes = 0;

// How the stock is dealt.
struct StockRules {
    int draw = 3;
    int passes = unlimited_passes;
    bool operator==(const StockRules&) const = default;
};

struct Position {
    const Pile& operator[](PileId pile) const { return base::nth(piles, pile); }
    Pile& operator[](PileId pile) { return base::nth(piles, pile); }
    Card operator[](Place place) const { return base::nth((*this)[place.pile].cards, place.index); }
    bool operator==(const Position&) const = default;

    Place find(Card card) const;
    // Its index is 0 in an empty pile.
    Place top_of(PileId pile) const { return {pile, std::max(0, (*this)[pile].size() - 1)}; }
    int cards_home() const;
    bool won() const { return cards_home() == deck_size; }
    bool hides_a_column_card() const;
    bool on_last_pass() const { return rules.passes != unlimited_passes && pass >= rules.passes; }

    // Whether the card there, with those on it, may be picked up.
    bool can_lift(Place place) const;
    bool allows(const Move& move) const;
    // The move to a foundation, if the card has one.
    std::optional<Move> move_home(Card card) const;
    // The columns that it may move to, from the left.
    std::vector<PileId> columns_for(Card card) const;
    // Turns the leftmost exposed face-down card, if there is one.
    std::optional<Move> next_flip() const;
    std::vector<Move> legal_moves() const;

    // The move must be allowed.
    void apply(const Move& move);

    StockRules rules;
    std::array<Pile, pile_count> piles;
    int pass = 1;
};

constexpr int max_deal = 2147483647;

// The 52 cards in the order in which they are dealt.
using Pack = std::array<Card, deck_size>;
Pack shuffled_pack(int deal);
Position lay_out(const Pack& pack, StockRules rules);

}  // namespace klondike
