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

TEST(Play, AnExitLeadsBackToTheGameBeforeFromARestartButNotFromANewGame) {
    const test::TempFolder home;
    {
        Sitting first(home, 1);
        first.play.play(Move::draw());
        first.play.restart();
        first.play.leave();
    }
    {
        Sitting second(home);
        EXPECT_TRUE(second.play.game().is_begun());
        second.play.new_game();
        second.run.settle();
        second.play.leave();
    }
    Sitting third(home);
    EXPECT_FALSE(third.play.game().is_begun());
    EXPECT_EQ(test::unfinished(third.run, third.play).size(), 1U);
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

TEST(Play, ARestartIsAnotherGameAndItsWinSetsNoRecord) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    sitting.play.play(Move::draw());
    sitting.play.start_deal(1);
    sitting.win();
    const Tally tally = sitting.tally();
    EXPECT_EQ(tally, (Tally{2, 1, 1, 1, 1, 0, 0, 0, 0, tally.last_win}));
    EXPECT_EQ(test::unfinished(sitting.run, sitting.play).size(), 1U);
}

TEST(Play, ARestartWhileTheLastCardsGoHomeKeepsTheWin) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    for (const Move& move : solve(sitting.play.position(), {}).moves) {
        if (move.kind != Move::Kind::flip) sitting.play.play(move);
    }
    ASSERT_FALSE(sitting.play.position().won());
    sitting.play.restart();
    EXPECT_EQ(sitting.tally().won, 1);
    EXPECT_EQ(sitting.tally().won_with_help, 0);
}

TEST(Play, TickingWinnableDealsOnlyReplacesOnlyAnUntouchedRandomDeal) {
    const test::TempFolder home;
    Sitting sitting(home, 10);
    Play& play = sitting.play;
    const auto tick_keeps_deal = [&] {
        const int deal = play.game().deal();
        sitting.run.settings.set(winnable_only_setting, true);
        sitting.run.settle();
        sitting.run.settings.set(winnable_only_setting, false);
        return play.game().deal() == deal;
    };
    EXPECT_TRUE(tick_keeps_deal());
    play.new_game();
    EXPECT_FALSE(tick_keeps_deal());
    EXPECT_EQ(solve(play.position(), {}).verdict, Verdict::winnable);
    play.play(Move::draw());
    EXPECT_TRUE(tick_keeps_deal());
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

TEST(Assistant, AHintGivesAMoveAndOnlyTheQuestionGivesTheVerdict) {
    const test::TempFolder home;
    Sitting sitting(home, 7);
    sitting.assistant.give_hint();
    sitting.run.settle();
    EXPECT_TRUE(sitting.assistant.hint().has_value());
    EXPECT_EQ(sitting.assistant.message().find("won"), std::string::npos) << sitting.assistant.message();
    sitting.assistant.give_verdict();
    sitting.run.settle();
    EXPECT_EQ(sitting.assistant.message(), "This game cannot be won.");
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
    EXPECT_EQ(sitting.assistant.message(),
              "A card must go on the next higher card of the other color, such as a red 6 on a black 7.");
    click(ace);
    click({first_foundation, 0});
    EXPECT_EQ(sitting.play.position().cards_home(), 1);
}

TEST(Hand, AHiddenCursorGoesToWhatIsPointedAtOrOnlyShows) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    Hand& hand = sitting.hand;
    const Place ace = sitting.play.position().find(card("AH"));
    EXPECT_TRUE(hand.aim(ace));
    EXPECT_FALSE(hand.aim(std::nullopt));
    EXPECT_TRUE(hand.aim(Place{stock, 0}));
    EXPECT_EQ(hand.cursor(), ace);
    hand.make_best_move();
    sitting.play.new_game();
    EXPECT_FALSE(hand.aim(std::nullopt));
}

TEST(Hand, TheDealAfterAWinHidesTheCursor) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    sitting.hand.move_across(1);
    sitting.win();
    sitting.play.new_game();
    EXPECT_FALSE(sitting.hand.cursor_shows());
}

TEST(Hand, Button2KeepsAPickedCardOnlyOnAPileThatTakesIt) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    Hand& hand = sitting.hand;
    const Place ace = sitting.play.position().find(card("AH"));
    hand.choose(ace);
    hand.point_at({first_column, 0});
    EXPECT_EQ(hand.card(), card("QH"));
    hand.choose(ace);
    hand.point_at({first_foundation, 0});
    hand.choose(hand.cursor());
    EXPECT_EQ(sitting.play.position().cards_home(), 1);
}

TEST(Hand, ADoubleClickMakesTheBestMoveOrSaysWhatTheCardWaitsFor) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    const auto double_click = [&](std::string_view name) {
        const Place place = sitting.play.position().find(card(name));
        sitting.hand.press(place, false);
        sitting.hand.end_click();
        sitting.hand.press(place, true);
        return sitting.play.position().find(card(name)).pile;
    };
    EXPECT_EQ(double_click("AS"), first_foundation);
    EXPECT_EQ(double_click("AS"), first_foundation);
    EXPECT_EQ(double_click("JS"), first_column);
    EXPECT_EQ(double_click("5C"), first_column + 2);
    EXPECT_EQ(sitting.assistant.message(),
              "You cannot move the 5 of clubs yet. It can go on a red 6, but none is available. It cannot go "
              "to the "
              "foundation until you have moved the 4 of clubs there.");
}

