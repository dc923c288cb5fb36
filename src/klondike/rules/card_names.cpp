#include "klondike/rules/card_names.h"

#include <array>

#include "base/index.h"
#include "base/words.h"

namespace klondike {
namespace {

std::string suit_name(Suit suit) {
    switch (suit) {
        case Suit::clubs: return tr_in("{suit} in the name of a card", "clubs");
        case Suit::diamonds: return tr_in("{suit} in the name of a card", "diamonds");
        case Suit::hearts: return tr_in("{suit} in the name of a card", "hearts");
        default: return tr_in("{suit} in the name of a card", "spades");
    }
}

}  // namespace

std::string card_label(Card card) {
    constexpr std::array labels{
        // Translators: these 13 names stand alone, in the nominative and with no article.
        tr_later("Ace of {suit}"), tr_later("2 of {suit}"),    tr_later("3 of {suit}"),
        tr_later("4 of {suit}"),   tr_later("5 of {suit}"),    tr_later("6 of {suit}"),
        tr_later("7 of {suit}"),   tr_later("8 of {suit}"),    tr_later("9 of {suit}"),
        tr_later("10 of {suit}"),  tr_later("Jack of {suit}"), tr_later("Queen of {suit}"),
        tr_later("King of {suit}")};
    return tr(base::nth(labels, card.rank() - 1), {{"suit", suit_name(card.suit())}});
}

std::string card_object(Card card) {
    constexpr std::array objects{
        // Translators: these 13 names are in the accusative, with the article if your language has one.
        // They fill {card}, {target} and {other} in every sentence, so word each sentence to take that
        // case, and do not begin it with one of them. Where a sentence says "it" of a card, it means
        // "this card", of any rank.
        tr_later("the ace of {suit}"), tr_later("the 2 of {suit}"),    tr_later("the 3 of {suit}"),
        tr_later("the 4 of {suit}"),   tr_later("the 5 of {suit}"),    tr_later("the 6 of {suit}"),
        tr_later("the 7 of {suit}"),   tr_later("the 8 of {suit}"),    tr_later("the 9 of {suit}"),
        tr_later("the 10 of {suit}"),  tr_later("the jack of {suit}"), tr_later("the queen of {suit}"),
        tr_later("the king of {suit}")};
    return tr(base::nth(objects, card.rank() - 1), {{"suit", suit_name(card.suit())}});
}

}  // namespace klondike
