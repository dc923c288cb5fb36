#include <gmock/gmock.h>

#include "mined/rules/helpers.h"
#include "mined/rules/levels.h"
#include "support/errors.h"

namespace mined {
namespace {

TEST(RandomBoard, HasItsMinesAndKeepsItsPromise) {
    test::check_property([] {
        Size size{test::pick(2, 12), test::pick(2, 12), 0};
        size.mines = test::pick(1, size.squares() - 1);
        const Square first = pick_square(size);
        base::Rng rng = test::pick_rng();
        const Board safe = random_board(size, first, FirstSquare::safe, rng);
        const Board open = random_board(size, first, FirstSquare::opens_area, rng);
        RC_ASSERT(safe.size() == size && open.size() == size);
        RC_ASSERT(!safe.is_mine(first) && !open.is_mine(first));
        RC_ASSERT((open.number(first) == 0) == (size.mines < size.squares() - size.around(first).count()));
    });
}

TEST(RandomBoard, MakesEveryLayoutEquallyOften) {
    base::Rng rng(7);
    std::map<std::string, int> seen;
    for (int game = 0; game < 28'000; ++game)
        ++seen[board_text(random_board({3, 3, 2}, {1, 0}, FirstSquare::safe, rng))];
    ASSERT_EQ(seen.size(), 28U);
    double chi_square = 0;
    for (const auto& [layout, times] : seen) chi_square += (times - 1000.0) * (times - 1000.0) / 1000;
    EXPECT_LT(chi_square, 55.5);  // 27 degrees of freedom, p = 0.001
}

TEST(Size, ReadsWhatCanBeDealtAndNamesWhatCannot) {
    EXPECT_EQ(parse_custom_size("64X2x127"), (Size{64, 2, 127}));
    EXPECT_THAT(test::error_of([] { parse_custom_size("65x2x1"); }), testing::HasSubstr("from 2 to 64"));
    EXPECT_THAT(test::error_of([] { parse_custom_size("2x2x4"); }), testing::HasSubstr("from 1 to 3"));
    EXPECT_THAT(test::error_of([] { parse_custom_size("9x9"); }), testing::HasSubstr("is not a size"));
}

TEST(Levels, AutoMinesMatchesMineHuntAndAlwaysPlays) {
    EXPECT_EQ(fair_mines(8, 8), 10);
    EXPECT_EQ(fair_mines(24, 16), 60);
    EXPECT_EQ(fair_mines(2, 2), 1);
}

}  // namespace
}  // namespace mined
