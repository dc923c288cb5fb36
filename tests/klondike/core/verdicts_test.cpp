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

}  // namespace
}  // namespace klondike
