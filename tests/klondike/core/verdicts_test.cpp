#include <set>

#include "klondike/core/helpers.h"

namespace klondike {
namespace {

// Each win is played through the rules, which proves it. The losses are those that lonelybot finds too.
TEST(Solver, DecidesTheFirstDeals) {
    const std::set lost_at_draw_three{7, 10, 12, 14, 23};
    const std::set lost_at_draw_one{12};
    for (int deal = 1; deal <= 28; ++deal) {
        for (const int draw : {1, 3}) {
            SCOPED_TRACE("deal " + std::to_string(deal) + ", draw " + std::to_string(draw));
            const bool lost = (draw == 1 ? lost_at_draw_one : lost_at_draw_three).contains(deal);
            const Position position = dealt(deal, {draw});
            const Solution solution = solve(position, {});
            EXPECT_EQ(solution.verdict, lost ? Verdict::unwinnable : Verdict::winnable);
            EXPECT_EQ(wins(position, solution.moves), !lost);
        }
    }
}

// Without easier games, 29 to 101 and 844 to 967 take millions of steps. With guides in every round, 16 and
// 37 do.
TEST(Solver, DecidesHardDealsInFewSteps) {
    const base::Budget budget{.steps = 1'500'000};
    for (const int deal : {29, 54, 68, 101})
        EXPECT_EQ(solve(dealt(deal), budget).verdict, Verdict::unwinnable) << deal;
    for (const int deal : {16, 37, 844, 846, 967})
        EXPECT_TRUE(wins(dealt(deal), solve(dealt(deal), budget).moves)) << deal;
}

}  // namespace
}  // namespace klondike
