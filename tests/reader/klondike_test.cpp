// Klondike, played by keys and seen only through AT-SPI.
#include <gmock/gmock.h>

#include "reader/reader.h"

namespace {

using testing::HasSubstr;

// The names of the cards that show on a pile, from the bottom up.
std::vector<std::string> cards_of(const test::Element& table, const std::string& pile) {
    std::vector<std::string> names;
    const test::Element cards = table.find("list box", pile);
    names.reserve(static_cast<std::size_t>(cards.count()));
    for (int index = 0; index < cards.count(); ++index) names.push_back(cards.child(index).name());
    return names;
}

TEST(KlondikeReader, MakesMovesAndHearsWhatTheyDid) {
    const test::Reader reader("klondike", "Klondike", {"--deal", "1"});
    reader.keys("Right");
    ASSERT_EQ(reader.focus_becomes("list item: 10 of spades, Column 2"), "list item: 10 of spades, Column 2");
    const test::Element table = reader.focus().parent();
    EXPECT_THAT(cards_of(table, "Column 2"),
                testing::ElementsAre("Face-down card, Column 2", "10 of spades, Column 2"));

    reader.keys("7 f");
    EXPECT_THAT(reader.hear("Uncovered"), HasSubstr("Uncovered the jack of spades."));
    EXPECT_THAT(cards_of(table, "Foundation 1"), testing::ElementsAre("Ace of spades, Foundation 1"));
    reader.keys("7 2");
    EXPECT_THAT(reader.hear("must go"), HasSubstr("A card must go on the next higher card"));
    reader.keys("7 1 r");
    EXPECT_THAT(reader.hear("Column 1:"), HasSubstr("Column 1: Jack of spades, Queen of hearts."));
    reader.keys("t");
    EXPECT_THAT(reader.hear("Foundations"), HasSubstr("Stock: 24 cards. Foundations: Ace of spades."));

    ASSERT_TRUE(table.find("list box", "Stock").child(0).act("click"));
    EXPECT_THAT(reader.hear("Waste"), HasSubstr("Waste: 4 of diamonds"));
    EXPECT_THAT(cards_of(table, "Stock"), testing::ElementsAre("Stock, 21 cards"));

    reader.keys("p");
    EXPECT_THAT(reader.hear("paused"), HasSubstr("The game is paused."));
    EXPECT_EQ(table.count(), 1);
    EXPECT_THAT(table.child(0).name(), HasSubstr("paused"));
}

}  // namespace
