#include "mined/records/statistics.h"

#include <gmock/gmock.h>

#include "mined/formats/reading.h"
#include "support/errors.h"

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

TEST(Statistics, GamesAreChosenByRulesFlagsDatesAndOrigin) {
    const std::int64_t now = local_time({2026, 3, 1, 12, 0, 0});
    std::vector<PastGame> games(5);
    for (int index = 0; PastGame & game : games)
        game = {.id = index++, .date = now, .player = "", .mode = {}, .figures = {}};
    games[0].date = local_time({2026, 1, 31, 23, 59, 59});
    games[1].date = local_time({2026, 2, 23, 0, 0, 0});
    games[2].mode = {FirstSquare::no_guess, false, Grade::hard};
    games[3].figures.flags_used = true;
    games[4].imported = true;
    const auto chosen = [&](const GameChoice& choice, std::optional<Mode> mode = std::nullopt) {
        std::string ids;
        for (const PastGame& game : choice.among(games, mode, now)) ids += std::to_string(game.id);
        return ids;
    };
    using enum GameChoice::Period;
    EXPECT_EQ(chosen({}), "01234");
    EXPECT_EQ(chosen({}, Mode()), "0134");
    EXPECT_EQ(chosen({}, Mode{FirstSquare::no_guess}), "");
    EXPECT_EQ(chosen({}, games[2].mode), "2");
    EXPECT_EQ(chosen({GameChoice::Flags::used}), "3");
    EXPECT_EQ(chosen({.flags = GameChoice::Flags::none, .imported = false}), "012");
    EXPECT_EQ(chosen({.period = today}), "234");
    EXPECT_EQ(chosen({.period = week}), "1234");
    EXPECT_EQ(chosen({.period = month}), "01234");
    EXPECT_EQ(chosen({.period = between, .last_day = "2026-01"}), "0");
    EXPECT_EQ(chosen({.period = between, .first_day = " 2026-2-23", .last_day = "2026-02-23"}), "1");
    EXPECT_EQ(chosen({.period = between, .first_day = "2026", .last_day = "2026"}), "01234");
    for (const char* day :
         {"1/2/2026", "01-02-2026", "2026-02-30", "2026-13", "2026-1-1-1", "2026-", "May"}) {
        EXPECT_THAT(test::error_of([&] { chosen({.period = between, .first_day = day}); }),
                    testing::HasSubstr("is not a date"))
            << day;
    }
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