TEST(Play, TheAcesOfAFreshDealGoHomeWithoutBeginningTheGame) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    Play& play = sitting.play;
    sitting.run.settings.set(auto_home_setting, true);
    EXPECT_EQ(play.position().cards_home(), 2);
    EXPECT_FALSE(play.can_undo() || play.clock_runs());
    sitting.run.settings.set(draw_setting, 0);
    sitting.run.settle();
    EXPECT_EQ(std::pair(play.position().rules.draw, play.position().cards_home()), std::pair(1, 2));
    play.start_deal(2);
    play.play(Move::draw());
    sitting.run.settle();
    EXPECT_EQ(play.statistics().read().draw_one.played, 0);
}

TEST(Play, ASafeCardGoesHomeWithTheMoveThatFreesItAndStaysIfBroughtBack) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    Play& play = sitting.play;
    const auto make = [&](std::string_view moves) {
        for (const std::string_view text : base::split(moves, ' '))
            ASSERT_TRUE(play.play(parse_move(play.position(), text).value_or(Move::flip(stock)))) << text;
    };
    sitting.run.settings.set(auto_home_setting, true);
    make("JS>1 9D>2 3H>4 D 4D>3");
    // Drawing three, a card from the middle of the waste would shift the next pass.
    EXPECT_EQ(play.position()[waste].top(), card("AC"));
    EXPECT_TRUE(sitting.assistant.message().starts_with("You can move the ace of clubs to the foundation."));
    make("3C>3 QD>5");
    EXPECT_EQ(play.position().cards_home(), 4);
    play.undo();
    EXPECT_EQ(play.position().cards_home(), 2);
    play.redo();
    make("2S>4");
    EXPECT_EQ(play.position().cards_home(), 3);
}

TEST(Assistant, AdvisesUndoOnlyWhereThatCouldHelp) {
    const test::TempFolder home;
    Sitting sitting(home, 10);
    const std::string dead = "This deal has no useful moves at all. Press Ctrl+N for a new game.";
    sitting.assistant.position_changed();
    EXPECT_EQ(sitting.assistant.message(), dead);
    sitting.play.play(Move::draw());
    EXPECT_EQ(sitting.assistant.message(), dead);
    sitting.play.start_deal(7);
    while (const auto move = useful_move(sitting.play.position())) sitting.play.play(*move);
    EXPECT_TRUE(sitting.assistant.message().starts_with("There are no useful moves left."));
}

TEST(Play, EveryWayOfReplacingAGameCanBeUndoneAndCostsNothing) {
    const std::vector<std::function<void(Sitting&)>> ways{
        [](Sitting& sitting) { sitting.play.new_game(); },
        [](Sitting& sitting) { sitting.play.start_deal(9); },
        [](Sitting& sitting) { sitting.play.restart(); },
        [](Sitting& sitting) {
            sitting.run.settings.set(winnable_only_setting, true);
            sitting.play.new_game();
            sitting.run.settle();
            sitting.run.settings.set(draw_setting, 0);
        }};
    for (const auto& replace : ways) {
        const test::TempFolder home;
        Sitting sitting(home, 1);
        Play& play = sitting.play;
        play.play(Move::draw());
        play.play(Move::draw());
        play.undo();
        sitting.run.loop.pass(4321);
        replace(sitting);
        sitting.run.settle();
        EXPECT_EQ(sitting.assistant.message(), Play::bring_back_note);
        sitting.assistant.give_hint();
        sitting.run.loop.pass(1000);
        play.undo();
        EXPECT_EQ(sitting.tally(), Tally{});
        EXPECT_EQ(std::tuple(play.game().deal(), play.game().played(), play.game().can_redo(), play.time()),
                  std::tuple(1, 1, true, 4321));
        EXPECT_EQ(play.game().rules(), Rules{});
        EXPECT_FALSE(play.assisted());
        EXPECT_EQ(sitting.assistant.message(), "");
    }
}

TEST(Play, ADealOnTheCommandLineLeavesTheSavedGameWaiting) {
    const test::TempFolder home;
    Sitting(home, 1).play.play(Move::draw());
    Sitting sitting(home, 3);
    EXPECT_EQ(sitting.tally().played, 1);
    sitting.play.undo();
    EXPECT_EQ(sitting.play.game().deal(), 1);
    EXPECT_EQ(sitting.tally().played, 0);
}

TEST(Play, ALongGameOutlivesNewGameAndAMoveAndCountsByItsResultOnceFinished) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    Play& play = sitting.play;
    for (int moves = 0; moves < 90; ++moves) play.play(Move::draw());
    const Position left = play.position();
    play.new_game();
    play.play(Move::draw());
    EXPECT_EQ(std::pair(sitting.tally().played, sitting.tally().won), std::pair(1L, 0L));
    play.take_up(test::unfinished(sitting.run, play).at(0).id);
    sitting.run.settle();
    EXPECT_EQ(play.position(), left);
    sitting.win();
    EXPECT_EQ(std::pair(sitting.tally().played, sitting.tally().won), std::pair(2L, 1L));
}

