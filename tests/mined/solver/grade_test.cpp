#include "mined/solver/no_guess.h"
#include "mined/solver/oracle.h"

namespace mined {
namespace {

TEST(Grades, ABoardNeedsTheMeansOfItsGradeAndNoMore) {
    base::Rng rng(17);
    for (const Grade grade : {Grade::easy, Grade::medium, Grade::hard}) {
        for (const Size size : {Size{6, 5, 6}, {8, 8, 10}, {7, 7, 16}, {10, 10, 12}}) {
            for (int made = 0; made < 6; ++made) {
                const Square first = size.square(rng.below(size.squares()));
                const std::optional<Board> board = no_guess_board(size, first, grade, rng);
                ASSERT_TRUE(board) << to_text(size) << grade_id(grade);
                EXPECT_EQ(board.value_or(Board()).size(), size);
                EXPECT_EQ(grade_by_oracle(board.value_or(Board()), first), grade) << to_text(size);
            }
        }
    }
}

TEST(Grades, ATinyBoardCannotBeHard) {
    base::Rng rng(1);
    EXPECT_TRUE(no_guess_board({3, 3, 1}, {0, 0}, Grade::easy, rng));
    EXPECT_FALSE(no_guess_board({3, 2, 2}, {0, 0}, Grade::hard, rng, {{}, 1'000'000}));
}

}  // namespace
}  // namespace mined
