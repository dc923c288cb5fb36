#include "mined/records/statistics.h"

#include <gtest/gtest.h>

namespace mined {
namespace {

PastGame past_game(Result result, int time_ms, bool assisted = false) {
    PastGame game;
    game.figures.result = result;
    game.figures.time_ms = time_ms;
    game.assisted = assisted;
    return game;
}

TEST(Statistics, AssistedGamesAreCountedApartAndBreakNoStreak) {
    using enum Result;
    const std::vector games{past_game(won, 400), past_game(lost, 1, true), past_game(won, 100),
                            past_game(won, 900), past_game(lost, 5),       past_game(won, 7, true),
                            past_game(won, 200), past_game(lost, 5),       past_game(lost, 5)};
    EXPECT_EQ(summary_of(games, false), (Summary{7, 4, -2, 3, 2, 100, 300}));
    EXPECT_EQ(summary_of(games, true), (Summary{2, 1, 1, 1, 1, 7, 7}));
    EXPECT_EQ(summary_of({}, false), Summary());
}

TEST(Statistics, OneVerySlowWinDoesNotFlattenTheHistogram) {
    std::vector<base::Milliseconds> times{3'600'000};
    for (int second = 20; second < 40; ++second) times.push_back(second * 1000);
    const TimeScale scale = scale_for(times, 5);
    EXPECT_EQ(scale, (TimeScale{20'000, 10'000, 4}));
    EXPECT_EQ(histogram_of(times, scale), (std::vector{10, 10, 0, 1}));
    EXPECT_EQ(scale_for({0}, 0), (TimeScale{0, 100, 1}));
}

}  // namespace
}  // namespace mined
