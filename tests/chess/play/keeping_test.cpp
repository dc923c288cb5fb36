// Side lines, the archive, walking a file, and the review.

#include <filesystem>

#include "base/encoding.h"
#include "chess/core/fake_engine.h"
#include "chess/play/chess_run.h"
#include "chess/records/archive.h"
#include "chess/records/setup_draft.h"
#include "support/keeping.h"
#include "support/network_home.h"
#include "support/refused_locks.h"

namespace chess {
namespace {

class KeptGames : public testing::Test {
protected:
    KeptGames() { choose_players(run->play, Players::two); }

    std::vector<std::string> archived() {
        std::vector<std::string> games;
        run->files.read_archive([&](const GameFiles::Games& file) {
            for (int index = 0; index < file->size(); ++index)
                games.push_back(file->game(index).movetext() + ' ' +
                                result_text(file->game(index).outcome().result));
        });
        run->settle();
        return games;
    }
    void use_engine(const std::string& on_go) {
        run->settings.set(engine_program_setting, fake_engine(home, on_go));
        run->settings.set(engine_setting, static_cast<int>(EngineChoice::other));
    }
    // The moves of each unfinished game, the last played first.
    std::vector<std::string> waiting() {
        std::vector<std::string> games;
        for (const desk::Record& record : test::unfinished(*run, run->play))
            games.push_back(record.read(read_saved_game).game.movetext());
        return games;
    }
    void lose_a_game() {
        run->play.new_game();
        run->moves("f3 e5 g4 Qh4");
        run->settle();
    }
    void write_archive(const std::string& text) { home.write("home/data/chess-archive.pgn", text); }

