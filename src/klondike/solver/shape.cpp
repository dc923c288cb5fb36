#include "klondike/solver/shape.h"

#include <algorithm>
#include <vector>

namespace klondike {
namespace {

using base::nth;

// A suit's place among the four counts of Shape::foundations.
constexpr int count_unit(int bit) {
    return 1 << 4 * ((bit & 3) ^ (bit >> 1 & 2));
}

}  // namespace

Cards Shape::safe_home() const {
    const Cards both_home = home & twins_of(home);
    const Cards both_other_colour_two_below = other_colour(both_home) << 8 | 0xFF;
    const Cards both_own_colour_three_below = other_colour(both_home) << 12 | 0xFFF;
    return both_other_colour_two_below & both_own_colour_three_below;
}

ShapeRules::ShapeRules(const Position& position) : stock_(position.rules) {
    std::vector<Card> talon = position[waste].cards;
    talon.insert(talon.end(), position[stock].cards.rbegin(), position[stock].cards.rend());
    for (int place = 0; place < base::count(talon); ++place) {
        const int bit = bit_of(nth(talon, place));
        nth(talon_bit_, place) = static_cast<std::uint8_t>(bit);
        nth(talon_place_, bit) = static_cast<std::uint8_t>(place);
        start_.talon |= 1U << place;
    }
    start_.drawn = static_cast<std::uint8_t>(position[waste].size());
    start_.turns_left = static_cast<std::uint8_t>(unlimited() ? 0 : stock_.passes - position.pass);
    settle_waste(start_);

    for (PileId pile = first_foundation; pile < first_column; ++pile) {
        for (const Card card : position[pile].cards) {
            start_.home |= only(bit_of(card));
            start_.foundations = static_cast<std::uint16_t>(start_.foundations + count_unit(bit_of(card)));
        }
    }

    int weight = 1;
    for (PileId column = first_column; column < pile_count; ++column) {
        const Pile& pile = position[column];
        if (pile.empty()) continue;
        const int anchor = std::min(pile.face_down, pile.size() - 1);
        for (int index = 0; index < pile.size(); ++index) {
            const int bit = bit_of(nth(pile.cards, index));
            if (index >= anchor) start_.face_up |= only(bit);
            if (index > anchor) continue;
            nth(depth_, bit) = static_cast<std::uint8_t>(index);
            nth(column_weight_, bit) = static_cast<std::uint16_t>(weight);
            if (index > 0) nth(card_under_, bit) = only(bit_of(nth(pile.cards, index - 1)));
        }
        floor_kings_ |= only(bit_of(pile.cards.front())) & kings;
        start_.anchors |= only(bit_of(nth(pile.cards, anchor))) & ~floor_kings_;
        weight *= anchor + 2;
    }
}

Cards ShapeRules::talon_cards(std::uint32_t places) const {
    Cards cards = 0;
    for_each_bit(places, [&](int place) { cards |= only(nth(talon_bit_, place)); });
    return cards;
}

std::uint32_t ShapeRules::places_in_this_pass(int drawn, int size) const {
    if (size == 0) return 0;
    const std::uint64_t every_draw = stock_.draw == 1 ? 0xFFFFFFFF : 0x49249249;
    return (static_cast<std::uint32_t>(every_draw << drawn >> 1) | 1U << (size - 1)) & ((1U << size) - 1);
}

Cards ShapeRules::drawable(const Shape& shape) const {
    const int size = count_bits(shape.talon);
    std::uint32_t wanted = places_in_this_pass(shape.drawn, size);
    if (unlimited() || shape.turns_left > 0) wanted |= places_in_this_pass(0, size);
    Cards cards = 0;
    for_each_bit(shape.talon, [&](int place) {
        cards |= Cards{wanted & 1} << nth(talon_bit_, place);
        wanted >>= 1;
    });
    return cards;
}

Cards ShapeRules::spare(const Shape& shape) const {
    if (talon_is_open()) return talon_cards(shape.talon);
    return unlimited() && shape.drawn == 0 ? talon_cards(std::bit_floor(shape.talon)) : 0;
}

int ShapeRules::cards_passed_over(const Shape& shape, int bit) const {
    const int size = count_bits(shape.talon);
    const int before = count_bits(shape.talon & ((1U << nth(talon_place_, bit)) - 1));
    const bool in_this_pass = (places_in_this_pass(shape.drawn, size) >> before & 1) != 0;
    return before + 1 - shape.drawn + (in_this_pass ? 0 : size);
}

bool ShapeRules::allows(const Shape& shape, Step step) const {
    if (step.home)
        return (shape.due_home() & ((shape.face_up & shape.bare()) | drawable(shape)) & only(step.bit)) != 0;
    return (shape.have_room() & (shape.anchors | shape.foundation_tops() | drawable(shape)) &
            only(step.bit)) != 0;
}

// With unlimited passes, a waste that a fresh pass would come to is as good as none.
void ShapeRules::settle_waste(Shape& shape) const {
    if (unlimited() && (stock_.draw == 1 || shape.drawn % 3 == 0 || shape.drawn == count_bits(shape.talon))) {
        shape.drawn = 0;
    }
}

void ShapeRules::take_from_talon(Shape& shape, int bit) const {
    const std::uint32_t place = 1U << nth(talon_place_, bit);
    const int before = count_bits(shape.talon & (place - 1));
    if (!unlimited() && (places_in_this_pass(shape.drawn, count_bits(shape.talon)) >> before & 1) == 0) {
        --shape.turns_left;
    }
    shape.talon &= ~place;
    shape.drawn = static_cast<std::uint8_t>(before);
    settle_waste(shape);
}

Shape ShapeRules::after(Shape shape, Step step) const {
    const Cards card = only(step.bit);
    if ((shape.anchors & card) != 0) {
        const Cards under = nth(card_under_, step.bit);
        shape.anchors ^= card | (under & ~floor_kings_);
        shape.face_up |= under;
        shape.dug = static_cast<std::uint16_t>(shape.dug + nth(column_weight_, step.bit));
    } else if ((shape.home & card) != 0) {
        shape.home ^= card;
        shape.foundations = static_cast<std::uint16_t>(shape.foundations - count_unit(step.bit));
    } else if ((shape.face_up & card) == 0) {
        take_from_talon(shape, step.bit);
    }
    if (step.home) {
        shape.face_up &= ~card;
        shape.home |= card;
        shape.foundations = static_cast<std::uint16_t>(shape.foundations + count_unit(step.bit));
    } else {
        shape.face_up |= card;
    }
    return shape;
}

}  // namespace klondike
