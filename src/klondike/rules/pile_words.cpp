#include "klondike/rules/pile_words.h"

#include <algorithm>

#include "base/sentences.h"
#include "base/words.h"
#include "klondike/rules/card_names.h"

namespace klondike {
namespace {

std::string with_comma(const std::string& first, const std::string& second) {
    // Translators: two items of a spoken list, such as a card and its pile.
    return tr("{first}, {second}", {{"first", first}, {"second", second}});
}

std::string contents(const Position& position, PileId id, Detail detail) {
    const Pile& pile = position[id];
    if (pile.empty()) return tr_in("pile of cards", "empty");
    if (id == stock) return tr_count("{count} card", "{count} cards", pile.size());
    std::string face_down = tr_count("{count} face down", "{count} face down", pile.face_down);
    if (pile.top_is_face_down()) return face_down;

    const int lowest = std::max(pile.face_down, first_in_view(position, id));
    std::string words = card_label(pile.top());
    if (detail == Detail::every_card) {
        for (Place place{id, pile.size() - 2}; place.index >= lowest; --place.index)
            words = with_comma(words, card_label(position[place]));
    } else if (is_column(id) && lowest < pile.size() - 1) {
        // Translators: the two ends of a run of cards. Both names are in the nominative.
        words =
            tr("{top} up to {bottom}", {{"top", words}, {"bottom", card_label(position[Place{id, lowest}])}});
    }
    return pile.face_down > 0 ? with_comma(words, face_down) : words;
}

}  // namespace

std::string pile_label(PileId pile) {
    if (pile == stock) return tr_in("pile of cards", "Stock");
    if (pile == waste) return tr_in("pile of cards", "Waste");
    if (is_column(pile)) return tr("Column {column}", {{"column", column_number(pile)}});
    return tr("Foundation {number}", {{"number", pile - first_foundation + 1}});
}

int first_in_view(const Position& position, PileId pile) {
    if (is_column(pile)) return 0;
    return std::max(0, position[pile].size() - (pile == waste ? position.rules.draw : 1));
}

std::string place_words(const Position& position, Place place) {
    const Pile& pile = position[place.pile];
    if (place.pile == stock || pile.empty())
        return with_comma(pile_label(place.pile), contents(position, place.pile, Detail::brief));
    return with_comma(place.index < pile.face_down ? tr("Face-down card") : card_label(position[place]),
                      pile_label(place.pile));
}

std::string pile_words(const Position& position, PileId pile, Detail detail) {
    return tr("{pile}: {cards}.", {{"pile", pile_label(pile)}, {"cards", contents(position, pile, detail)}});
}

std::string table_words(const Position& position) {
    std::string words;
    for (PileId column = first_column; column < pile_count; ++column)
        words = base::sentences({words, pile_words(position, column)});
    std::string tops;
    for (PileId pile = first_foundation; pile < first_column; ++pile) {
        if (position[pile].empty()) continue;
        const std::string top = card_label(position[pile].top());
        tops = tops.empty() ? top : with_comma(tops, top);
    }
    return base::sentences(
        {words, pile_words(position, waste), pile_words(position, stock),
         tops.empty() ? tr("The foundations are empty.") : tr("Foundations: {cards}.", {{"cards", tops}})});
}

}  // namespace klondike
