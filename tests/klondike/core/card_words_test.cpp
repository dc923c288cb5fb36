#include "klondike/rules/card_words.h"

#include "klondike/core/helpers.h"
#include "klondike/rules/pile_words.h"
#include "support/property.h"

namespace klondike {
namespace {

TEST(CardWords, NameTheCardAndWhereItCanGoOrWhatItWaitsFor) {
    Game game(1, {});
    const auto words = [&](std::string_view name) {
        return card_words(game.position(), game.position().find(card(name)));
    };
    EXPECT_EQ(words("AS"), "Ace of spades\nIt can go to the foundation now.");
    EXPECT_EQ(words("JS"), "Face-down card\nYou must first move the card that covers it.");
    EXPECT_EQ(words("AC"), "The stock\nIt has 24 cards left. Click it or press D to draw 3 cards.");
    EXPECT_EQ(card_words(game.position(), {first_foundation, 0}),
              "An empty foundation\nOnly an ace can go here. You can move the ace of hearts or the ace of "
              "spades here now.");
    ASSERT_TRUE(play_text(game, "AS>F D"));
    EXPECT_EQ(words("JS"),
              "Jack of spades\nIt can go onto the queen of hearts in column 1.\n"
              "It cannot go to the foundation until you have moved the 10 of spades there.");
    EXPECT_EQ(words("AS"), "Ace of spades\nThis foundation needs the 2 of spades next.");
    EXPECT_EQ(words("AC"), "Ace of clubs\nYou must first move the card that covers it.");
    ASSERT_TRUE(play_text(game, "JS>1"));
    EXPECT_EQ(words("QH"),
              "Queen of hearts\nIt can go on a black king, but none is available.\n"
              "It cannot go to the foundation until you have moved the jack of hearts there.");
}

TEST(CardWords, OfferNoKingThatAlreadyStartsAColumn) {
    Position position;
    position[first_column + 1] = {{card("KC")}};
    position[first_column + 2] = {{card("5D"), card("KH")}, 1};
    EXPECT_EQ(card_words(position, {first_column, 0}),
              "An empty column\nOnly a king can go here. You can move the king of hearts here now.");
}

TEST(CardWords, StayTheSameWhereverTheHiddenCardsLie) {
    test::check_property([] {
        base::Rng rng = test::pick_rng();
        Game game(test::pick(1, 1000), {any_stock_rules(rng)});
        play_at_random(game, test::pick(0, 120), rng);
        Position other = game.position();
        std::vector<Card*> hidden;
        std::vector<Place> in_view;
        for (PileId pile = 0; pile < pile_count; ++pile) {
            const int buried = pile == waste ? other[pile].size() - other.rules.draw : 0;
            for (int index = 0; index < other[pile].size(); ++index) {
                if (index < std::max(buried, other[pile].face_down))
                    hidden.push_back(&base::nth(other[pile].cards, index));
                if (index >= buried) in_view.push_back({pile, index});
            }
            if (other[pile].empty()) in_view.push_back({pile, 0});
        }
        for (Card* each : hidden) std::swap(*each, *base::nth(hidden, rng.below(base::count(hidden))));
        for (const Place place : in_view) {
            RC_ASSERT(card_words(other, place) == card_words(game.position(), place));
            RC_ASSERT(place_words(other, place) == place_words(game.position(), place));
            RC_ASSERT(pile_words(other, place.pile, Detail::every_card) ==
                      pile_words(game.position(), place.pile, Detail::every_card));
        }
        RC_ASSERT(table_words(other) == table_words(game.position()));
    });
}

}  // namespace
}  // namespace klondike
