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

TEST(NumberWords, SayWhatItCountsHereAndHowManyAreFlagged) {
    using testing::EndsWith;
    EXPECT_EQ(words_for(3, 5, 1),
              "This 3\nIt touches 5 covered squares. 3 of them are mines. This number needs 2 more flags.");
    EXPECT_THAT(
        words_for(1, 1, 0),
        EndsWith("It touches one covered square. That square is a mine. This number has no flag yet."));
    EXPECT_THAT(words_for(2, 4, 0), EndsWith("2 of them are mines. This number has no flag yet."));
    EXPECT_THAT(words_for(2, 4, 2), EndsWith("This number has all the flags that it needs."));
    EXPECT_THAT(words_for(2, 4, 3), EndsWith("This number has one flag too many."));
    EXPECT_THAT(words_for(8, 8, 8),
                EndsWith("They are all mines. This number has all the flags that it needs."));
}

TEST(NumberWords, AreOnlyForNumbers) {
    for (const int other : {0, Position::covered, Position::flagged}) EXPECT_EQ(words_for(other, 0, 0), "");
}

}  // namespace
}  // namespace mined
