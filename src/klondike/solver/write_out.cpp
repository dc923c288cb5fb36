#include "klondike/solver/write_out.h"

#include <algorithm>
#include <stdexcept>

#include "klondike/rules/notation.h"

namespace klondike {
namespace {

Card card_at_bit(int bit) {
    int index = bit / 4 * 4;
    while (bit_of(Card::at(index)) != bit) ++index;
    return Card::at(index);
}

Move move_to_column(const Position& position, Card card) {
    for (PileId column = first_column; column < pile_count; ++column) {
        if (position.allows(Move::carry(card, column))) return Move::carry(card, column);
    }
    throw std::logic_error("the solver found no column for " + card_text(card));
}

bool steps_win(const ShapeRules& rules, const std::vector<Step>& steps) {
    Shape shape = rules.start();
    for (const Step step : steps) {
        if (!rules.allows(shape, step)) return false;
        shape = rules.after(shape, step);
    }
    return shape.home == all_cards;
}

}  // namespace

void drop_detours(const ShapeRules& rules, std::vector<Step>& steps) {
    for (int first = base::count(steps) - 1; first >= 0; --first) {
        const Step step = base::nth(steps, first);
        const auto same_card = [&](Step other) { return other.bit == step.bit; };
        const auto second = std::find_if(steps.begin() + first + 1, steps.end(), same_card);
        if (second == steps.end()) continue;
        std::vector<Step> shorter = steps;
        shorter.erase(shorter.begin() + (second - steps.begin()));
        shorter.erase(shorter.begin() + first);
        if (steps_win(rules, shorter)) steps = shorter;
    }
}

std::vector<Move> moves_for(Position position, const std::vector<Step>& steps) {
    std::vector<Move> moves;
    const auto make = [&](const Move& move) {
        if (!position.allows(move)) throw std::logic_error("the solver chose a move that the rules forbid");
        position.apply(move);
        moves.push_back(move);
    };
    const auto flip_exposed = [&] {
        while (const auto flip = position.next_flip()) make(*flip);
    };
    flip_exposed();
    for (const Step step : steps) {
        const Card card = card_at_bit(step.bit);
        while (position.find(card).pile <= waste && !position.can_lift(position.find(card)))
            make(Move::draw());
        const Place place = position.find(card);
        if (step.home && position[place.pile].top() != card) {
            make(move_to_column(position, position[Place{place.pile, place.index + 1}]));
        }
        make(step.home ? position.move_home(card).value() : move_to_column(position, card));
        flip_exposed();
    }
    return moves;
}

}  // namespace klondike
