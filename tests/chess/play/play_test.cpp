#include "chess/core/fake_engine.h"
#include "chess/play/chess_run.h"

namespace chess {
namespace {

using testing::ElementsAre;

void make_random_move(ChessRun& run) {
    const MoveList moves = legal_moves(run.play.game().position());
    run.play.move(moves[test::pick(0, moves.size() - 1)], test::pick(0, 1) == 0);
}

// All that a resumed game must have again, but for the clocks.
std::string kept_part(const Play& play) {
    return pgn_text(play.game()) + describe(play.game().outcome()) + std::to_string(play.game().shown()) +
           fen_text(play.game().position_after(play.game().length())) + ' ' +
           std::to_string(static_cast<int>(play.players()));
}

TEST(Play, PlaysAWholeGameAgainstTheEngine) {
    const test::TempFolder home;
    ChessRun run(home);
    run.settings.set(level_setting, 3);
    while (!run.play.is_over()) {
        ASSERT_TRUE(run.play.is_players_turn()) << run.line();
        run.play.move(legal_moves(run.play.game().position())[0]);
        run.rest();
    }
    EXPECT_EQ(std::ssize(run.sounds), run.play.game().length());
    EXPECT_EQ(run.sounds.back(), "end");
    EXPECT_EQ(status_of(run.play, run.files, run.reviewer),
              (Remark{describe(run.play.game().outcome()), true}));
}

TEST(Play, NeverStallsAndResumesAsItWasWhateverThePlayerDoes) {
    test::check_property([] {
        const test::TempFolder home;
        std::optional<ChessRun> run(std::in_place, home, test::pick(0, 1000));
        run->settings.set(level_setting, 1);
        run->settings.set(clocks_setting, test::pick(0, 1) == 0);
        run->settings.set(minutes_setting, 1);
        for (int steps = test::pick(1, 20); steps > 0; --steps) {
            Play& play = run->play;
            switch (test::pick(0, 15)) {
                case 0: play.take_back(); break;
                case 1: play.redo(); break;
                case 2: play.show(test::pick(0, play.game().length())); break;
                case 3: play.set_in_view(test::pick(0, 1) == 0); break;
                case 4: play.choose_players(static_cast<Players>(test::pick(0, 2))); break;
                case 5: play.move_now(); break;
                case 6: run->loop.pass(test::pick(0, 9) == 0 ? 61'000 : test::pick(0, 500)); break;
                case 7: run->loop.do_work(); break;  // Its answer is on the way as the next step comes.
                case 9: play.promote(); break;
                case 10: play.go_to(play.neighbour(1)); break;
                case 8: {
                    const std::string before = kept_part(play);
                    run.emplace(home);
                    RC_ASSERT(kept_part(run->play) == before);
                    break;
                }
                default:
                    run->rest();
                    RC_ASSERT(!play.saved_game().is_computers_turn());
                    if (play.is_players_turn()) make_random_move(*run);
            }
            // Reading it checks that every move is legal.
            RC_ASSERT(parse_pgn(pgn_text(run->play.game())).movetext() == run->line());
            RC_ASSERT(run->play.has_result() == run->play.game().main_outcome().over());
        }
        RC_ASSERT(run->told.empty());
    });
}

TEST(Play, ChargesEachSideExactlyItsTimeInView) {
    test::check_property([] {
        const test::TempFolder home;
        ChessRun run(home);
        run.play.choose_players(Players::two);
        run.settings.set(speed_setting, speed_setting.most);
        run.settings.set(clocks_setting, true);
        const int extra = test::pick(0, 5);
        run.settings.set(increment_setting, extra);
        std::array<Milliseconds, 2> left{600'000, 600'000};
        for (int steps = test::pick(1, 12); steps > 0 && !run.play.is_over(); --steps) {
            const Side side = run.play.game().position().turn();
            const bool in_view = test::pick(0, 2) > 0;
            const int time = test::pick(0, 3000);
            run.play.set_in_view(in_view);
            run.loop.pass(time);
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
    run->play.choose_players(Players::two);
    run->settings.set(clocks_setting, true);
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
    run.play.take_back();
    run.rest();
    EXPECT_EQ(run.line(), "1. e4");
    EXPECT_EQ(run.status(), "White to move.");
}

TEST(Play, StopsTheClockWhenTheEngineFails) {
    const test::TempFolder home;
    ChessRun run(home);
    run.settings.set(clocks_setting, true);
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
        run->settings.set(level_setting, 1);
        run->settings.set(clocks_setting, true);
        run->play.choose_players(static_cast<Players>(test::pick(0, 2)));
        run->rest();
        make_random_move(*run);
        run->rest();
        run->loop.pass(test::pick(0, 1500));
        const std::string before = kept_part(run->play);
        const std::pair clocks{run->left(white), run->left(black)};
        for (int times = test::pick(1, 3); times > 0; --times) {
            const int way = test::pick(0, 2);
            if (way == 0) run->play.new_game();
            if (way == 1) run->play.start_from(parse_fen(busy_fen));
            if (way == 2) run->open(home.write("a.pgn", "1. a3 a6 2. b3 *"));
            run->rest();
            run->play.show(test::pick(0, 3));
            if (run->play.is_players_turn() && !run->play.game().at_end())
                run->play.move(run->play.game().plies()[run->play.game().shown()].move);
            run->loop.pass(test::pick(0, 3000));
        }
        RC_ASSERT(run->status().ends_with(Play::bring_back_note));
        test::pick(0, 1) == 0 ? run->play.take_back() : static_cast<void>(run.emplace(home));
        RC_ASSERT(kept_part(run->play) == before);
        RC_ASSERT(std::pair(run->left(white), run->left(black)) == clocks);

        run->play.start_from(Position());
        run->moves("h3");
        RC_ASSERT(!run->play.can_bring_back());
        run.emplace(home);
        RC_ASSERT(run->line() == "1. h3");
    });
}

TEST(Play, ASetUpPositionAndTheGameBeforeItBothOutlastTheExit) {
    const test::TempFolder home;
    std::optional<ChessRun> run(home);
    run->play.choose_players(Players::two);
    run->moves("e4");
    run->play.start_from(parse_fen(busy_fen));
    for (int exits = 0; exits < 2; ++exits) {
        run->play.keep_set_up_position();
        run->play.save();
        run.emplace(home);
        EXPECT_EQ(fen_text(run->play.game().position()), busy_fen);
    }
    run->play.list_unfinished([&](const std::vector<base::SavedFile>& games) {
        ASSERT_EQ(games.size(), 1U);
        run->play.take_up(games[0]);
    });
    run->settle();
    EXPECT_EQ(run->line(), "1. e4");
}

TEST(Play, AFinishedGameComesBackToo) {
    const test::TempFolder home;
    ChessRun run(home);
    run.play.choose_players(Players::two);
    run.moves("f3 e5 g4 Qh4");
    run.play.new_game();
    run.play.new_game();
    run.play.take_back();
    EXPECT_EQ(run.status(), "Checkmate. Black wins.");
    run.play.new_game();
    run.moves("e4");
    run.play.take_back();
    EXPECT_EQ(run.line(), "1. e4");
}

TEST(Play, AFileViewedInASecondWindowHidesNoGame) {
    const test::TempFolder home;
    {
        ChessRun first(home);
        first.play.choose_players(Players::two);
        first.moves("e4 e5");
        first.settle();
        ChessRun second(home);
        second.open(home.write("a.pgn", "1. a3 a6 *"));
        second.play.show(1);
        second.play.save();
    }
    EXPECT_EQ(ChessRun(home).line(), "1. e4 e5");
}

TEST(Play, TheGameOfASecondWindowStaysInReach) {
    const test::TempFolder home;
    {
        ChessRun first(home);
        first.play.choose_players(Players::two);
        first.moves("e4 e5 Nf3");
        first.settle();
        ChessRun(home).moves("d4");
    }
    ChessRun run(home);
    EXPECT_EQ(run.line(), "1. d4");
    run.play.list_unfinished([&](const std::vector<base::SavedFile>& games) {
        ASSERT_EQ(games.size(), 1U);
        EXPECT_EQ(games[0].label.summary, "White - Black, 2 moves");
        run.play.take_up(games[0]);
    });
    run.settle();
    EXPECT_EQ(run.line(), "1. e4 e5 2. Nf3");
}

TEST(Play, AStrayMoveEarlyInTheGameLosesNoLaterOne) {
    const test::TempFolder home;
    ChessRun run(home);
    run.play.choose_players(Players::two);
    run.moves("e4 e5 Nf3 Nc6 Bb5 a6");
    run.play.choose_players(Players::player_is_white);
    run.play.show(0);
    run.moves("a3");
    run.rest();
    EXPECT_THAT(run.status(), testing::StartsWith("Side line: 1... "));
    run.play.take_back();
    EXPECT_EQ(run.play.game().main_line().movetext(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6");
    EXPECT_EQ(run.status(), "White to move.");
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
            run.play.open(parse_pgn(study), std::nullopt);
            EXPECT_FALSE(run.play.is_over());
            EXPECT_TRUE(run.play.game().losses(white).empty());
            run.play.choose_players(Players::player_is_white);
            run.rest();
            EXPECT_EQ(run.play.game().length(), parse_pgn(study).length() + 1) << study;
            EXPECT_TRUE(run.told.empty());
        }
    }
}

}  // namespace
}  // namespace chess
