// Side lines, the archive, walking a file, and the review.

#include <filesystem>

#include "chess/core/fake_engine.h"
#include "chess/formats/remarks.h"
#include "chess/play/chess_run.h"
#include "chess/records/archive.h"

namespace chess {
namespace {

class KeptGames : public testing::Test {
protected:
    KeptGames() { run->play.choose_players(Players::two); }

    std::vector<std::string> archived() {
        std::vector<std::string> games;
        run->files.read_archive([&](const GameFiles::Games& file) {
            for (int index = 0; index < file->size(); ++index)
                games.push_back(file->game(index).movetext() + ' ' + file->header(index).tag("Result"));
        });
        run->settle();
        return games;
    }
    void use_engine(const std::string& on_go) {
        run->settings.set(engine_program_setting, fake_engine(home, on_go));
        run->settings.set(engine_setting, static_cast<int>(EngineChoice::other));
    }
    void comment(const char* words) {
        run->play.edit([&](Game& game) { set_comment(game.edit_remarks(game.shown_node()), words); });
    }

    test::TempFolder home;
    std::optional<ChessRun> run{home};
};

TEST_F(KeptGames, AFinishedGameOutlastsAnotherMoveAndAKill) {
    run->moves("f3 e5 g4 Qh4");
    run->play.show(2);
    run->moves("e4 Nc6");
    run->play.take_back();
    run->play.take_back();
    run->play.take_back();
    run->moves("d5");
    run.emplace(home);
    EXPECT_EQ(run->line(), "1. f3 e5 (1... d5) 2. g4 (2. e4 Nc6) 2... Qh4#");
    EXPECT_THAT(run->status(), testing::StartsWith("Side line: 1... d5"));
    run->play.show(0);
    run->play.show(Game::max_plies);
    EXPECT_EQ(run->status(), "Checkmate. Black wins.");
    EXPECT_THAT(archived(), testing::ElementsAre(run->line() + " 0-1"));
}

TEST_F(KeptGames, TakeBackInAnOpenedGameLeavesItsMainLine) {
    run->open(home.write("a.pgn", "1. e4 e5 *"));
    run.emplace(home);
    run->play.take_back();
    run->moves("c5");
    EXPECT_EQ(run->line(), "1. e4 e5 (1... c5)");
    run->play.go_to(run->play.neighbour(-1));
    run->moves("d4");
    run->play.take_back();
    run.emplace(home);
    run->moves("c3");
    EXPECT_EQ(run->line(), "1. e4 e5 (1... c5) 2. c3 (2. d4)");
}

TEST_F(KeptGames, TheComputerAnswersInASideLineOnlyWhatIsPlayed) {
    run->open(home.write("a.pgn", "1. e4 (1. d4) e5 1-0"));
    run->play.choose_players(Players::player_is_white);
    run->play.show(1);
    run->play.go_to(run->play.neighbour(1));
    run->rest();
    EXPECT_EQ(run->line(), "1. e4 (1. d4) 1... e5");
    run->moves("h6 h3");
    run->rest();
    EXPECT_EQ(run->play.game().length(), 4);
}

TEST_F(KeptGames, NoSideLineNestsTooDeepToBeRead) {
    std::string text = "e4 e5";
    for (int depth = 0; depth < Game::max_depth; ++depth)
        text += std::array{" (Nf6 Nf3", " (Nc3 Nc6", " (Ng8 Nf3", " (Nb1 Nc6"}[depth % 4];
    run->play.open(parse_pgn(text + std::string(Game::max_depth, ')')), std::nullopt);
    run->play.show(0);
    run->moves("a3");
    EXPECT_THAT(run->status(), HasSubstr("as deep as they can be"));
}

TEST_F(KeptGames, EachEndingIsArchivedOnceAndNoOpenedGame) {
    EXPECT_THAT(archived(), testing::IsEmpty());
    for (int times = 0; times < 2; ++times) {
        run->moves("f3 e5 g4 Qh4");
        run->play.take_back();
        run->moves("Qh4");
        run.emplace(home);
        run->play.new_game();
    }
    run->moves("d4");
    run->play.end({Result::draw, Cause::agreement});
    comment("Peace");
    run->open(home.write("a.pgn", "1. a3 1-0"));
    comment("Not mine");
    run->settings.set(clocks_setting, true);
    run->play.new_game();
    run->moves("c4");
    run->loop.pass(601'000);
    EXPECT_THAT(archived(), testing::ElementsAre("1. f3 e5 2. g4 Qh4# 0-1", "1. f3 e5 2. g4 Qh4# 0-1",
                                                 "1. d4 {Peace} 1/2-1/2", "1. c4 1-0"));
}

TEST_F(KeptGames, AGamePlayedOutInASideLineIsArchivedToo) {
    run->moves("f3 e5 e4");
    run->play.show(2);
    run->moves("g4 Qh4");
    EXPECT_THAT(archived(), testing::ElementsAre("1. f3 e5 2. e4 (2. g4 Qh4#) *"));
    run->play.promote();
    EXPECT_THAT(archived(), testing::ElementsAre("1. f3 e5 2. g4 (2. e4) 2... Qh4# 0-1"));
}

TEST_F(KeptGames, TheNextStartArchivesWhatAKillHasLeftOut) {
    run->moves("f3 e5 g4 Qh4");
    run.reset();
    ASSERT_TRUE(std::filesystem::remove(archive_path(home / "home/data")));
    run.emplace(home);
    EXPECT_EQ(archived().size(), 1U);
}

TEST_F(KeptGames, WalksAFilePastABadGameAndAfterARestart) {
    run->open(home.write("a.pgn", "1. a3 * 1. b3 * 1. Ke5 * 1. d3 *"));
    EXPECT_FALSE(run->files.can_walk(-1));
    run.emplace(home);
    run->files.walk(1);
    run->settle();
    EXPECT_EQ(run->line() + ' ' + run->status(), "1. b3 Game 2 of 4 in a.pgn.");
    EXPECT_THAT(test::error_of([&] { run->files.walk(1); }), HasSubstr("game 3, move 1"));
    run->files.walk(1);
    EXPECT_EQ(run->line(), "1. d3");
    EXPECT_FALSE(run->files.can_walk(1));
    run->play.new_game();
    EXPECT_FALSE(run->files.can_walk(-1));
}

TEST_F(KeptGames, NotesInAFileCostNoOtherGame) {
    run->moves("e4 e5");
    run->open(home.write("a.pgn", "1. a3 1-0 1. b3 1-0"));
    comment("first");
    EXPECT_THAT(run->status(), HasSubstr("under Unfinished games"));
    run->files.walk(1);
    comment("second");
    run.emplace(home);
    EXPECT_EQ(run->line(), "1. b3 {second}");
    std::size_t others = 0;
    run->play.list_unfinished([&](const auto& games) { others = games.size(); });
    run->settle();
    EXPECT_EQ(others, 2U);
}

TEST_F(KeptGames, WritingInANewGameCostsNoOtherGame) {
    run->moves("e4 e5");
    run->play.new_game();
    comment("Round two");
    EXPECT_THAT(run->status(), HasSubstr("under Unfinished games"));
    run.emplace(home);
    EXPECT_EQ(run->play.game().node(0).remarks, "{Round two}");
    run->play.list_unfinished([&](const auto& games) { run->play.take_up(games.at(0)); });
    run->settle();
    EXPECT_EQ(run->line(), "1. e4 e5");
}

TEST_F(KeptGames, ReviewsAndLetsThePlayerTryAgain) {
    run->open(home.write("a.pgn", "[FEN \"6k1/5ppp/8/8/8/8/8/RR4K1 w\"] 1. Kf1 *"));
    EXPECT_EQ(run->reviewer.move_to_try(), 0);
    run->reviewer.start();
    EXPECT_THAT(run->status(), HasSubstr("Reviewing the game: 0%"));
    run->settle();
    EXPECT_EQ(run->status(), "White: 1 inaccuracy.    Black: no slips.");
    const std::string reviewed = run->line();
    run->reviewer.try_again();
    EXPECT_THAT(run->status(), HasSubstr("Find a better move for White than 1. Kf1."));
    run->moves("Kf1");
    EXPECT_THAT(run->status(), HasSubstr("the move that was played"));
    run->moves("Kh1");
    run->settle();
    EXPECT_THAT(run->status(), HasSubstr("Kh1 is no better. It misses mate"));
    EXPECT_EQ(run->line(), reviewed);
    for (const std::string mate : {"Ra8#", "Rb8#"}) {
        run->reviewer.try_again();
        run->moves(mate);
        run->settle();
        EXPECT_THAT(run->status(), testing::StartsWith("Right! " + mate));
        EXPECT_TRUE(run->play.game().shows_side_line() && !run->play.is_trial());
    }
}

TEST_F(KeptGames, TryAgainGoesRoundThePlayersOwnSlips) {
    run->open(home.write("a.pgn", "1. a3? a6? 2. b3?! b6 3. c3! c6?? 1-0"));
    run->play.choose_players(Players::player_is_white);
    run->play.show(0);
    for (const int plies : {0, 2, 0}) {
        run->reviewer.try_again();
        EXPECT_EQ(run->play.game().shown(), plies);
    }
    run->reviewer.give_up_trial();
    EXPECT_EQ(run->play.game().last_move_text(), "1. a3");
}

TEST_F(KeptGames, AReviewThatIsCancelledOrOvertakenWritesNothing) {
    use_engine("echo info score cp 5; echo bestmove $(test -z \"$n\" && echo e7e5 || echo e2e4); n=1");
    run->moves("a3");
    run->reviewer.start();
    run->reviewer.cancel_review();
    run->settle();
    EXPECT_EQ(run->line(), "1. a3");
    run->reviewer.start();
    run->loop.do_work();
    run->play.new_game();
    run->moves("a3");
    run->settle();
    EXPECT_EQ(run->line(), "1. a3");
    run->reviewer.start();
    run->settle();
    EXPECT_THAT(run->status(), HasSubstr("played the illegal move 'e2e4'"));
}

TEST_F(KeptGames, AHintComesFromTheChosenEngineAndTellsOfMate) {
    run->moves("f3 e5 g4");
    run->play.ask_for_hint();
    run->settle();
    EXPECT_EQ(run->status(), "Hint: Qh4#, the queen from d8 to h4. It is mate.");
    use_engine("echo info score mate 7; echo bestmove a7a6");
    run->play.ask_for_hint();
    run->settle();
    EXPECT_EQ(run->status(), "Hint: a6, the pawn from a7 to a6. It leads to mate in 7.");
}

}  // namespace
}  // namespace chess
