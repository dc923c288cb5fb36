#include "mined/rules/number_words.h"

#include <gmock/gmock.h>

namespace mined {
namespace {

// A number with that many covered squares around it, of which some are marked.
std::string words_for(int number, int covered, int marked) {
    Position position({3, 3, 8});
    position.set({1, 1}, number);
    for (const Square square : position.size().around({1, 1})) {
        position.set(square, covered-- <= 0 ? 1 : marked-- > 0 ? Position::flagged : Position::covered);
    }
    return number_words(position, {1, 1});
}

TEST(NumberWords, SayWhatItCountsHereAndHowManyAreMarked) {
    using testing::EndsWith;
    EXPECT_EQ(
        words_for(3, 5, 1),
        "This 3\nIt counts 3 mines among the 5 covered squares that it touches. You have marked 1, which "
        "leaves 2 to find.");
    EXPECT_THAT(words_for(1, 1, 0),
                EndsWith("1 mine in the one covered square that it touches. You have not marked it."));
    EXPECT_THAT(words_for(2, 4, 0), EndsWith("You have not marked any of them."));
    EXPECT_THAT(words_for(2, 4, 2), EndsWith("2, which is as many as it counts."));
    EXPECT_THAT(words_for(2, 4, 3), EndsWith("3, which is 1 too many."));
    EXPECT_THAT(words_for(8, 8, 8), EndsWith("You have marked them all."));
}

TEST(NumberWords, AreOnlyForNumbers) {
    for (const int other : {0, Position::covered, Position::flagged}) EXPECT_EQ(words_for(other, 0, 0), "");
}

}  // namespace
}  // namespace mined
