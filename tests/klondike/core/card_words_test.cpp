#include "klondike/rules/card_words.h"

#include "klondike/core/helpers.h"
#include "support/property.h"

namespace klondike {
namespace {

TEST(CardWords, NameTheCardAndWhereItCanGoOrWhatItWaitsFor) {
    Game game(1, {});
    const auto words = [&](std::string_view name) {
        return card_words(game.position(), game.position().find(card(name)));
    };
    EXPECT_EQ(words("AS"), "The ace of spades\nIt can go home now.");
    EXPECT_EQ(words("JS"), "A face-down card\nIt comes free once the card on it has gone.");
    EXPECT_EQ(words("AC"), "This stock\nIt holds 24 cards. The next draw turns up 3.");
    EXPECT_EQ(card_words(game.position(), {first_foundation, 0}),
              "An empty foundation\nIt can take the ace of hearts or the ace of spades now.");
    ASSERT_TRUE(play_text(game, "AS>F D"));
    EXPECT_EQ(words("JS"),
              "The jack of spades\nIt can move onto the queen of hearts in column 1.\n"
              "It can go home once the 10 of spades is there.");
    EXPECT_EQ(words("AS"), "The ace of spades\nIt is home. The 2 of spades comes next.");
    EXPECT_EQ(words("AC"), "The ace of clubs\nIt comes free once the card on it has gone.");
    ASSERT_TRUE(play_text(game, "JS>1"));
    EXPECT_EQ(words("QH"),
              "The queen of hearts\nTo move to a column, it waits for a free black king.\n"
              "It can go home once the jack of hearts is there and the card on it has gone.");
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
        for (const Place place : in_view)
            RC_ASSERT(card_words(other, place) == card_words(game.position(), place));
    });
}

}  // namespace
}  // namespace klondike
