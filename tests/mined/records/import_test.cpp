#include "mined/records/import.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>
#include <filesystem>

#include "base/storage.h"
#include "mined/formats/games.h"
#include "mined/formats/rawvf.h"
#include "support/process.h"

namespace mined {
namespace {

using testing::HasSubstr;

class ImportTest : public testing::Test {
protected:
    test::Finished import(const std::string& path) {
        return test::run({test::built_program("mined"), "import", path}, test::home_in(home.path()));
    }
    void write_wins(int count) {
        for (int game = 1; game <= count; ++game)
            files.write(std::to_string(game), rawvf_text(short_game(game)));
    }

    const test::TempFolder home;
    const test::TempFolder files;
    const std::string folder = home / ".local/share/mined-game";
    base::Storage storage{[](const std::string& trouble) { ADD_FAILURE() << trouble; }};
    const History history{storage, folder};
};

TEST_F(ImportTest, TakesAFolderWithItsDatesAndNamesAndListsWhatItCannotRead) {
    history.add({short_game(900), false, 1'600'000'000}, 1);
    Replay named = short_game(100);
    named.player = "Ann";
    files.write("a/b/new.rawvf", rawvf_text(named, false, 1'700'000'000));
    files.write("a/old.txt", rawvf_text(short_game(200, Result::lost), true, 1'500'000'000));
    const std::string undated = files.write("undated.rawvf", rawvf_text(short_game(300)));
    const timespec changed[2]{{1'650'000'000, 0}, {1'650'000'000, 0}};
    ::utimensat(0, undated.c_str(), changed, 0);
    files.write("own.rawvf", rawvf_text(short_game(900)));
    files.write("cut.AVF", avf_file(3, "").substr(0, 30));
    files.write("half.txt", "Board:\n0*0\nEvents:\n0.0 lc (8 8)\n0.0 lr (8 8)\n");
    for (const char* other : {"notes.txt", "board.txt", ".hidden.avf"}) files.write(other, ".*.\n");
    std::filesystem::create_directory_symlink(files.path(), files / "a/loop");
    ::mkfifo((files / "pipe.avf").c_str(), 0600);

    const auto [status, output, errors] = import(files.path());
    EXPECT_EQ(status, 1);
    EXPECT_EQ(output, "imported=3 skipped=1 failed=2 other_files=2\n");
    EXPECT_THAT(errors, HasSubstr("cut.AVF: the file is cut off"));
    EXPECT_THAT(errors, HasSubstr("half.txt: the game is not finished"));
    using testing::FieldsAre;
    std::vector<std::tuple<std::int64_t, std::string, bool, bool>> games;
    for (const PastGame& game : history.games())
        games.emplace_back(game.date, game.player, game.imported, game.assisted);
    EXPECT_THAT(games, testing::ElementsAre(FieldsAre(1'500'000'000, "", true, true),
                                            FieldsAre(1'600'000'000, "", false, false),
                                            FieldsAre(1'650'000'000, "", true, false),
                                            FieldsAre(1'700'000'000, "Ann", true, false)));
    EXPECT_THAT(import(files.path()).output, HasSubstr("imported=0 skipped=4 "));
    EXPECT_THAT(import(files / "board.txt").errors, HasSubstr("board.txt: it is a board"));
    EXPECT_THAT(import(files / "absent").errors, HasSubstr("absent: No such file"));
}

TEST_F(ImportTest, AnImportedGameNeverRanksAndCanComeBackAfterDeletion) {
    history.add({short_game(1)}, 1);
    write_wins(3);
    EXPECT_EQ(import(files.path()).status, 0);
    for (const Ranking ranking : {Ranking::time, Ranking::speed, Ranking::no_flags})
        EXPECT_EQ(history.high_scores({{3, 1, 1}, {}}, ranking).size(), 1U);
    history.remove({2});
    EXPECT_EQ(Import{{files.path()}}.run(history).imported, 1);
}

TEST_F(ImportTest, AidsAndNoGuessBoardsAreRecognised) {
    const auto read = [](const std::string& mode) {
        const GameFile file = read_rawvf("Mode: " + mode + "\nBoard:\n0*\n");
        return std::pair(file.assisted, file.replay.mode.first_square == FirstSquare::no_guess);
    };
    for (const char* mode : {"Cheat", "Cheat (hinted)", "classic/UPK"})
        EXPECT_EQ(read(mode), std::pair(true, false)) << mode;
    for (const char* mode : {"Classic", "Ranking", "Anticheat"})
        EXPECT_EQ(read(mode), std::pair(false, false)) << mode;
    EXPECT_EQ(read("Classic NG"), std::pair(false, true));
    EXPECT_EQ(read("Cheat NG (hinted)"), std::pair(true, true));
    Replay no_guess = short_game(5);
    no_guess.mode.first_square = FirstSquare::no_guess;
    EXPECT_EQ(read_rawvf(rawvf_text(no_guess)).replay.mode, no_guess.mode);

    std::string evf = evf_3_file(0, "");
    for (const auto& [summary, assisted] : {std::pair{0x80, true}, {0xC0, true}, {0xA0, false}, {0, false}}) {
        evf[1] = static_cast<char>(summary);
        EXPECT_EQ(parse_game_file(evf).assisted, assisted) << summary;
    }
}

TEST_F(ImportTest, AConvertedReplayIsTheSameGame) {
    const std::string evf =
        files.write("a.evf", evf_3_file(0, bytes_of({2, 0, 0, 1, 0, 30, 0, 5, 3, 0, 0, 9, 0, 39, 0, 5})));
    ASSERT_EQ(test::run_program("mined", {"convert", evf, files / "a.rawvf"}).status, 0);
    EXPECT_THAT(import(files.path()).output, HasSubstr("imported=1 skipped=1 failed=0"));
}

TEST_F(ImportTest, AStopKeepsWhatWasRead) {
    write_wins(2);
    std::stop_source stop;
    Import job{{files / "1", files / "absent", files / "2"}};
    job.on_trouble = [&](const std::string&) { stop.request_stop(); };
    const ImportCounts counts = job.run(history, stop.get_token());
    EXPECT_EQ(std::tuple(counts.files, counts.files_read, counts.imported), std::tuple(3, 2, 1));
    EXPECT_EQ(history.games().size(), 1U);
}

TEST_F(ImportTest, AKillLeavesWholeGames) {
    write_wins(1600);
    test::Process process({test::built_program("mined"), "import", files.path()}, test::home_in(home.path()));
    ASSERT_TRUE(test::eventually([&] { return !history.tables_played().empty(); }));
    process.signal(SIGKILL);
    process.wait();
    Database file(folder + "/mined-history.sqlite", 0);
    const std::int64_t kept = file.number("SELECT count(*) FROM games");
    EXPECT_EQ(file.number("SELECT count(*) FROM games JOIN replays USING (id)"), kept);
    EXPECT_EQ(Import{{files.path()}}.run(history).imported, 1600 - kept);
}

TEST_F(ImportTest, ANewerHistoryIsLeftAlone) {
    history.add({short_game(9)}, 1);
    Database(folder + "/mined-history.sqlite", 0).execute("PRAGMA user_version = 3");
    write_wins(1);
    const test::Finished refused = import(files.path());
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, HasSubstr("newer version"));
}

}  // namespace
}  // namespace mined
