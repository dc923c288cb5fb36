#include "klondike/rules/position.h"

namespace klondike {
namespace {

void draw_from_stock(Position& position) {
    std::vector<Card>& from = position[stock].cards;
    std::vector<Card>& to = position[waste].cards;
    if (from.empty()) {
        from.assign(to.rbegin(), to.rend());
        to.clear();
        ++position.pass;
    } else {
        for (int drawn = 0; drawn < position.rules.draw && !from.empty(); ++drawn) {
            to.push_back(from.back());
            from.pop_back();
        }
    }
    position[stock].face_down = position[stock].size();
}

}  // namespace

Place Position::find(Card card) const {
    for (PileId pile = 0; pile < pile_count; ++pile) {
        const std::vector<Card>& cards = (*this)[pile].cards;
        const auto found = std::find(cards.begin(), cards.end(), card);
        if (found != cards.end()) return {pile, static_cast<int>(found - cards.begin())};
    }
    return {};
}

bool Position::hides_a_column_card() const {
    return std::any_of(piles.begin() + first_column, piles.end(),
                       [](const Pile& column) { return column.face_down > 0; });
}

int Position::cards_home() const {
    int count = 0;
    for (PileId pile = first_foundation; pile < first_column; ++pile) count += (*this)[pile].size();
    return count;
}

bool Position::can_lift(Place place) const {
    const Pile& pile = (*this)[place.pile];
    if (place.index < pile.face_down || place.index >= pile.size()) return false;
    return is_column(place.pile) || place.index == pile.size() - 1;
}

bool Position::allows(const Move& move) const {
    if (move.kind == Move::Kind::draw) {
        return !(*this)[stock].empty() || (!(*this)[waste].empty() && !on_last_pass());
    }
    const Pile& target = (*this)[move.to];
    if (move.kind == Move::Kind::flip) return is_column(move.to) && target.top_is_face_down();

    const Place from = find(move.card);
    if (!can_lift(from) || from.pile == move.to) return false;
    if (is_column(move.to)) {
        if (target.empty()) return move.card.rank() == king;
        return !target.top_is_face_down() && move.card.fits_on(target.top());
    }
    if (!is_foundation(move.to) || is_foundation(from.pile) || (*this)[from.pile].top() != move.card)
        return false;
    return move.card.rank() == target.size() + 1 &&
           (target.empty() || target.top().suit() == move.card.suit());
}

std::optional<Move> Position::move_home(Card card) const {
    for (PileId pile = first_foundation; pile < first_column; ++pile) {
        if (allows(Move::carry(card, pile))) return Move::carry(card, pile);
    }
    return std::nullopt;
}

std::vector<PileId> Position::columns_for(Card card) const {
    std::vector<PileId> columns;
    for (PileId column = first_column; column < pile_count; ++column) {
        if (allows(Move::carry(card, column))) columns.push_back(column);
    }
    return columns;
}

std::optional<Move> Position::next_flip() const {
    for (PileId column = first_column; column < pile_count; ++column) {
        if (allows(Move::flip(column))) return Move::flip(column);
    }
    return std::nullopt;
}

std::vector<Move> Position::legal_moves() const {
    std::vector<Move> moves;
    for (PileId from = waste; from < pile_count; ++from) {
        if (allows(Move::flip(from))) moves.push_back(Move::flip(from));
        for (Place place = top_of(from); can_lift(place); --place.index) {
            if (const auto home = move_home((*this)[place])) moves.push_back(*home);
            for (const PileId to : columns_for((*this)[place]))
                moves.push_back(Move::carry((*this)[place], to));
        }
    }
    if (allows(Move::draw())) moves.push_back(Move::draw());
    return moves;
}

void Position::apply(const Move& move) {
    switch (move.kind) {
        case Move::Kind::draw: draw_from_stock(*this); break;
        case Move::Kind::flip: --(*this)[move.to].face_down; break;
        case Move::Kind::carry: {
            const Place place = find(move.card);
            std::vector<Card>& from = (*this)[place.pile].cards;
            std::vector<Card>& to = (*this)[move.to].cards;
            to.insert(to.end(), from.begin() + place.index, from.end());
            from.erase(from.begin() + place.index, from.end());
        }
    }
}

Pack shuffled_pack(int deal) {
    Pack pack;
    for (int index = 0; index < deck_size; ++index) base::nth(pack, index) = Card::at(index);
    auto state = static_cast<std::uint32_t>(deal);
    for (std::uint32_t last = deck_size - 1; last > 0; --last) {
        state = (state * 214013 + 2531011) & 0x7FFFFFFF;
        std::swap(pack[last], pack[(state >> 16) % (last + 1)]);
    }
    std::reverse(pack.begin(), pack.end());
    return pack;
}

Position lay_out(const Pack& pack, StockRules rules) {
    Position position{rules, {}};
    auto next = pack.begin();
    const auto deal_round = [&](int leftmost) {
        for (int column = column_count - 1; column >= leftmost; --column) {
            position[first_column + column].cards.push_back(*next++);
        }
    };
    for (int column = 1; column < column_count; ++column) {
        deal_round(column);
        position[first_column + column].face_down = column;
    }
    deal_round(0);
    position[stock].cards.assign(pack.rbegin(), std::make_reverse_iterator(next));
    position[stock].face_down = position[stock].size();
    return position;
}

}  // namespace klondike
