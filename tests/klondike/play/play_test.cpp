#include "klondike/play/sitting.h"
#include "support/property.h"

namespace klondike {
namespace {

TEST(Play, TheClockRunsFromTheFirstMoveAndStandsWhilePausedOrOutOfView) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    Play& play = sitting.play;
    sitting.run.loop.pass(5000);
    play.play(Move::draw());
    sitting.run.loop.pass(700);
    play.set_paused(true);
    EXPECT_FALSE(play.play(Move::draw()));
    play.set_in_view(false);
    play.set_in_view(true);
    sitting.run.loop.pass(5000);
    play.set_paused(false);
    sitting.run.loop.pass(20);
    play.set_in_view(false);
    sitting.run.loop.pass(5000);
    play.set_in_view(true);
    sitting.run.loop.pass(3);
    EXPECT_EQ(play.time(), 723);
}

TEST(Play, AWinIsCountedOnceThoughItIsUndoneResumedAndWonAgain) {
    const test::TempFolder home;
    {
        Sitting first(home, 1);
        first.win();
        first.play.set_in_view(false);
        first.play.set_in_view(true);
        EXPECT_EQ(first.wins, 1);
        EXPECT_EQ(first.run.sounds.back(), "win");
        EXPECT_EQ(first.tally().best_time, first.play.time());
        first.play.undo();
    }
    Sitting second(home);
    second.play.redo();
    EXPECT_EQ(second.wins, 1);
    second.play.new_game();
    second.play.play(Move::draw());
    EXPECT_EQ(second.tally().played, 1);
    EXPECT_EQ(second.tally().streak, 1);
}

TEST(Play, ARestartIsNoLossAndItsWinSetsNoRecord) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    sitting.play.play(Move::draw());
    sitting.play.start_deal(1);
    sitting.win();
    EXPECT_EQ(sitting.tally(), (Tally{1, 1, 1, 1, 1}));
}

TEST(Play, NewRulesApplyAtOnceOnlyToAnUntouchedDeal) {
    const test::TempFolder home;
    Sitting sitting(home, 5);
    int deferred = 0;
    sitting.play.on_rules_deferred = [&] { ++deferred; };
    sitting.run.settings.set(draw_setting, 0);
    sitting.run.settle();
    EXPECT_EQ(sitting.play.game().deal(), 5);
    sitting.play.play(Move::draw());
    sitting.run.settings.set(draw_setting, 1);
    sitting.run.settle();
    EXPECT_EQ(sitting.play.game().rules().stock.draw, 1);
    EXPECT_EQ(deferred, 1);
}

TEST(Assistant, ItsHintsWinTheGameWithHelp) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    for (int hints = 0; sitting.play.takes_moves() && hints < 500; ++hints) {
        sitting.assistant.give_hint();
        sitting.run.loop.do_work();
        sitting.run.loop.run_due();
        ASSERT_TRUE(sitting.play.play(sitting.assistant.hint().value_or(Move::flip(stock))));
    }
    sitting.run.loop.pass(20'000);
    EXPECT_EQ(sitting.tally().won_with_help, 1);
}

TEST(Assistant, AnAnswerAboutAnEarlierPositionIsDropped) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    sitting.assistant.give_hint();
    sitting.run.loop.do_work();
    sitting.play.play(Move::draw());
    sitting.run.settle();
    EXPECT_EQ(sitting.assistant.message(), "");
    EXPECT_TRUE(sitting.play.assisted());
}

TEST(Hand, ClicksCarryACardOrSayWhyNot) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    const Place ace = sitting.play.position().find(card("AH"));
    const auto click = [&](Place place) {
        sitting.hand.press(place, false);
        if (sitting.hand.is_pressed()) sitting.hand.end_click();
    };
    click(ace);
    click({first_column, 0});
    EXPECT_EQ(sitting.assistant.message(), "A card goes on the next higher rank, in the other color.");
    click(ace);
    click({first_foundation, 0});
    EXPECT_EQ(sitting.play.position().cards_home(), 1);
}

// The test keeps its own clock, and its own count of the games that were left.
TEST(Play, AnySequenceKeepsTheGameAndItsClockAndCountsEachGameOnce) {
    test::check_property([] {
        const test::TempFolder home;
        base::Rng rng = test::pick_rng();
        auto sitting = std::make_unique<Sitting>(home);
        int left = 0;
        base::Milliseconds time = 0;
        bool ticks = false;
        bool begun = false;
        for (int steps = test::pick(0, 30); steps > 0; --steps) {
            Play& play = sitting->play;
            const int step = rng.below(12);
            if (step < 4) {
                const std::vector<Move> moves = play.position().legal_moves();
                const bool made = play.play(base::nth(moves, rng.below(base::count(moves))));
                RC_ASSERT(made == !play.paused());
                ticks = ticks || made;
                begun = begun || made;
            } else if (step == 4 && !play.paused() && play.game().can_undo()) {
                play.undo();
                ticks = true;
            } else if (step == 5) {
                play.set_paused(!play.paused());
            } else if (step == 6) {
                play.set_in_view(false);
                sitting->run.loop.pass(999);
                play.set_in_view(true);
            } else if (step == 7) {
                play.new_game();
                left += std::exchange(begun, false) ? 1 : 0;
                time = 0;
                ticks = false;
            } else if (step == 8) {
                play.restart();
                time = 0;
                ticks = false;
            } else if (step == 9) {
                const Game before = play.game();
                const bool assisted = play.assisted();
                const bool killed = rng.below(2) == 0;
                if (!killed) play.save();
                sitting.reset();
                sitting = std::make_unique<Sitting>(home, std::nullopt, rng.next());
                RC_ASSERT(sitting->play.game().moves() == before.moves());
                RC_ASSERT(sitting->play.position() == before.position());
                RC_ASSERT(sitting->play.assisted() == assisted);
                RC_ASSERT(sitting->play.time() <= time);
                if (killed) time = sitting->play.time();
                ticks = false;
            }
            sitting->run.loop.pass(250);
            if (ticks && !sitting->play.paused()) time += 250;
            RC_ASSERT(sitting->play.time() == time);
        }
        RC_ASSERT(sitting->tally().played == left);
        RC_ASSERT(sitting->run.told.empty());
    });
}

}  // namespace
}  // namespace klondike
