#include <gmock/gmock.h>

#include "klondike/play/sitting.h"
#include "klondike/rules/card_names.h"
#include "klondike/rules/pile_words.h"
#include "support/announcements.h"

namespace klondike {
namespace {

class Speech : public testing::Test {
protected:
    std::string heard() {
        std::string text;
        for (const std::string& sentence : listener.take()) text += (text.empty() ? "" : " ") + sentence;
        return text;
    }
    void press_column(int number) { sitting.hand.choose_pile(first_column + number - 1); }

    test::TempFolder home;
    Sitting sitting{home, 1};
    test::Announcements listener;
};

TEST_F(Speech, AMoveSaysWhatMovedAndWhatThatUncovered) {
    press_column(7);
    EXPECT_EQ(heard(), "Picked up the ace of spades.");
    sitting.hand.send_home();
    EXPECT_EQ(heard(), "Moved the ace of spades to the foundation. Uncovered the jack of spades.");
    press_column(7);
    heard();
    press_column(1);
    EXPECT_EQ(heard(), "Moved the jack of spades to column 1. Uncovered the 9 of diamonds.");
    sitting.play.undo();
    EXPECT_EQ(heard(), "Undone. Column 1: Queen of hearts. Column 7: Jack of spades, 5 face down.");
    sitting.hand.draw();
    EXPECT_THAT(heard(), testing::StartsWith("Waste: 4 of diamonds, "));
    EXPECT_FALSE(sitting.play.assisted());
}

TEST_F(Speech, WithoutAutoflipACardIsNamedOnlyOnceItIsTurned) {
    sitting.play.host().settings.set(autoflip_setting, false);
    press_column(7);
    heard();
    sitting.hand.send_home();
    EXPECT_EQ(heard(), "Moved the ace of spades to the foundation. Uncovered a face-down card.");
    press_column(7);
    EXPECT_EQ(heard(), "Uncovered the jack of spades.");
}

TEST_F(Speech, ARefusalIsSpokenEveryTime) {
    for (int time = 0; time < 2; ++time) {
        press_column(1);
        heard();
        press_column(2);
        EXPECT_THAT(heard(), testing::StartsWith("A card must go on the next higher card"));
    }
}

TEST_F(Speech, AHintNamesItsPiles) {
    sitting.assistant.give_hint();
    sitting.run.settle();
    EXPECT_EQ(heard(),
              "Move the ace of hearts to the foundation. You will not need it in the columns. Column 6 to "
              "Foundation 1.");
}

TEST_F(Speech, AnotherGameIsNamedAndItsMovesAreNotReadOut) {
    sitting.hand.draw();
    heard();
    sitting.play.restart();
    EXPECT_THAT(heard(), testing::StartsWith("Deal 1. Undo"));
    sitting.play.undo();
    EXPECT_EQ(heard(), "Deal 1.");
}

TEST_F(Speech, TheAutomaticFinishIsOneSentenceAndThenTheWin) {
    sitting.win();
    EXPECT_THAT(heard(),
                testing::EndsWith(
                    "The remaining cards go to the foundations. You have won! Press Ctrl+N for a new game."));
    sitting.play.undo();
    EXPECT_THAT(heard(), testing::StartsWith("Undone."));
}

TEST_F(Speech, NoFaceDownCardIsEverNamed) {
    base::Rng rng(3);
    for (int made = 0; made < 200; ++made) {
        const Position& position = sitting.play.position();
        const std::vector<Move> moves = position.legal_moves();
        if (made % 5 == 4) {
            sitting.play.undo();
        } else {
            sitting.play.play(base::nth(moves, rng.below(base::count(moves))));
        }
        const std::string said = base::lower(heard() + table_words(position));
        for (PileId pile = 0; pile < pile_count; ++pile) {
            for (Place place{pile, 0}; place.index < position[pile].face_down; ++place.index)
                ASSERT_THAT(said, Not(testing::HasSubstr(base::lower(card_label(position[place])))));
        }
    }
}

}  // namespace
}  // namespace klondike
