#include "mined/records/playback.h"

#include "mined/formats/games.h"

namespace mined {
namespace {

TEST(Playback, TheClockRunsBetweenEventsAndStopsAtTheEnd) {
    Replay replay = short_game(1250);
    replay.events.front().time_ms = -60'000;
    replay.events.push_back({Event::Kind::move, 9000, 0, 0});
    Playback playback(replay);
    EXPECT_EQ(playback.first_ms(), -2000);
    EXPECT_EQ(playback.last_ms(), 1250);
    playback.seek(700);
    EXPECT_EQ(playback.figures().time_ms, 700);
    EXPECT_EQ(playback.figures().bbbv_done, 1);
    EXPECT_EQ(playback.trail(100).size(), 1U);
    playback.seek(99'000);
    EXPECT_TRUE(playback.at_end());
    EXPECT_EQ(playback.figures(), figures_of(play(replay)));
}

TEST(Playback, StepsBackThroughTheSameClicksAsForward) {
    test::check_property([] {
        Playback playback(pick_replay(true));
        std::vector<Game> seen;
        for (; !playback.at_end(); playback.step_forward()) seen.push_back(playback.game());
        RC_ASSERT(playback.game().field() == play(playback.replay()).field());
        for (; !seen.empty(); seen.pop_back()) {
            playback.step_back();
            RC_ASSERT(playback.game() == seen.back());
        }
        RC_ASSERT(playback.at_start());
    });
}

TEST(Playback, PlayingOnStartsFromTheSameFieldAndTime) {
    test::check_property([] {
        Playback playback(pick_replay(true));
        playback.seek(test::pick(0, 20'000));
        const Replay live = playback.game_so_far();
        RC_ASSERT(play(live).field() == playback.game().field());
        RC_ASSERT(play(live).time_ms() == playback.figures().time_ms);
        RC_ASSERT(!play(live).mouse().any_button_down());
    });
}

}  // namespace
}  // namespace mined
