#include "chess/core/fake_engine.h"
#include "chess/play/chess_run.h"
#include "support/keeping.h"

namespace chess {
namespace {

using testing::ElementsAre;

void make_random_move(ChessRun& run) {
    const MoveList moves = legal_moves(run.play.game().position());
    run.play.move(moves[test::pick(0, moves.size() - 1)], static_cast<Motion>(test::pick(0, 1)));
}

// All that a resumed game must have again, but for the clocks.
std::string kept_part(const Play& play) {
    return pgn_text(play.game()) + describe(play.game().outcome()) + std::to_string(play.game().shown()) +
           fen_text(play.game().position_after(play.game().length())) + ' ' +
           std::to_string(static_cast<int>(players_of(play.saved_game()))) + ' ' +
           std::to_string(play.saved_game().played);
}

TEST(Play, PlaysAWholeGameAgainstTheEngine) {
    const test::TempFolder home;
    ChessRun run(home);
    choose_level(run.play, 3);
    while (!run.play.saved_game().shows_ending()) {
        ASSERT_TRUE(run.play.player_may_move()) << run.line();
        run.play.move(legal_moves(run.play.game().position())[0]);
        run.rest();
    }
    EXPECT_EQ(std::ssize(run.sounds), run.play.game().length());
    EXPECT_EQ(run.sounds.back(), "end");
    EXPECT_EQ(status_of(run.play, run.files, run.reviewer),
              (Remark{describe(run.play.game().outcome()), Remark::Tone::notice}));
}

TEST(Play, NeverStallsAndResumesAsItWasWhateverThePlayerDoes) {
    test::check_property([] {
        const test::TempFolder home;
        std::optional<ChessRun> run(std::in_place, home, test::pick(0, 1000));
        choose_level(run->play, 1);
        run->settings.set(minutes_setting, 1);
        if (test::pick(0, 1) == 0) switch_clocks(run->play);
        for (int steps = test::pick(1, 20); steps > 0; --steps) {
            Play& play = run->play;
            switch (test::pick(0, 15)) {
                case 0: take_back(play); break;
                case 1: redo(play); break;
                case 2: run->show(test::pick(0, play.game().length())); break;
                case 3: play.set_in_view(test::pick(0, 1) == 0); break;
                case 4: choose_players(play, static_cast<Players>(test::pick(0, 2))); break;
                case 5: move_now(play); break;
                case 6: run->loop.pass(test::pick(0, 9) == 0 ? 61'000 : test::pick(0, 500)); break;
                case 7: run->loop.do_work(); break;  // Its answer is on the way as the next step comes.
                case 9: promote_line(play); break;
                case 10:
                    go_to(play, play.game().node(0).next == 0 ? 0 : play.game().node(0).choices().back());
                    break;
                case 8: {
                    if (play.saved_game().work == Work::none || play.state() == PlayState::finished) break;
                    if (play.saved_game().is_computers_turn())
                        break;  // It may repeat its answer at the start.
                    const std::string before = kept_part(play);
                    run.emplace(home);
                    RC_ASSERT(kept_part(run->play) == before);
                    break;
                }
                default:
                    run->rest();
                    RC_ASSERT(play.paused() || !play.saved_game().is_computers_turn());
                    if (play.player_may_move()) make_random_move(*run);
            }
            // Reading it checks that every move is legal.
            RC_ASSERT(parse_pgn(pgn_text(run->play.game())).movetext() == run->line());
            RC_ASSERT(!run->play.saved_game().has_just_ended());
        }
        RC_ASSERT(run->told.empty());
    });
}

TEST(Play, ChargesEachSideExactlyItsTimeInViewEvenWhileLookingBack) {
    test::check_property([] {
        const test::TempFolder home;
        ChessRun run(home);
        choose_players(run.play, Players::two);
        run.settings.set(speed_setting, speed_setting.most);
        const int extra = test::pick(0, 5);
        run.settings.set(increment_setting, extra);
        switch_clocks(run.play);
        std::array<Milliseconds, 2> left{600'000, 600'000};
        for (int steps = test::pick(1, 12); steps > 0 && !run.play.saved_game().shows_ending(); --steps) {
            const Side side = run.play.game().position().turn();
            const bool in_view = test::pick(0, 2) > 0;
            const int time = test::pick(0, 3000);
            run.play.set_in_view(in_view);
            run.show(test::pick(0, run.play.game().length()));
            run.loop.pass(time);
            step(run.play, Game::max_plies);
            if (in_view && run.play.game().length() > 0) left[side] -= time;
            run.play.set_in_view(true);
            make_random_move(run);
            left[side] += extra * Milliseconds{1000};
        }
        RC_ASSERT(run.left(white) == left[white] && run.left(black) == left[black]);
    });
}

TEST(Play, LosesOnTimeAndAKillGivesBackAtMostTwoSeconds) {
    const test::TempFolder home;
    std::optional<ChessRun> run(home);
    choose_players(run->play, Players::two);
    switch_clocks(run->play);
    run->moves("e4");
    run->loop.pass(590'000);
    const Milliseconds left = run->left(black);
    run.emplace(home);
    EXPECT_THAT(run->left(black), testing::AllOf(testing::Ge(left), testing::Le(left + 2000)));
    run->loop.pass(13'000);
    EXPECT_EQ(run->status(), "Black has run out of time. White wins.");
    EXPECT_THAT(run->sounds, ElementsAre("end"));
}

TEST(Play, SoundsAndAnswersAMoveOnlyOnceItHasArrived) {
    const test::TempFolder home;
    ChessRun run(home);
    run.moves("e4");
    run.settle();
    EXPECT_TRUE(run.sounds.empty());
    EXPECT_EQ(run.status(), "1. e4    The computer is thinking...");
    run.loop.pass(1000);
    EXPECT_THAT(run.sounds, ElementsAre("move"));
    run.settle();
    EXPECT_EQ(run.play.game().length(), 2);
}

TEST(Play, DropsAnAnswerToAMoveThatWasTakenBack) {
    const test::TempFolder home;
    ChessRun run(home);
    run.moves("e4");
    run.loop.pass(1000);
    ASSERT_TRUE(run.loop.do_work());
    take_back(run.play);
    run.rest();
    EXPECT_EQ(run.line(), "1. e4");
    EXPECT_EQ(run.status(), "White to move.");
}

TEST(Play, StopsTheClockWhenTheEngineFails) {
    const test::TempFolder home;
    ChessRun run(home);
    switch_clocks(run.play);
    run.settings.set(engine_program_setting, fake_engine(home, "echo bestmove a1a1"));
    run.settings.set(engine_setting, static_cast<int>(EngineChoice::other));
    run.moves("e4");
    run.rest();
    EXPECT_THAT(run.told, ElementsAre(HasSubstr("illegal move")));
    run.loop.pass(5000);
    EXPECT_EQ(run.left(black), 600'000);
    run.settings.set(engine_setting, static_cast<int>(EngineChoice::own));
    run.rest();
    EXPECT_EQ(run.play.game().length(), 2);
}

TEST(Play, EveryWayOfReplacingAGameCanBeUndoneUntilTheFirstMove) {
    test::check_property([] {
        const test::TempFolder home;
        std::optional<ChessRun> run(std::in_place, home);
        choose_level(run->play, 1);
        switch_clocks(run->play);
        choose_players(run->play, static_cast<Players>(test::pick(0, 2)));
        run->rest();
        make_random_move(*run);
        run->rest();
        run->loop.pass(test::pick(0, 1500));
        const std::string before = kept_part(run->play);
        const std::pair clocks{run->left(white), run->left(black)};
        for (int times = test::pick(1, 3); times > 0; --times) {
            const int way = test::pick(0, 1);
            if (way == 0) run->play.new_game();
            if (way == 1) run->open(home.write("a.pgn", "1. a3 a6 2. b3 *"));
            run->rest();
            run->show(test::pick(0, 3));
            if (run->play.player_may_move() && !run->play.game().at_end())
                run->play.move(run->play.game().plies()[run->play.game().shown()].move);
            run->loop.pass(test::pick(0, 3000));
        }
        RC_ASSERT(run->play.can_bring_back());
        if (test::pick(0, 1) == 0) {
            take_back(run->play);
        } else {
            run.emplace(home);
        }
        RC_ASSERT(kept_part(run->play) == before);
        RC_ASSERT(std::pair(run->left(white), run->left(black)) == clocks);

        start_from(run->play, Position());
        run->moves("h3");
        RC_ASSERT(!run->play.can_bring_back());
        run.emplace(home);
        RC_ASSERT(run->line() == "1. h3");
    });
}

TEST(Play, AnExitLeadsBackToTheGameBeforeFromAFileButNotFromANewGame) {
    const test::TempFolder home;
    std::optional<ChessRun> run(std::in_place, home);
    choose_players(run->play, Players::two);
    run->moves("e4");
    run->open(home.write("read.pgn", "1. d4 d5 1-0"));
    run->play.leave();
    run.emplace(home);
    EXPECT_EQ(run->line(), "1. e4");
    run->play.new_game();
    run->play.leave();
    run.emplace(home);
    EXPECT_EQ(run->line(), "");
    EXPECT_EQ(test::unfinished(*run, run->play).size(), 1U);
}

TEST(Play, AFinishedGameComesBackToo) {
    const test::TempFolder home;
    ChessRun run(home);
    choose_players(run.play, Players::two);
    run.moves("f3 e5 g4 Qh4");
    run.play.new_game();
    run.play.new_game();
    take_back(run.play);
    EXPECT_EQ(run.status(), "Checkmate. Black wins.");
    run.play.new_game();
    run.moves("e4");
    take_back(run.play);
    EXPECT_EQ(run.line(), "1. e4");
}

TEST(Play, PlaysOnFromAStudyWithAPassOrAnUnclaimedDraw) {
    const test::TempFolder home;
    const std::string relay =
        home.write("relay", "#!/bin/sh\nexec '" + test::built_program("os2chess") + "' uci\n");
    ::chmod(relay.c_str(), 0755);
    for (const EngineChoice engine : {EngineChoice::own, EngineChoice::other}) {
        for (const char* study :
             {"d4 d5 c4 -- cxd5 *", "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1 *",
              "[FEN \"k7/8/8/8/8/8/8/K7 b\"] *"}) {
            ChessRun run(home);
            run.settings.set(engine_program_setting, relay);
            run.settings.set(engine_setting, static_cast<int>(engine));
            open_for_study(run.play, parse_pgn(study), std::nullopt);
            EXPECT_FALSE(run.play.saved_game().shows_ending());
            EXPECT_TRUE(run.play.game().losses(white).empty());
            choose_players(run.play, Players::player_is_white);
            run.rest();
            EXPECT_EQ(run.play.game().length(), parse_pgn(study).length() + 1) << study;
            EXPECT_TRUE(run.told.empty());
        }
    }
}

TEST(Play, AnotherMoveAtAnEarlierPositionIsATakeBack) {
    const test::TempFolder home;
    ChessRun run(home);
    choose_players(run.play, Players::two);
    switch_clocks(run.play);
    run.moves("e4 e5 Nf3 Nc6");
    choose_players(run.play, Players::player_is_white);
    step(run.play, -1);
    EXPECT_FALSE(run.play.player_may_move());
    step(run.play, -1);
    EXPECT_THAT(run.status(), HasSubstr("You are viewing an earlier move."));
    run.moves("d4");
    run.rest();
    EXPECT_THAT(run.line(), testing::StartsWith("1. e4 e5 2. d4 (2. Nf3 Nc6) 2... "));
    EXPECT_EQ(run.play.state(), PlayState::playing);
    const Milliseconds left = run.left(white);
    run.loop.pass(900);
    EXPECT_EQ(run.left(white), left - 900);
}

TEST(Play, TheComputerMovesWhileThePlayerLooksBack) {
    const test::TempFolder home;
    ChessRun run(home);
    run.moves("e4");
    run.show(0);
    run.rest();
    EXPECT_EQ(run.play.game().length(), 2);
    EXPECT_EQ(run.play.game().shown(), 0);
    step(run.play, Game::max_plies);
    EXPECT_EQ(run.play.state(), PlayState::playing);
}

TEST(Play, APauseStopsTheClocksAndTheComputer) {
    const test::TempFolder home;
    ChessRun run(home);
    switch_clocks(run.play);
    run.moves("e4");
    run.play.set_paused(true);
    run.loop.pass(5000);
    run.rest();
    EXPECT_EQ(run.line(), "1. e4");
    EXPECT_EQ(run.left(black), 600'000);
    run.play.set_paused(false);
    run.rest();
    EXPECT_EQ(run.play.game().length(), 2);
}

TEST(Play, EachGameKeepsItsSideLevelAndClocks) {
    const test::TempFolder home;
    ChessRun run(home);
    choose_level(run.play, 1);
    run.moves("e4");
    run.rest();
    run.play.new_game();
    choose_level(run.play, 3);
    choose_players(run.play, Players::two);
    switch_clocks(run.play);
    take_back(run.play);
    EXPECT_EQ(named_game(run.play.saved_game(), run.play.host().settings).tag("Black"),
              "Computer (Beginner)");
    EXPECT_FALSE(run.play.saved_game().clocks);
    end_game(run.play, {Result::black_wins, Cause::resignation});
    const std::string finished = kept_part(run.play);
    choose_players(run.play, Players::player_is_black);
    choose_level(run.play, 2);
    EXPECT_EQ(kept_part(run.play), finished);
    EXPECT_FALSE(run.settings.get(flipped_setting));
}

TEST(Play, PlaysANewGameFromAStudiedPosition) {
    const test::TempFolder home;
    ChessRun run(home);
    run.open(home.write("a.pgn", "1. e4 e5 2. Nf3 1-0"));
    run.show(1);
    play_from_here(run.play);
    run.moves("c5");
    run.rest();
    EXPECT_THAT(run.line(), testing::StartsWith("1. e4 c5 2. "));
    EXPECT_EQ(run.play.saved_game().source, std::nullopt);
}

TEST(Play, AnalysesOnlyAStudyThatIsInView) {
    const test::TempFolder home;
    ChessRun run(home);
    run.settings.set(engine_program_setting,
                     fake_engine(home, "echo info depth 9 score cp 50 pv a7a6 h2h3; echo bestmove a7a6"));
    run.settings.set(engine_setting, static_cast<int>(EngineChoice::other));
    run.settings.set(analysis_setting, true);
    EXPECT_FALSE(run.loop.do_work());
    run.open(home.write("a.pgn", "1. e4 e5 2. Nf3 *"));
    EXPECT_EQ(run.adviser.finding().verdict, "-0.50, depth 9");
    EXPECT_EQ(run.adviser.finding().line, "2... a6 3. h3");
    step(run.play, -2);
    EXPECT_FALSE(run.adviser.finding().best);
    run.rest();
    EXPECT_EQ(run.adviser.finding().line, "1... a6 2. h3");
    run.play.set_in_view(false);
    step(run.play, 2);
    run.rest();
    EXPECT_EQ(run.adviser.finding(), Adviser::Finding());
    run.play.set_in_view(true);
    run.rest();
    EXPECT_EQ(coordinates(run.adviser.finding().best), "a7a6");
}

}  // namespace
}  // namespace chess
