#include "klondike/rules/card_words.h"

#include "base/sentences.h"
#include "base/text.h"
#include "base/words.h"
#include "klondike/rules/card_names.h"

namespace klondike {
namespace {

int cards_on(const Position& position, Place place) {
    return position[place.pile].size() - 1 - place.index;
}

std::string covered_words(const Position& position, Place place) {
    return tr_count("You must first move the card that covers it.",
                    "You must first move the {count} cards that cover it.", cards_on(position, place));
}

// A color's name agrees with the gender of the rank, so each pair has a sentence of its own.
std::string no_column_words(Card card) {
    if (card.rank() == king) return tr("It can go in an empty column, but there is none.");
    if (card.red()) {
        if (card.rank() == queen) return tr("It can go on a black king, but none is available.");
        if (card.rank() == jack) return tr("It can go on a black queen, but none is available.");
        if (card.rank() == 10) return tr("It can go on a black jack, but none is available.");
        return tr("It can go on a black {number}, but none is available.", {{"number", card.rank() + 1}});
    }
    if (card.rank() == queen) return tr("It can go on a red king, but none is available.");
    if (card.rank() == jack) return tr("It can go on a red queen, but none is available.");
    if (card.rank() == 10) return tr("It can go on a red jack, but none is available.");
    return tr("It can go on a red {number}, but none is available.", {{"number", card.rank() + 1}});
}

std::string foundation_words(const Position& position, Card card) {
    const Card before(std::max(ace, card.rank() - 1), card.suit());
    if (before != card && !is_foundation(position.find(before).pile)) {
        return tr("It cannot go to the foundation until you have moved {card} there.",
                  {{"card", card_object(before)}});
    }
    const int covering = cards_on(position, position.find(card));
    if (covering == 0) return tr("It can go to the foundation now.");
    return tr_count("It can go to the foundation once you have moved the card that covers it.",
                    "It can go to the foundation once you have moved the {count} cards that cover it.",
                    covering);
}

std::string column_words(const Position& position, Card card) {
    const Place place = position.find(card);
    if (card.rank() == king && is_column(place.pile) && place.index == 0)
        return tr("It already starts a column.");
    const std::vector<PileId> columns = position.columns_for(card);
    if (columns.empty()) return no_column_words(card);
    const int number = column_number(columns[0]);
    if (card.rank() == king) return tr("It can go in column {column}, which is empty.", {{"column", number}});
    const std::string target = card_object(position[columns[0]].top());
    if (columns.size() == 1)
        return tr("It can go onto {target} in column {column}.", {{"target", target}, {"column", number}});
    return tr("It can go onto {target} in column {column}, or onto {other} in column {other_column}.",
              {{"target", target},
               {"column", number},
               {"other", card_object(position[columns[1]].top())},
               {"other_column", column_number(columns[1])}});
}

std::string stock_words(const Position& position) {
    const int cards = position[stock].size();
    if (cards > 0) {
        const std::string left = tr_count("It has {count} card left.", "It has {count} cards left.", cards);
        const std::string how =
            tr_count("Click it or press D to draw {count} card.",
                     "Click it or press D to draw {count} cards.", std::min(position.rules.draw, cards));
        return tr("The stock") + "\n" + base::sentences({left, how});
    }
    return tr("The empty stock") + "\n" +
           (position.allows(Move::draw())
                ? tr("Click it or press D to turn the waste over and draw from it again.")
                : why_no_draw(position));
}

// Moving such a card to an empty pile would gain nothing.
bool is_settled(const Position& position, Card card) {
    const Place place = position.find(card);
    return is_foundation(place.pile) || (card.rank() == king && is_column(place.pile) && place.index == 0);
}

std::string empty_pile_words(const Position& position, PileId pile) {
    if (pile == waste) return "";
    std::string words = is_column(pile) ? tr("An empty column") + "\n" + tr("Only a king can go here.")
                                        : tr("An empty foundation") + "\n" + tr("Only an ace can go here.");
    std::vector<std::string> cards;
    for (int index = 0; index < deck_size; ++index) {
        const Card card = Card::at(index);
        if (position.allows(Move::carry(card, pile)) && !is_settled(position, card))
            cards.push_back(card_object(card));
    }
    if (cards.empty()) return words;
    // Translators: {card} is one card, or several joined by "or".
    return base::sentences({words, tr("You can move {card} here now.", {{"card", base::listed_or(cards)}})});
}

std::string face_up_words(const Position& position, Place place) {
    const Card card = position[place];
    if (!position.can_lift(place)) return covered_words(position, place);
    if (!is_foundation(place.pile)) {
        const std::string foundation = foundation_words(position, card);
        return card.rank() == ace ? foundation : column_words(position, card) + "\n" + foundation;
    }
    if (card.rank() == king) return tr("This foundation is complete.");
    const std::string next =
        tr("This foundation needs {card} next.", {{"card", card_object(Card(card.rank() + 1, card.suit()))}});
    return card.rank() == ace ? next : column_words(position, card) + "\n" + next;
}

}  // namespace

std::string card_words(const Position& position, Place place) {
    const Pile& pile = position[place.pile];
    if (place.pile == stock) return stock_words(position);
    if (pile.empty()) return empty_pile_words(position, place.pile);
    if (place.index >= pile.face_down)
        return card_label(position[place]) + "\n" + face_up_words(position, place);
    return tr("Face-down card") + "\n" +
           (cards_on(position, place) == 0 ? tr("Click it to turn it face up.")
                                           : covered_words(position, place));
}

std::string why_card_stays(const Position& position, Card card) {
    return base::sentences({tr("You cannot move {card} yet.", {{"card", card_object(card)}}),
                            column_words(position, card), foundation_words(position, card)});
}

std::string why_no_draw(const Position& position) {
    return position[waste].empty() ? tr("There are no cards left to draw.")
                                   : tr("You have used all your passes through the stock.");
}

std::string move_in_words(const Position& position, const Move& move) {
    if (move.kind == Move::Kind::draw)
        return position[stock].empty() ? tr("Turn the waste over.") : tr("Draw from the stock.");
    if (move.kind == Move::Kind::flip)
        return tr("Turn over the face-down card in column {column}.", {{"column", column_number(move.to)}});
    const base::Filling card{"card", card_object(move.card)};
    if (is_foundation(move.to)) return tr("Move {card} to the foundation.", {card});
    if (position[move.to].empty())
        return tr("Move {card} to column {column}.", {card, {"column", column_number(move.to)}});
    const base::Filling target{"target", card_object(position[move.to].top())};
    if (is_foundation(position.find(move.card).pile))
        return tr("Move {card} from the foundation back onto {target}.", {card, target});
    return tr("Move {card} onto {target}.", {card, target});
}

}  // namespace klondike