TEST(Play, AWaitingGameBreaksTheStreakOfItsOwnDayOnly) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    Play& play = sitting.play;
    const auto win_again = [&] {
        play.start_deal(1);
        sitting.win();
    };
    sitting.win();
    play.start_deal(2);
    play.play(Move::draw());
    play.new_game();
    EXPECT_EQ(sitting.tally().streak, 0);
    win_again();
    win_again();
    const Tally waiting = sitting.tally();
    EXPECT_EQ(std::tuple(waiting.played, waiting.streak, waiting.longest_streak), std::tuple(4, 2, 2));
    play.discard(test::unfinished(sitting.run, play).at(0).id);
    EXPECT_EQ(sitting.tally(), waiting);
}

TEST(Play, ResettingTheStatisticsLeavesOutTheGamesThatWait) {
    const test::TempFolder home;
    Sitting sitting(home, 1);
    sitting.play.play(Move::draw());
    sitting.play.new_game();
    sitting.play.statistics().reset(sitting.play.host().unix_ms());
    EXPECT_EQ(sitting.tally(), Tally{});
    EXPECT_EQ(test::unfinished(sitting.run, sitting.play).size(), 1U);
}

struct KlondikeCopy : Sitting {
    using Sitting::Sitting;

    void act(base::Rng& rng) {
        const std::vector<Move> moves = play.position().legal_moves();
        if (play.game().can_undo() && rng.below(4) == 0) return play.undo();
        play.play(base::nth(moves, rng.below(base::count(moves))));
    }
    void replace(base::Rng& rng) {
        if (rng.below(2) == 0) return play.new_game();
        play.start_deal(1 + rng.below(max_deal - 1));
    }
    test::Shown shown() const {
        std::string work;
        for (const TimedMove& made : play.game().moves()) work += exact_move_text(made.move) + " ";
        return {std::to_string(play.game().deal()),
                work.empty() ? "" : work + std::to_string(play.game().played())};
    }
    std::int64_t counted() { return tally().played; }
};

TEST(Play, NoGameIsLost) {
    test::check_that_no_game_is_lost<KlondikeCopy>();
}

// What the player is owed, worked out with no file or clock.
struct Owed {
    Game game;
    base::Milliseconds time = 0;
    bool assisted = false;
    bool played = false;
};

TEST(Play, AnySequenceKeepsTheGameAndItsClockAndCountsEachGameOnce) {
    test::check_property([] {
        const test::TempFolder home;
        base::Rng rng = test::pick_rng();
        auto sitting = std::make_unique<Sitting>(home);
        Owed owed{sitting->play.game()};
        std::optional<Owed> aside;
        int given_up = 0;
        bool ticks = false;
        for (int steps = test::pick(0, 30); steps > 0; --steps) {
            Play& play = sitting->play;
            const int step = rng.below(13);
            if (step < 3) {
                const std::vector<Move> moves = play.position().legal_moves();
                RC_ASSERT(play.play(base::nth(moves, rng.below(base::count(moves)))) == !play.paused());
                if (play.paused()) continue;
                if (aside) ++given_up;
                aside.reset();
                owed.game = play.game();
                ticks = owed.played = true;
            } else if (step < 5 && play.can_undo()) {
                play.undo();
                owed.game.undo();
                owed = std::exchange(aside, std::nullopt).value_or(owed);
                ticks = true;
            } else if (step == 5) {
                play.set_paused(!play.paused());
            } else if (step == 6) {
                play.set_in_view(false);
                sitting->run.loop.pass(999);
                play.set_in_view(true);
            } else if (step == 7 || step == 8) {
                step == 7 ? play.new_game() : play.restart();
                if (owed.played) aside = owed;
                owed = {Game(play.game().deal(), Rules{}), 0, step == 8 && (owed.played || owed.assisted)};
                ticks = false;
            } else if (step == 9) {
                play.mark_assisted();
                owed.assisted = true;
            } else if (step == 10 || step == 11) {
                if (step == 10) play.save();
                sitting.reset();
                sitting = std::make_unique<Sitting>(home, std::nullopt, rng.next());
                // A kill loses the time since the last save.
                if (step == 11) owed.time = std::min(owed.time, sitting->play.time());
                owed = std::exchange(aside, std::nullopt).value_or(owed);
                if (!owed.played) owed = {sitting->play.game()};
                ticks = false;
            }
            sitting->run.loop.pass(250);
            if (ticks && !sitting->play.paused()) owed.time += 250;
            RC_ASSERT(sitting->play.time() == owed.time);
            RC_ASSERT(sitting->play.game().moves() == owed.game.moves());
            RC_ASSERT(sitting->play.position() == owed.game.position());
            RC_ASSERT(sitting->play.assisted() == owed.assisted);
        }
        RC_ASSERT(sitting->tally().played == given_up + (aside ? 1 : 0));
        RC_ASSERT(sitting->run.told.empty());
    });
}

}  // namespace
}  // namespace klondike
