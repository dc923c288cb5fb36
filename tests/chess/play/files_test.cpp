#include <sys/stat.h>

#include <filesystem>

#include "base/file_lock.h"
#include "chess/play/chess_run.h"

namespace chess {
namespace {

class SavingGames : public testing::Test {
protected:
    SavingGames() {
        choose_players(run->play, Players::two);
        run->moves("e4 e5");
    }

    void lock_folder() { lock.emplace(home / ""); }
    std::string moves_in_file(int index = 0) const { return PgnFile::read(path).game(index).movetext(); }

    test::TempFolder home;
    std::string path = home / "a.pgn";
    std::optional<base::FileLock> lock;
    std::optional<ChessRun> run{home};
};

TEST_F(SavingGames, WaitsForALockWhileTheGameGoesOn) {
    lock_folder();
    run->files.save(path);
    run->settle();
    run->moves("Nf3");
    EXPECT_THAT(run->status(), HasSubstr("Waiting to save a.pgn"));
    EXPECT_FALSE(base::exists(path));
    lock.reset();
    run->loop.pass(200);
    run->settle();
    EXPECT_EQ(moves_in_file(), "1. e4 e5");
    EXPECT_EQ(run->status(), "Saved as game 1 in a.pgn.");
    EXPECT_EQ(title_of(run->play.saved_game()), "Chess: a.pgn (changed)");
}

TEST_F(SavingGames, WritesNothingOnceCancelled) {
    lock_folder();
    run->files.save(path);
    run->settle();
    run->files.cancel();
    lock.reset();
    run->loop.pass(1000);
    run->settle();
    run->files.finish_at_exit();
    run.reset();
    EXPECT_FALSE(base::exists(path));
}

TEST_F(SavingGames, FinishesAtTheExitAndOnlyOnce) {
    for (const bool written_already : {false, true}) {
        home.write("a.pgn", "1. a3 *\n");
        run->files.save(path, GameFiles::Placing::add);
        if (written_already) run->loop.do_work();
        run->files.finish_at_exit();
        run.emplace(home);
        EXPECT_EQ(PgnFile::read(path).size(), 2);
        EXPECT_EQ(moves_in_file(1), "1. e4 e5");
    }
}

TEST_F(SavingGames, ASecondSaveFollowsTheFirstIntoTheSamePlace) {
    run->files.save(path);
    run->moves("Nf3");
    run->files.save(path);
    run->settle();
    EXPECT_EQ(PgnFile::read(path).size(), 1);
    EXPECT_EQ(moves_in_file(), "1. e4 e5 2. Nf3");
    EXPECT_EQ(title_of(run->play.saved_game()), "Chess: a.pgn");
}

TEST_F(SavingGames, TheNextGameDoesNotInheritTheFile) {
    run->files.save(path);
    run->play.new_game();
    run->settle();
    EXPECT_EQ(moves_in_file(), "1. e4 e5");
    EXPECT_EQ(run->play.saved_game().source, std::nullopt);
}

TEST_F(SavingGames, AsksBeforeTouchingOtherGames) {
    run->open(home.write("a.pgn", "1. a3 *\n"));
    home.write("a.pgn", "1. b3 * 1. c3 *");
    run->files.save(path);
    run->settle();
    ASSERT_EQ(run->others.size(), 1U);
    EXPECT_TRUE(run->others[0].was_ours && run->others[0].count == 2);
    EXPECT_EQ(test::read(path), "1. b3 * 1. c3 *");
}

TEST_F(SavingGames, AFailedSaveIsToldAndDoesNotSpoilTheNext) {
    run->files.save(home / "no/such.pgn");
    run->settle();
    EXPECT_THAT(std::exchange(run->loop.errors, {}), testing::ElementsAre(HasSubstr("No such file")));
    run->files.save(path);
    run->settle();
    EXPECT_EQ(moves_in_file(), "1. e4 e5");
}

TEST_F(SavingGames, RunningOutOfMemoryKeepsTheGame) {
    run->files.read(
        "big.pgn", []() -> PgnFile { throw std::bad_alloc(); }, [](const auto&) { FAIL(); });
    EXPECT_THAT(run->status(), HasSubstr("Reading big.pgn"));
    run->settle();
    EXPECT_THAT(std::exchange(run->loop.errors, {}),
                testing::ElementsAre(HasSubstr("big.pgn: there is not enough memory")));
    EXPECT_EQ(run->status(), "1... e5    White to move.");
}

TEST_F(SavingGames, ReplacingKeepsEveryOldFile) {
    for (const auto& [old, copy] :
         {std::pair{"1. a3 * 1. b3 *", "a (old).pgn"}, {"1. c3 *", "a (old 2).pgn"}}) {
        home.write("a.pgn", old);
        run->files.save(path, GameFiles::Placing::replace_all);
        run->settle();
        EXPECT_EQ(test::read(home / copy), old);
        EXPECT_EQ(moves_in_file(), "1. e4 e5");
        EXPECT_THAT(run->status(), HasSubstr(copy));
    }
}

TEST_F(SavingGames, AsksBeforeWritingIntoOtherText) {
    run->files.save(home.write("a.pgn", "Buy milk\n"));
    run->settle();
    EXPECT_EQ(run->others.size(), 1U);
    EXPECT_EQ(test::read(path), "Buy milk\n");
}

TEST_F(SavingGames, APipeIsNoPlaceToSave) {
    ASSERT_EQ(::mkfifo(path.c_str(), 0600), 0);
    const std::jthread writer([this] { base::write_atomically(path, "1. d4 *"); });
    run->open(path);
    EXPECT_EQ(run->line(), "1. d4");
    EXPECT_EQ(run->play.saved_game().source, std::nullopt);
    run->files.save(path);
    run->settle();
    EXPECT_THAT(std::exchange(run->loop.errors, {}), testing::ElementsAre(HasSubstr("not an ordinary file")));
}

TEST_F(SavingGames, DoesNotMakeARenamedFileAgain) {
    run->open(home.write("a.pgn", "1. a3 * 1. b3 *"));
    std::filesystem::rename(path, home / "b.pgn");
    run->files.save(path, GameFiles::Placing::back);
    run->settle();
    EXPECT_THAT(std::exchange(run->loop.errors, {}), testing::ElementsAre(HasSubstr("no longer exists")));
    EXPECT_FALSE(base::exists(path));
}

TEST_F(SavingGames, FindsAFileOfAnyNameAndCodePageAfterARestart) {
    for (const char* name : {"M\xFCller.pgn", "two\nlines\t.pgn ", "a &amp; <b>.pgn", "Петров.pgn"}) {
        path = home.write(name, "[White \"\xCF\xE5\xF2\xF0\"] 1. d4 *");
        run->settings.set(encoding_setting, "Windows-1251");
        run->open(path);
        run->moves("d5");
        run->settings.set(encoding_setting, "");
        run.emplace(home);
        run->files.save(run->play.saved_game().source.value_or(GameSource()).path, GameFiles::Placing::back);
        run->settle();
        EXPECT_EQ(moves_in_file(), "1. d4 d5");
        EXPECT_EQ(PgnFile::read(path, "cp1251").game(0).tag("White"), "Петр");
    }
}

TEST_F(SavingGames, OpeningSaysWhatWasDropped) {
    run->open(home.write("a.pgn", "[FEN \"6k1/8/8/8/8/8/8/R5K1 w KQkq\"] *"));
    EXPECT_THAT(run->status(), HasSubstr("castling rights were dropped"));
}

}  // namespace
}  // namespace chess
