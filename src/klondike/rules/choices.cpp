#include "klondike/rules/choices.h"

namespace klondike {
namespace {

int rank_at_home(const Position& position, Suit suit) {
    for (PileId pile = first_foundation; pile < first_column; ++pile) {
        if (!position[pile].empty() && position[pile].top().suit() == suit) return position[pile].size();
    }
    return 0;
}

}  // namespace

// Take a red 6. It is not enough that both black 5s are on the foundations, because one might come back down
// onto it to hold a red 4. So the red 3s must be there too: then that 4 can go to its foundation instead.
bool is_spare(const Position& position, Card card) {
    for (int index = 0; index < 4 && card.rank() > 2; ++index) {
        const Card other = Card::at(index);
        if (rank_at_home(position, other.suit()) < card.rank() - (other.red() == card.red() ? 3 : 1))
            return false;
    }
    return true;
}

bool shifts_next_pass(const Position& position) {
    return position.rules.draw > 1 && !position[stock].empty() && !position.on_last_pass();
}

std::vector<Move> safe_moves_home(const Position& position) {
    std::vector<Move> moves;
    for (PileId pile = waste; pile < pile_count; ++pile) {
        if (position[pile].empty() || (pile == waste && shifts_next_pass(position))) continue;
        const auto move = position.move_home(position[pile].top());
        if (move && is_spare(position, move->card)) moves.push_back(*move);
    }
    return moves;
}

std::optional<Move> best_move(const Position& position, Card card) {
    if (const auto home = position.move_home(card)) return home;
    const Place from = position.find(card);
    if (is_foundation(from.pile) || (is_column(from.pile) && from.index == 0 && card.rank() == king))
        return std::nullopt;
    // If it fits on two cards, avoid covering one that could go to its foundation.
    std::optional<Move> best;
    for (const PileId column : position.columns_for(card)) {
        best = Move::carry(card, column);
        if (position[column].empty() || !position.move_home(position[column].top())) break;
    }
    return best;
}

}  // namespace klondike