    const std::string lost_game = "1. f3 e5 2. g4 Qh4# 0-1";
    test::TempFolder home;
    const std::string archive = archive_path(home / "home/data");
    std::optional<ChessRun> run{home};
};

TEST(SetupDraft, EachCopyKeepsItsOwnAndBothComeBack) {
    const test::TempFolder home;
    test::GameRun run(home.path());
    {
        SetupDraft first(run.storage, home.path());
        SetupDraft second(run.storage, home.path());
        first.keep("8/8/8/8/8/8/8/K7 w - - 0 1");
        run.settle();
        EXPECT_EQ(second.resume(), "");
        second.keep("k7/8/8/8/8/8/8/8 w - - 0 1");
        run.settle();
    }
    SetupDraft next(run.storage, home.path());
    std::set<std::string> resumed;
    for (int times = 0; times < 3; ++times) {
        resumed.insert(next.resume());
        next.keep("");
    }
    EXPECT_EQ(resumed,
              (std::set<std::string>{"", "8/8/8/8/8/8/8/K7 w - - 0 1", "k7/8/8/8/8/8/8/8 w - - 0 1"}));
}

TEST(SetupDraft, TheFrozenSampleOfVersion1Opens) {
    const test::TempFolder home;
    home.write(
        "chess-setup/shown-7.xml",
        R"(<chess-setup-save version="1" id="7" moved="1798940000000" fen="8/8/8/8/8/8/8/K7 w - - 0 1"/>)");
    test::GameRun run(home.path());
    EXPECT_EQ(SetupDraft(run.storage, home.path()).resume(), "8/8/8/8/8/8/8/K7 w - - 0 1");
}

TEST_F(KeptGames, AFinishedGameOutlastsAnotherMoveAndAKill) {
    run->moves("f3 e5 g4 Qh4");
    run->show(2);
    run->moves("e4 Nc6");
    take_back(run->play);
    take_back(run->play);
    take_back(run->play);
    run->moves("d5");
    run.emplace(home);
    EXPECT_EQ(run->line(), "1. f3 e5 (1... d5) 2. g4 (2. e4 Nc6) 2... Qh4#");
    EXPECT_THAT(run->status(), HasSubstr("This is a variation."));
    run->show(0);
    run->show(Game::max_plies);
    EXPECT_EQ(run->status(), "Checkmate. Black wins.");
    EXPECT_THAT(archived(), testing::ElementsAre(lost_game));
}

TEST_F(KeptGames, NoSideLineNestsTooDeepToBeRead) {
    std::string text = "e4 e5";
    for (int depth = 0; depth < Game::max_depth; ++depth)
        text += std::array{" (Nf6 Nf3", " (Nc3 Nc6", " (Ng8 Nf3", " (Nb1 Nc6"}[depth % 4];
    open_for_study(run->play, parse_pgn(text + std::string(Game::max_depth, ')')), std::nullopt);
    run->show(0);
    run->moves("a3");
    EXPECT_THAT(run->status(), HasSubstr("any deeper"));
}

TEST_F(KeptGames, EachEndingIsArchivedOnceAndNoOpenedGame) {
    EXPECT_THAT(archived(), testing::IsEmpty());
    for (int times = 0; times < 2; ++times) {
        lose_a_game();
        take_back(run->play);
        run->moves("Qh4");
        run->play.new_game();
        take_back(run->play);
        run.emplace(home);
    }
    run->moves("d4");
    run->comment("Peace");
    end_game(run->play, {Result::draw, Cause::agreement});
    run->open(home.write("a.pgn", "1. a3 1-0"));
    run->comment("Not mine");
    switch_clocks(run->play);
    run->play.new_game();
    run->moves("c4");
    run->loop.pass(601'000);
    EXPECT_THAT(archived(), testing::ElementsAre(lost_game, lost_game, "1. d4 {Peace} 1/2-1/2", "1. c4 1-0"));
}

TEST_F(KeptGames, ACommentInAnOpenedGameOutlastsTheNextGame) {
    run->moves("d4");
    run->open(home.write("a.pgn", "1. a3 1-0"));
    run->comment("Mine");
    run->play.new_game();
    run->moves("e4");
    run.emplace(home);
    EXPECT_THAT(waiting(), testing::ElementsAre("1. a3 {Mine}", "1. d4"));
}

TEST_F(KeptGames, AStudyThatIsSavedDoesNotWaitAmongTheUnfinished) {
    const std::string path = home.write("a.pgn", "1. a3 1-0");
    run->open(path);
    run->comment("Mine");
    run->files.save(path);
    run->settle();
    run->play.new_game();
    EXPECT_THAT(waiting(), testing::IsEmpty());
    take_back(run->play);
    EXPECT_EQ(run->line(), "1. a3 {Mine}");
    EXPECT_THAT(archived(), testing::IsEmpty());
}

TEST_F(KeptGames, PlayingOnInAnOpenedGameLeavesTheUnfinishedOne) {
    run->moves("e4 e5");
    run->open(home.write("a.pgn", "1. d4 d5 *"));
    choose_players(run->play, Players::player_is_black);
    run->rest();
    ASSERT_EQ(run->play.game().length(), 3);
    run->moves("h6");
    run.emplace(home);
    EXPECT_THAT(waiting(), testing::ElementsAre("1. e4 e5"));
}

TEST_F(KeptGames, ASetUpPositionOutlastsAKillUndoAndNewGame) {
    run->moves("e4");
    start_from(run->play, parse_fen(busy_fen));
    run.emplace(home);
    EXPECT_EQ(fen_text(run->play.game().position()), busy_fen);
    start_from(run->play, parse_fen("k7/8/8/8/8/8/7P/K7 w - - 0 1"));
    take_back(run->play);
    run->play.new_game();
    run->moves("d4");
    EXPECT_THAT(waiting(), testing::UnorderedElementsAre("", "", "1. e4"));
}

TEST_F(KeptGames, TheArchiveTakesAGameHoweverItEnds) {
    for (const std::string end :
         {"1. a3 {cut off", "1. a3 {ok} a6 {cut\n\n[Event \"x\"]\n\n1. b3 *\n\n", "1. a3 1-0 {cut off",
          "1. a3 (1. b3", "1. a3 * ; note", "1. a3 *\r\n", "[White \"a{b\"]\n1. a3 *",
          "[Event \"x\"]\n[White \"cut", "[White \"x\"]\n", "1. a3 {[", "1. a3 {cut\n\n[Event "}) {
        write_archive(end);
        lose_a_game();
        const PgnFile file = read_archive(archive);
        ASSERT_EQ(file.size(), 2) << end;
        EXPECT_EQ(file.game(1).movetext(), "1. f3 e5 2. g4 Qh4#") << end;
        EXPECT_THAT(test::read(archive), testing::StartsWith(end));
    }
    write_archive(base::encode_text("\uFEFF1. a3 *", "UTF-16LE"));
    lose_a_game();
    EXPECT_THAT(archived(), testing::ElementsAre("1. a3 *", lost_game));
}

TEST_F(KeptGames, TheArchiveTakesGamesHoweverLongAgoACommentWasLeftOpen) {
    std::string others;
    int count = 0;
    for (; others.size() < 2 * base::mebibyte; ++count)
        others += "[Event \"" + std::string(1000, 'x') + "\"]\n\n1. b3 *\n\n";
    for (const auto& [first, games_before] : {std::pair("1. a3 {cut\n\n", 1), {"1. a3 *\n\n", 1 + count}}) {
        write_archive(first + others);
        lose_a_game();
        lose_a_game();
        const PgnFile file = read_archive(archive);
        ASSERT_EQ(file.size(), games_before + 2) << first;
        for (const int index : {games_before, games_before + 1})
            EXPECT_EQ(file.game(index).movetext(), "1. f3 e5 2. g4 Qh4#") << first;
        EXPECT_EQ(file.stray_text(), "");
        const std::string text = test::read(archive);
        EXPECT_TRUE(text.starts_with(first + others));
        EXPECT_EQ(std::ranges::count(text, '}'), 1);
    }
}

TEST_F(KeptGames, ALockOnTheDataFolderDoesNotHoldUpTheArchive) {
    write_archive("");
    const base::FileLock lock = base::lock_folder_of(archive);
    lose_a_game();
    EXPECT_THAT(archived(), testing::ElementsAre(lost_game));
}

TEST_F(KeptGames, AFinishedGameWaitsUntilTheArchiveCanTakeIt) {
    base::make_folders(archive);
    lose_a_game();
    lose_a_game();
    EXPECT_THAT(run->told, testing::ElementsAre(HasSubstr("chess-archive.pgn")));
    run->play.new_game();
    EXPECT_EQ(waiting().size(), 2U);
    run.reset();
    std::filesystem::remove(archive);
    run.emplace(home);
    EXPECT_THAT(archived(), testing::ElementsAre(lost_game, lost_game));
    EXPECT_THAT(waiting(), testing::IsEmpty());
}

TEST_F(KeptGames, NeitherACrashNorAFullDiskLeavesHalfAGameInTheArchive) {
    const desk::Record record{7, desk::Shelf::ended, 0, 7,
                              "<chess-save version='1'><play computer='none' shown='1' "
                              "unsaved='yes'/><pgn>1. e4 {Hm} 1-0</pgn></chess-save>"};
    const std::string before = "1. a3 *\n\n";
    write_archive(before);
    {
        const test::FullDisk full;
        rlimit limit{};
        ::getrlimit(RLIMIT_FSIZE, &limit);
        limit.rlim_cur = before.size() + 20;
        ::setrlimit(RLIMIT_FSIZE, &limit);
        EXPECT_THROW(add_to_archive(archive, record), base::FileError);
    }
    EXPECT_EQ(test::read(archive), before);
    add_to_archive(archive, record);
    const std::string whole = test::read(archive);
    for (std::size_t size = before.size(); size <= whole.size(); size += size + 9 < whole.size() ? 7 : 1) {
        write_archive(whole.substr(0, size));
        add_to_archive(archive, record);
        EXPECT_EQ(test::read(archive), whole) << size;
    }
}

void expect_that_a_finished_game_overtakes_a_slower_save(const std::string& archive) {
    const base::Replacement slower(archive);
    const PgnFile stale = read_archive(archive);
    add_to_archive(archive, {7, desk::Shelf::ended, 0, 7,
                             "<chess-save version='1'><play computer='none' shown='1' "
                             "unsaved='yes'/><pgn>1. e4 1-0</pgn></chess-save>"});
    EXPECT_THROW(stale.save(0, parse_pgn("1. a4 *"), slower), base::FileInUse);
    EXPECT_EQ(read_archive(archive).size(), 2);
}

TEST_F(KeptGames, WithoutLocksNoWriteToTheArchiveUndoesAnother) {
    write_archive("1. a3 *\n\n");
    flock_error = [](int) { return ENOLCK; };
    expect_that_a_finished_game_overtakes_a_slower_save(archive);
    flock_error = nullptr;
}

TEST_F(KeptGames, OnANetworkNoWriteToTheArchiveUndoesAnother) {
    write_archive("1. a3 *\n\n");
    const test::NetworkHome network;
    expect_that_a_finished_game_overtakes_a_slower_save(archive);
}

TEST_F(KeptGames, TryingMovesInAFinishedGameLeavesTheArchiveAlone) {
    lose_a_game();
    const std::string edited = test::read(archive) + "{An editor's note}\n";
    write_archive(edited);
    run->show(2);
    run->moves("e4");
    run->comment("Better");
    run->play.new_game();
    EXPECT_THAT(waiting(), testing::ElementsAre("1. f3 e5 2. g4 (2. e4 {Better}) 2... Qh4#"));
    EXPECT_EQ(test::read(archive), edited);
}

TEST_F(KeptGames, AGameThatAnOlderReleaseFinishedIsArchivedOnce) {
    write_archive("[ArchiveId \"17-a\"]\n\n1. e4 {Edited} 1-0\n\n");
    for (const std::string id : {"17-a", "18-b"}) {
        run.reset();
        home.write("home/state/chess-1.xml",
                   "<chess-save version='1'><play computer='none' shown='1' unsaved='yes' archive-id='" + id +
                       "'/><pgn>1. e4 1-0</pgn></chess-save>");
        run.emplace(home);
        EXPECT_EQ(run->line(), "1. e4");
        run->settle();
    }
    EXPECT_THAT(archived(), testing::ElementsAre("1. e4 {Edited} 1-0", "1. e4 1-0"));
}

TEST_F(KeptGames, AnArchivedGameOpensFromThePlayersSide) {
    run->moves("e4 e5");
    choose_players(run->play, Players::player_is_black);
    run->play.edit([](Game& game) { game.set_tag("White", "Hal"); });
    end_game(run->play, {Result::white_wins, Cause::resignation});
    choose_players(run->play, Players::player_is_white);
    run->play.new_game();
    run->settle();
    run->open(archive);
    EXPECT_EQ(run->play.saved_game().computer, white);
    EXPECT_TRUE(run->settings.get(flipped_setting));
}

TEST_F(KeptGames, TheBoardIsTurnedBackAfterAGameWithBlackButNotAfterThePlayersOwnFlip) {
    const std::string path = home.write("a.pgn", "1. a3 1-0");
    choose_players(run->play, Players::player_is_black);
    run.emplace(home);
    EXPECT_TRUE(run->settings.get(flipped_setting));
    run->open(path);
    EXPECT_FALSE(run->settings.get(flipped_setting));
    run->settings.set(flipped_setting, true);
    run->open(path);
    EXPECT_TRUE(run->settings.get(flipped_setting));

    run->play.new_game();
    run->rest();
    end_game(run->play, {Result::white_wins, Cause::resignation});
    choose_players(run->play, Players::player_is_white);
    run.emplace(home);
    EXPECT_FALSE(run->settings.get(flipped_setting));
}

TEST_F(KeptGames, AnUndatedGameThatIsPlayedOnGetsTheDayOfItsEnd) {
    for (const std::string tag : {"", "[Date \"????.??.??\"]", "[Date \"1923.??.??\"]"}) {
        run->open(home.write("a.pgn", tag + " 1. f3 e5 2. g4 *"));
        choose_players(run->play, Players::two);
        run->moves("Qh4");
        run->settle();
    }
    const PgnFile file = read_archive(archive);
    EXPECT_EQ(file.game(0).tag("Date"), fresh_game(run->host()).game.tag("Date"));
    EXPECT_EQ(file.game(1).tag("Date"), file.game(0).tag("Date"));
    EXPECT_EQ(file.game(2).tag("Date"), "1923.??.??");
}

TEST_F(KeptGames, AGameThatWasOnlyReviewedIsKeptWhileItIsShownAndNoLonger) {
    const auto review = [&] {
        run->reviewer.start();
        run->settle();
        run->reviewer.try_again();
        run->reviewer.show_answer();
        run->settle();
    };
    lose_a_game();
    review();
    const std::string reviewed = run->line();
    ASSERT_THAT(reviewed, HasSubstr("%review blunder"));
    run.emplace(home);
    EXPECT_EQ(run->line(), reviewed);
    run->play.new_game();
    EXPECT_THAT(waiting(), testing::IsEmpty());
    take_back(run->play);
    EXPECT_EQ(run->line(), reviewed);

    run->open(home.write("a.pgn", "1. f3 e5 2. g4 *"));
    review();
    EXPECT_EQ(title_of(run->play.saved_game()), "Chess: a.pgn (changed)");
    run->open(home / "a.pgn");
    EXPECT_THAT(waiting(), testing::IsEmpty());
    run->comment("Mine");
    review();
    run->play.new_game();
    EXPECT_THAT(waiting(), testing::ElementsAre(HasSubstr("Mine")));
    EXPECT_THAT(archived(), testing::ElementsAre(lost_game));
}

TEST_F(KeptGames, WalksAFilePastABadGameAndAfterARestart) {
    run->open(home.write("a.pgn", "1. a3 * 1. b3 * 1. Ke5 * 1. d3 *"));
    EXPECT_FALSE(run->files.can_walk(-1));
    run->comment("Keep it");
    run.emplace(home);
    run->files.walk(1);
    run->settle();
    EXPECT_EQ(run->line() + ' ' + run->status(),
              "1. b3 Game 2 of 4 in a.pgn.    " + std::string(Play::bring_back_note));
    EXPECT_THAT(test::error_of([&] { run->files.walk(1); }), HasSubstr("game 3, move 1"));
    run->files.walk(1);
    EXPECT_EQ(run->line(), "1. d3");
    EXPECT_FALSE(run->files.can_walk(1));
    run->play.new_game();
    EXPECT_FALSE(run->files.can_walk(-1));
}

TEST_F(KeptGames, ReviewsAndLetsThePlayerTryAgain) {
    run->open(home.write("a.pgn", "[FEN \"6k1/5ppp/8/8/8/8/8/RR4K1 w\"] 1. Kf1 *"));
    EXPECT_EQ(run->reviewer.move_to_try(), 0);
    run->reviewer.start();
    EXPECT_THAT(run->status(), HasSubstr("Reviewing the game: 0%"));
    run->settle();
    EXPECT_EQ(run->status(), "White: 1 inaccuracy.    Black: no mistakes.");
    const std::string reviewed = run->line();
    run->reviewer.try_again();
    EXPECT_THAT(run->status(), HasSubstr("Find a better move than 1. Kf1."));
    run->moves("Kf1");
    EXPECT_THAT(run->status(), HasSubstr("the move that was played"));
    run->moves("Kh1");
    run->settle();
    EXPECT_THAT(run->status(), HasSubstr("Kh1 is no better. It misses checkmate"));
    EXPECT_EQ(run->line(), reviewed);
    for (const std::string mate : {"Ra8#", "Rb8#"}) {
        run->reviewer.try_again();
        run->moves(mate);
        run->settle();
        EXPECT_THAT(run->status(), testing::StartsWith("Correct! " + mate));
        EXPECT_TRUE(run->play.game().shows_side_line() && run->play.state() == PlayState::studying);
    }
    run->reviewer.try_again();
    run->reviewer.show_answer();
    EXPECT_THAT(run->status(), HasSubstr("8# was the better move."));
    EXPECT_TRUE(run->play.saved_game().shows_ending());
}

TEST_F(KeptGames, TryAgainGoesRoundThePlayersOwnMistakes) {
    run->open(home.write("a.pgn", "[Black \"Computer (Club)\"] 1. a3? a6? 2. b3?! b6 3. c3! c6?? 1-0"));
    run->show(0);
    for (const int plies : {0, 2, 0}) {
        run->reviewer.try_again();
        EXPECT_EQ(run->play.game().shown(), plies);
    }
    use_engine("echo info score cp 20 pv e2e4; echo bestmove e2e4");
    run->reviewer.show_answer();
    run->settle();
    EXPECT_EQ(run->play.game().last_move_text(), "1. e4");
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
    run->adviser.ask_for_hint();
    run->settle();
    EXPECT_EQ(run->status(), "Hint: Qh4#. Black queen from d8 to h4. It is checkmate.");
    use_engine("echo info score mate 7; echo bestmove a7a6");
    run->adviser.ask_for_hint();
    run->settle();
    EXPECT_EQ(run->status(), "Hint: a6. Black pawn from a7 to a6. It leads to checkmate in 7 moves.");
}

// Each game is named in its Event tag when the player first touches it. A finished game that is changed
// becomes a study, which is another game.
struct ChessCopy {
    ChessCopy(const std::string& folder, std::uint64_t seed) : run(folder, seed), home(folder) {
        run.settings.set(players_setting, static_cast<int>(Players::two));
        play.begin();
        if (play.saved_game().work == Work::none) choose_players(play, Players::two);
    }

    void act(base::Rng& rng) {
        const bool was_kept = play.saved_game().work == Work::unsaved && play.state() != PlayState::finished;
        const std::string word = std::to_string(rng.next());
        if (!was_kept) play.edit([&](Game& game) { game.set_tag("Event", word); });
        const int choice = rng.below(6);
        if (choice == 0)
            return play.edit([&](Game& game) { set_comment(game.edit_remarks(game.shown_node()), word); });
        if (choice == 1) return end_game(play, {Result::draw, Cause::agreement});
        if (choice == 2) step(play, -2);
        const MoveList moves = legal_moves(play.game().position());
        if (play.player_may_move()) play.move(moves[rng.below(moves.size())]);
    }
    void replace(base::Rng& rng) {
        const int choice = rng.below(3);
        if (choice == 0) return play.new_game();
        const PgnFile games =
            choice == 1 ? PgnFile("a.pgn", "1. d4 d5 1-0") : pasted_games("Clipboard", busy_fen);
        files.open(std::make_shared<const PgnFile>(games), 0);
    }
    test::Shown shown() const {
        const bool over = play.state() == PlayState::finished;
        return {play.game().tag("Event"), play.saved_game().work == Work::none ? "" : pgn_text(play.game()),
                over, over};
    }
    int counted() {
        run.settle();
        return read_archive(archive_path(home + "/data")).size();
    }

    test::GameRun run;
    std::string home;
    Play play{run.host()};
    GameFiles files{play};
};

TEST(Play, LosesNoGameAndNoWord) {
    test::check_that_no_game_is_lost<ChessCopy>();
}

}  // namespace
}  // namespace chess
