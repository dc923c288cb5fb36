#include "klondike/rules/card_words.h"

#include <fmt/core.h>

#include "base/text.h"
#include "klondike/rules/notation.h"

namespace klondike {
namespace {

int cards_on(const Position& position, Place place) {
    return position[place.pile].size() - 1 - place.index;
}

std::string covering_words(const Position& position, Place place) {
    const int cards = cards_on(position, place);
    return cards == 1 ? "the card on it has gone" : fmt::format("the {} cards on it have gone", cards);
}

// "a free red 8".
std::string column_wanted(Card card) {
    if (card.rank() == king) return "an empty column";
    return fmt::format("a free {} {}", card.red() ? "black" : "red", rank_name(card.rank() + 1));
}

// What must happen before it can go home.
std::string home_words(const Position& position, Card card) {
    std::vector<std::string> conditions;
    const Card before(std::max(ace, card.rank() - 1), card.suit());
    if (before != card && !is_foundation(position.find(before).pile))
        conditions.push_back(fmt::format("the {} is there", card_name(before)));
    const Place place = position.find(card);
    if (cards_on(position, place) > 0) conditions.push_back(covering_words(position, place));
    return conditions.empty() ? "It can go home now."
                              : "It can go home once " + base::listed(conditions) + ".";
}

std::string column_words(const Position& position, Card card) {
    const Place place = position.find(card);
    if (card.rank() == king && is_column(place.pile) && place.index == 0) return "It has a column to itself.";
    std::vector<std::string> ways;
    for (PileId column = first_column; column < pile_count; ++column) {
        if (!position.allows(Move::carry(card, column))) continue;
        const int number = column - first_column + 1;
        ways.push_back(position[column].empty() ? fmt::format("to the empty column {}", number)
                                                : fmt::format("onto the {} in column {}",
                                                              card_name(position[column].top()), number));
    }
    if (ways.empty()) return fmt::format("To move to a column, it waits for {}.", column_wanted(card));
    return fmt::format("It can move {}{}.", base::listed(ways, "or"),
                       cards_on(position, place) > 0 ? ", with its run" : "");
}

std::string stock_words(const Position& position) {
    if (!position[stock].empty()) {
        return fmt::format("This stock\nIt holds {}. The next draw turns up {}.",
                           base::counted(position[stock].size(), "card"),
                           std::min(position.rules.draw, position[stock].size()));
    }
    return "An empty stock\n" + (position[waste].empty() ? "Every card has been played from it."
                                 : position.on_last_pass()
                                     ? "That was the last pass."
                                     : fmt::format("A click turns over the {} of the waste.",
                                                   base::counted(position[waste].size(), "card")));
}

std::string empty_pile_words(const Position& position, PileId pile) {
    if (pile == waste) return "";
    std::vector<std::string> takers;
    for (int index = 0; index < deck_size; ++index) {
        if (position.allows(Move::carry(Card::at(index), pile)))
            takers.push_back("the " + card_name(Card::at(index)));
    }
    const char* name = is_column(pile) ? "column" : "foundation";
    if (takers.empty())
        return fmt::format("An empty {}\nIt waits for {}.", name, is_column(pile) ? "a king" : "an ace");
    return fmt::format("An empty {}\nIt can take {} now.", name, base::listed(takers, "or"));
}

}  // namespace

std::string card_words(const Position& position, Place place) {
    const Pile& pile = position[place.pile];
    if (place.pile == stock) return stock_words(position);
    if (pile.empty()) return empty_pile_words(position, place.pile);
    if (place.index < pile.face_down) {
        return "A face-down card\n" + (cards_on(position, place) == 0
                                           ? "A click turns it up."
                                           : "It comes free once " + covering_words(position, place) + ".");
    }
    const Card card = position[place];
    const std::string heading = "The " + card_name(card) + "\n";
    if (!position.can_lift(place))
        return heading + "It comes free once " + covering_words(position, place) + ".";
    if (!is_foundation(place.pile)) {
        const std::string home = home_words(position, card);
        return heading + (card.rank() == ace ? home : column_words(position, card) + "\n" + home);
    }
    if (card.rank() == king) return heading + "It is home, and its suit is complete.";
    return heading +
           fmt::format("It is home. The {} comes next.", card_name(Card(card.rank() + 1, card.suit()))) +
           (card.rank() == ace ? "" : "\n" + column_words(position, card));
}

std::string why_card_stays(const Position& position, Card card) {
    return fmt::format("The {} has no move now. {} {}", card_name(card), column_words(position, card),
                       home_words(position, card));
}

}  // namespace klondike
