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

TEST(Statistics, GamesAreChosenByRulesFlagsDatesAndPlayer) {
    const std::int64_t now = local_time({2026, 3, 1, 12, 0, 0});
    std::vector<PastGame> games(5);
    for (int index = 0; PastGame & game : games)
        game = {.id = index++, .date = now, .player = "", .mode = {}, .figures = {}};
    games[0].date = local_time({2026, 1, 31, 23, 59, 59});
    games[1].date = local_time({2026, 2, 23, 0, 0, 0});
    games[2].mode = {FirstSquare::no_guess, false, Grade::hard};
    games[3].figures.flags_used = true;
    games[3].imported = games[4].imported = true;
    games[4].is_own = false;
    games[4].player = games[1].player = "Bo";
    const auto chosen = [&](const GameChoice& choice, std::optional<Mode> mode = std::nullopt) {
        std::string ids;
        for (const PastGame& game : choice.among(games, mode, now)) ids += std::to_string(game.id);
        return ids;
    };
    using enum GameChoice::Period;
    EXPECT_EQ(chosen({}), "0123");
    EXPECT_EQ(chosen({}, Mode()), "013");
    EXPECT_EQ(chosen({}, Mode{FirstSquare::no_guess}), "");
    EXPECT_EQ(chosen({}, games[2].mode), "2");
    EXPECT_EQ(chosen({GameChoice::Flags::used}), "3");
    EXPECT_EQ(chosen({.flags = GameChoice::Flags::none}), "012");
    EXPECT_EQ(chosen({.players = GameChoice::Players::everyone}), "01234");
    EXPECT_EQ(chosen({.players = GameChoice::Players::named, .player = "Bo"}), "14");
    EXPECT_EQ(chosen({.period = today}), "23");
    EXPECT_EQ(chosen({.period = week}), "123");
    EXPECT_EQ(chosen({.period = month}), "0123");
    EXPECT_EQ(chosen({.period = between, .last_day = "2026-01"}), "0");
    EXPECT_EQ(chosen({.period = between, .first_day = " 2026-2-23", .last_day = "2026-02-23"}), "1");
    EXPECT_EQ(chosen({.period = between, .first_day = "2026", .last_day = "2026"}), "0123");
    for (const char* day :
         {"1/2/2026", "01-02-2026", "2026-02-30", "2026-13", "2026-1-1-1", "2026-", "May"}) {
        EXPECT_THAT(test::error_of([&] { chosen({.period = between, .first_day = day}); }),
                    testing::HasSubstr("is not a date"))
            << day;
    }
}

TEST(Statistics, ImportsGiveOnlyTimesAndUnfinishedGamesOnlyLosses) {
    using enum Result;
    std::vector games{past_game(won, 400), past_game(lost, 5), past_game(won, 100), past_game(won, 900),
                      past_game(unfinished, 1)};
    games[1].imported = games[2].imported = true;
    EXPECT_EQ(summary_of(games, false), (Summary{3, 2, -1, 2, 1, 100, 400, 2}));
}

TEST(Statistics, TheRollingAverageStartsOnceItHasEnoughWins) {
    EXPECT_THAT(rolling_average({30, 60, 90, 0, 0}, 3), testing::ElementsAre(60, 50, 30));
    EXPECT_THAT(rolling_average({30, 60}, 3), testing::IsEmpty());
}

TEST(Statistics, OneVerySlowWinDoesNotFlattenTheHistogram) {
    std::vector<base::Milliseconds> times{3'600'000};
    for (int second = 20; second < 40; ++second) times.push_back(second * 1000);
    const ChartScale scale = scale_for(times, Measure::time, 5);
    EXPECT_EQ(scale, (ChartScale{20'000, 10'000, 4}));
    EXPECT_EQ(histogram_of(times, scale), (std::vector{10, 10, 0, 1}));
    EXPECT_GE(scale_for(times, Measure::speed, 5).last(), 3'600'000) << "A high speed is a record.";
    EXPECT_EQ(scale_for({0}, Measure::time, 0), (ChartScale{0, 100, 1}));
}

}  // namespace
}  // namespace mined
