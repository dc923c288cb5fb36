#include "klondike/solver/shape.h"

#include <utility>
#include <vector>

#include "base/bits.h"

namespace klondike {
namespace {

using base::nth;

// A suit's place among the four counts of Shape::foundations.
constexpr int count_unit(int bit) {
    return 1 << 4 * ((bit & 3) ^ (bit >> 1 & 2));
}

void put_home(Shape& shape, int bit) {
    shape.home |= only(bit);
    shape.foundations = static_cast<std::uint16_t>(shape.foundations + count_unit(bit));
}

void send_ghosts_home(Shape& shape) {
    while (const Cards due = shape.due_home() & shape.ghosts) put_home(shape, std::countr_zero(due));
}

}  // namespace

Cards Shape::safe_home() const {
    const Cards both_home = home & twins_of(home);
    const Cards both_other_colour_two_below = other_colour(both_home) << 8 | 0xFF;
    const Cards both_own_colour_three_below = other_colour(both_home) << 12 | 0xFFF;
    return both_other_colour_two_below & both_own_colour_three_below;
}

ShapeRules::ShapeRules(const Position& position, const Easing& easing) : stock_(position.rules) {
    if (easing.closed < deck_size) stock_.passes = unlimited_passes;
    std::vector<Card> talon = position[waste].cards;
    talon.insert(talon.end(), position[stock].cards.rbegin(), position[stock].cards.rend());
    for (int place = 0; place < base::count(talon); ++place) {
        const int bit = bit_of(nth(talon, place));
        nth(talon_bit_, place) = static_cast<std::uint8_t>(bit);
        nth(talon_place_, bit) = static_cast<std::uint8_t>(place);
        if ((easing.ghosts & only(bit)) == 0) start_.talon |= 1U << place;
        if (place >= easing.closed || (unlimited() && stock_.draw == 1)) open_places_ |= 1U << place;
    }
    open_cards_ = talon_cards(start_.talon & open_places_);
    start_.drawn = static_cast<std::uint8_t>(position[waste].size());
    start_.turns_left = static_cast<std::uint8_t>(unlimited() ? 0 : stock_.passes - position.pass);
    settle_waste(start_);

    for (PileId pile = first_foundation; pile < first_column; ++pile) {
        for (const Card card : position[pile].cards) put_home(start_, bit_of(card));
    }
    start_.ghosts = easing.ghosts;
    send_ghosts_home(start_);

    int weight = 1;
    for (PileId column = first_column; column < pile_count; ++column) {
        const Pile& pile = position[column];
        Cards top = 0;  // of the cards that lie where they were dealt
        int depth = 0;
        for (int index = 0; index < pile.size(); ++index) {
            const int bit = bit_of(nth(pile.cards, index));
            if ((easing.ghosts & only(bit)) != 0) continue;
            if (index > pile.face_down) {
                start_.face_up |= only(bit);
                continue;
            }
            if (depth == 0) floor_kings_ |= only(bit) & kings;
            nth(depth_, bit) = static_cast<std::uint8_t>(depth++);
            nth(column_weight_, bit) = static_cast<std::uint16_t>(weight);
            nth(card_under_, bit) = std::exchange(top, only(bit));
        }
        start_.face_up |= top;
        start_.anchors |= top & ~floor_kings_;
        weight *= depth + 1;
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
    const int size = base::count_bits(closed_places(shape));
    std::uint32_t wanted = places_in_this_pass(shape.drawn, size);
    if (unlimited() || shape.turns_left > 0) wanted |= places_in_this_pass(0, size);
    Cards cards = open(shape);
    for_each_bit(closed_places(shape), [&](int place) {
        cards |= Cards{wanted & 1} << nth(talon_bit_, place);
        wanted >>= 1;
    });
    return cards;
}

Cards ShapeRules::spare(const Shape& shape) const {
    const bool last_is_spare = unlimited() && shape.drawn == 0;
    return open(shape) | (last_is_spare ? talon_cards(std::bit_floor(closed_places(shape))) : 0);
}

int ShapeRules::cards_passed_over(const Shape& shape, int bit) const {
    const int size = base::count_bits(shape.talon);
    const int before = base::count_bits(shape.talon & ((1U << nth(talon_place_, bit)) - 1));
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
    if (unlimited() && (shape.drawn % 3 == 0 || shape.drawn >= base::count_bits(closed_places(shape)))) {
        shape.drawn = 0;
    }
}

void ShapeRules::take_from_talon(Shape& shape, int bit) const {
    const std::uint32_t place = 1U << nth(talon_place_, bit);
    const int before = base::count_bits(shape.talon & (place - 1));
    if (!unlimited() &&
        (places_in_this_pass(shape.drawn, base::count_bits(shape.talon)) >> before & 1) == 0) {
        --shape.turns_left;
    }
    shape.talon &= ~place;
    if ((place & open_places_) != 0) return;
    shape.drawn = static_cast<std::uint8_t>(before);
    settle_waste(shape);
}

void ShapeRules::lift_anchor(Shape& shape, int bit) const {
    const Cards under = nth(card_under_, bit);
    shape.anchors ^= only(bit) | (under & ~floor_kings_);
    shape.face_up |= under;
    shape.dug = static_cast<std::uint16_t>(shape.dug + nth(column_weight_, bit));
}

Shape ShapeRules::after(Shape shape, Step step) const {
    const Cards card = only(step.bit);
    if ((shape.anchors & card) != 0) {
        lift_anchor(shape, step.bit);
    } else if ((shape.home & card) != 0) {
        // With the ghosts above it.
        for (Cards leaving = card; (shape.home & leaving) != 0; leaving = next_in_suit(leaving)) {
            shape.home ^= leaving;
            shape.foundations = static_cast<std::uint16_t>(shape.foundations - count_unit(step.bit));
        }
    } else if ((shape.face_up & card) == 0) {
        take_from_talon(shape, step.bit);
    }
    if (step.home) {
        shape.face_up &= ~card;
        put_home(shape, step.bit);
        send_ghosts_home(shape);
    } else {
        shape.face_up |= card;
    }
    return shape;
}

Shape ShapeRules::eased(const Shape& real) const {
    Shape shape = start_;
    const Cards moved = (real.face_up & ~real.anchors) | real.home;
    while (const Cards lifted = shape.anchors & moved) lift_anchor(shape, std::countr_zero(lifted));
    shape.face_up = (shape.face_up | real.face_up) & ~real.home & ~shape.ghosts;
    shape.home = real.home;
    shape.foundations = real.foundations;
    send_ghosts_home(shape);
    shape.talon &= real.talon;
    shape.drawn = real.drawn;
    shape.turns_left = unlimited() ? 0 : real.turns_left;
    settle_waste(shape);
    return shape;
}

}  // namespace klondike
