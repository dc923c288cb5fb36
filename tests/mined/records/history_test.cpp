#include "mined/records/history.h"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/resource.h>

#include <csignal>

#include "base/descriptor.h"
#include "base/files.h"
#include "base/storage.h"
#include "mined/formats/games.h"
#include "mined/records/report.h"
#include "support/errors.h"
#include "support/network_home.h"
#include "support/process.h"

namespace mined {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class HistoryTest : public testing::Test {
protected:
    GameId add(const FinishedGame& game) { return history.add(game, ++last_record); }
    GameId add_win(int time_ms) { return add({short_game(time_ms)}); }
    PreparedGame imported_win(int time_ms, const std::string& player) {
        Replay replay = short_game(time_ms);
        replay.player = player;
        return PreparedGame({.replay = replay, .imported = true});
    }
    void thaw(const std::string& sample) {
        base::make_folders(base::folder_of(path));
        Database(path, 0).execute(test::read(test::source_file("tests/mined/records/" + sample)));
    }
    // So many copies of the one game in 1.1.0's sample.
    void thaw_long_history(int games) {
        thaw("history-1.1.0.sql");
        Database file(path, 0);
        file.change(
            "WITH ids(id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM ids WHERE id < ?) "
            "INSERT INTO replays SELECT ids.id, bytes FROM ids, replays WHERE replays.id = 1",
            games);
        file.execute(
            "INSERT INTO games SELECT id, 1700000000, 'Al', 3, 1, 1, 0, 0, 0, 1, 1250, 2, 2, 0, 2, 0, 0, 0, "
            "0 "
            "FROM replays WHERE id > 1");
    }

    std::vector<base::Milliseconds> best_times(Ranking ranking = Ranking::time) {
        std::vector<base::Milliseconds> times;
        for (const PastGame& score : history.high_scores(table, ranking))
            times.push_back(score.figures.time_ms);
        return times;
    }

    std::optional<int> place_by_time(int time_ms) {
        Places places = history.places_for(table, figures_of(play(short_game(time_ms))));
        return places.contains(Ranking::time) ? std::optional(places[Ranking::time]) : std::nullopt;
    }

    void expect_that_no_write_undoes_another() {
        home.write(name, "This is no database.");
        add_win(300);
        EXPECT_EQ(test::read(path + ".damaged"), "This is no database.");
        Database slower(path, 0);
        slower.begin_writing();
        slower.execute("UPDATE games SET time_ms = 200");
        add_win(100);
        EXPECT_THROW(slower.commit(), base::FileInUse);
        EXPECT_THAT(best_times(), ElementsAre(100, 300));
    }

    test::Finished run_history(const std::string& option) {
        return test::run({"env", "TZ=UTC", test::built_program("mined"), "history", option},
                         test::home_in(home.path()));
    }

    const ScoreTable table{{3, 1, 1}, {}};
    const test::TempFolder home;
    const std::string name = ".local/share/mined-game/mined-history.sqlite";
    const std::string path = home / name;
    std::int64_t last_record = 0;
    std::vector<std::string> told;
    base::Storage storage{[this](const std::string& message) { told.push_back(message); }};
    History history{storage, base::folder_of(path)};
};

TEST_F(HistoryTest, ReadingMakesNoFile) {
    EXPECT_TRUE(history.games().empty());
    EXPECT_EQ(place_by_time(1000), 1);
    EXPECT_EQ(run_history("--json").output, "");
    EXPECT_TRUE(base::list_folder(home.path()).empty());
    EXPECT_TRUE(told.empty());
}

TEST_F(HistoryTest, KeepsAGameWithItsFiguresAndEvents) {
    Replay replay = short_game(1234, Result::lost);
    replay.mode = {FirstSquare::no_guess, true};
    replay.player = "Ünal <&@> '名'";
    const GameId id = add({replay, true, 1'700'000'000});
    const PastGame game = history.games(table.size).at(0);
    EXPECT_EQ(game.figures, figures_of(play(replay)));
    EXPECT_EQ(std::tie(game.id, game.date, game.player, game.mode, game.assisted),
              std::tuple(id, 1'700'000'000, replay.player, replay.mode, true));
    EXPECT_TRUE(history.replay(id) == replay);
    EXPECT_THAT(history.tables_played(), ElementsAre(ScoreTable{table.size, replay.mode}));
    EXPECT_TRUE(history.games(Size{8, 8, 10}).empty());
}

TEST_F(HistoryTest, RanksTheFiveBestUnassistedWinsOfEachMode) {
    Replay other_mode = short_game(5);
    other_mode.mode.first_square = FirstSquare::opens_area;
    for (const FinishedGame& game :
         {FinishedGame{short_game(1), true}, {short_game(2, Result::lost)}, {other_mode}})
        add(game);
    for (const int time : {600, 200, 400, 100, 500, 300, 700}) add_win(time);
    EXPECT_THAT(best_times(), ElementsAre(100, 200, 300, 400, 500));
    EXPECT_EQ(place_by_time(99), 1);
    EXPECT_EQ(place_by_time(200), 3);
    EXPECT_EQ(place_by_time(500), std::nullopt);
    const GameId equal = add_win(200);
    EXPECT_EQ(history.high_scores(table).at(2).id, equal);
    EXPECT_THAT(history.score_tables(), ElementsAre(table, ScoreTable{table.size, other_mode.mode}));

    history.reset_high_scores(table);
    EXPECT_EQ(history.score_tables().size(), 1U);
    add_win(900);
    EXPECT_THAT(best_times(), ElementsAre(900));
    history.reset_high_scores();
    EXPECT_TRUE(history.score_tables().empty());
    EXPECT_EQ(history.games().size(), 12U);
}

TEST_F(HistoryTest, KeepsRecordsForSpeedAndForNoFlagsUntilTheyAreReset) {
    const auto win = [](const char* row, int time_ms, bool flags) {
        Replay replay{board_from(row)};
        if (flags) add_click(replay, {1, 0}, 0, Event::Kind::right_press);
        add_click(replay, {0, 0}, 0);
        for (int x = 5; x > 1; --x) {
            if (!replay.board.is_mine({x, 0})) add_click(replay, {x, 0}, time_ms);
        }
        return replay;
    };
    const ScoreTable row{{6, 1, 2}, {}};
    const auto times = [&](Ranking ranking) {
        std::vector<base::Milliseconds> found;
        for (const PastGame& score : history.high_scores(row, ranking))
            found.push_back(score.figures.time_ms);
        return found;
    };
    // The first board has a 3BV of 2, and the second of 4.
    for (const int time : {100, 110, 120, 130, 140}) add({win(".**...", time, true)});
    add({win(".*..*.", 210, false)});
    add({win(".**...", 900, false)});
    add({win(".*..*.", 150, false), true});
    EXPECT_THAT(times(Ranking::time), ElementsAre(100, 110, 120, 130, 140));
    EXPECT_THAT(times(Ranking::speed), ElementsAre(100, 210, 110, 120, 130));
    EXPECT_THAT(times(Ranking::no_flags), ElementsAre(210, 900));
    EXPECT_EQ(history.places_for(row, figures_of(play(win(".*..*.", 200, false)))),
              (Places{{Ranking::speed, 2}, {Ranking::no_flags, 1}}));

    history.reset_high_scores(row);
    add({win(".**...", 50, true)});
    EXPECT_THAT(times(Ranking::speed), ElementsAre(50));
    EXPECT_THAT(times(Ranking::no_flags), ElementsAre());
}

TEST_F(HistoryTest, TheGamesOf110GetTheirMissingStatsInTheUpgrade) {
    const std::string frozen = test::read(test::source_file("tests/released/1.1.0/home/" + name));
    home.write(name, frozen);
    const std::vector<PastGame> before = history.games();
    ASSERT_EQ(before.size(), 3U);
    EXPECT_EQ(test::read(path), frozen) << "It can be read where it cannot be written.";

    history.upgrade();
    const std::vector<PastGame> after = history.games();
    for (std::size_t index = 0; index < before.size(); ++index) {
        EXPECT_EQ(after.at(index).figures, figures_of(play(history.replay(before[index].id))));
        EXPECT_EQ(std::tie(after[index].date, after[index].player),
                  std::tie(before[index].date, before[index].player));
    }
    EXPECT_EQ(history.import({PreparedGame({history.replay(1)})}), 0);
    EXPECT_TRUE(told.empty());
}

TEST_F(HistoryTest, TheUpgradeKeepsEveryGameAndHighScoreOf120) {
    thaw("history-1.2.0.sql");
    for (const int version : {1, 2}) {
        EXPECT_EQ(Database(path, 0).number("PRAGMA user_version"), version);
        EXPECT_THAT(best_times(), ElementsAre(2000, 2100, 2200, 2300, 2400));
        EXPECT_THAT(best_times(Ranking::speed), ElementsAre(2000, 2100, 2200, 2300, 2400));
        EXPECT_EQ(history.high_scores({table.size, {FirstSquare::no_guess, false, Grade::hard}}).size(), 1U);
        EXPECT_EQ(run_history("--csv").output,
                  test::read(test::source_file("tests/mined/records/history-1.2.0.csv")));
    }
    EXPECT_EQ(add_win(5000), 16) << "The id of a deleted game is not used again.";
    history.remove({5});
    EXPECT_THAT(best_times(), ElementsAre(2100, 2200, 2300, 2400, 5000));
    EXPECT_THAT(best_times(Ranking::speed), ElementsAre(2100, 2200, 2300, 2400, 2500));
    EXPECT_TRUE(told.empty());
}

TEST_F(HistoryTest, EverySampleEndsWithTheTablesOfANewHistory) {
    const auto tables = [&] {
        Database file(path, 0);
        Statement rows = file.prepare(
            "SELECT group_concat(line) FROM (SELECT part.name || ' ' || ifnull(field.name, '') AS line "
            "FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field ORDER BY 1)");
        rows.next();
        return rows.bytes(0);
    };
    add_win(100);
    const std::string wanted = tables();
    for (const char* sample : {"history-1.1.0.sql", "history-1.2.0.sql", "history-2.sql"}) {
        SCOPED_TRACE(sample);
        home.write(name, "");
        thaw(sample);
        const std::size_t games = history.games().size();
        add_win(100);
        EXPECT_EQ(tables(), wanted);
        EXPECT_EQ(history.games().size(), games + 1);
        for (const PastGame& game : history.games())
            EXPECT_EQ(game.figures, figures_of(play(history.replay(game.id))));
    }
    EXPECT_TRUE(told.empty());
}

TEST_F(HistoryTest, Version2StaysReadable) {
    thaw("history-2.sql");
    EXPECT_THAT(best_times(), ElementsAre(500, 1250));
    EXPECT_EQ(history.games().at(2).figures.result, Result::unfinished);
    EXPECT_THAT(history.uncounted({77, 78, 79}), ElementsAre(79));
}

TEST_F(HistoryTest, ALongUpgradeHoldsUpNoWriteAndAStopUndoesIt) {
    thaw_long_history(300);
    Database(path, 0).execute("UPDATE replays SET bytes = 'x' WHERE id = 1");
    const std::string before = test::read(path);
    EXPECT_THROW(add_win(100), base::FileInUse);
    std::stop_source stop;
    stop.request_stop();
    history.upgrade(stop.get_token());
    EXPECT_EQ(test::read(path), before);

    history.upgrade();
    EXPECT_EQ(add_win(100), 301);
    EXPECT_THAT(best_times(), ElementsAre(100, 1250));
    EXPECT_EQ(history.games().at(0).figures.zini, std::nullopt) << "Its events are damaged.";
    EXPECT_EQ(history.games().at(299).figures.zini, 2);
}

TEST_F(HistoryTest, ARecordIsStoredOnceAndTakesALaterName) {
    Replay win = short_game(100);
    const GameId id = history.add({win}, -5);
    win.player = "Ann";
    EXPECT_EQ(history.add({win}, -5), id);
    ASSERT_EQ(history.games().size(), 1U);
    EXPECT_EQ(history.games()[0].player, "Ann");
    EXPECT_EQ(history.places_for(table, figures_of(play(win)), -5).at(Ranking::time), 1);
    EXPECT_EQ(history.places_for(table, figures_of(play(win)), 6).at(Ranking::time), 2);
}

TEST_F(HistoryTest, AnUnfinishedGameStandsAtItsDateUntilItsEndArrives) {
    Replay begun = short_game(100);
    begun.events.resize(2);
    history.add({short_game(200), false, 2000}, 1);
    history.add({begun, false, 1000}, 2);
    EXPECT_EQ(history.games().at(0).figures.result, Result::unfinished);
    EXPECT_THAT(best_times(), ElementsAre(200));
    EXPECT_THAT(run_history("--json").output, testing::Not(HasSubstr("unfinished")));
    EXPECT_THAT(run_history("--all").output, HasSubstr("result=unfinished"));

    history.add({short_game(100), false, 3000}, 2);
    history.add({begun, false, 1000}, 2);
    EXPECT_EQ(history.games().size(), 2U);
    EXPECT_THAT(best_times(), ElementsAre(100, 200));
}

TEST_F(HistoryTest, ImportsRankOnlyUnderThePlayersOwnNamesAndByChoice) {
    add_win(300);
    history.import({imported_win(100, "Stranger"), imported_win(200, "Ann")});
    history.set_own_names({{"Ann"}});
    std::vector<bool> own;
    for (const PastGame& game : history.games()) own.push_back(game.is_own);
    EXPECT_THAT(own, ElementsAre(true, false, true));
    EXPECT_THAT(best_times(), ElementsAre(300));
    history.set_own_names({.names = {"Ann"}, .enter_high_scores = true});
    for (const Ranking ranking : {Ranking::time, Ranking::speed, Ranking::no_flags})
        EXPECT_THAT(best_times(ranking), ElementsAre(200, 300));
    history.reset_high_scores();
    EXPECT_TRUE(history.score_tables().empty());
}

TEST_F(HistoryTest, ImportingAgainCorrectsWhat120Missed) {
    thaw("history-1.2.0.sql");
    history.set_own_names({.names = {"Bo"}, .enter_high_scores = true});
    std::vector again{imported_win(500, "Бо"), imported_win(600, ""), imported_win(2000, "Eve")};
    again[0].past.assisted = again[2].past.assisted = true;
    again[1].past.mode.first_square = FirstSquare::no_guess;
    EXPECT_EQ(history.import(again), 0);
    EXPECT_TRUE(history.games().at(0).assisted);
    EXPECT_EQ(history.replay(13).mode.first_square, FirstSquare::no_guess);
    EXPECT_EQ(best_times().at(0), 2000) << "A game that was played here stays as it is.";
    EXPECT_EQ(history.replay(12).player, "Bo");
    history.import(again, History::KnownGames::take_new_names);
    EXPECT_EQ(history.replay(12).player, "Бо");
    EXPECT_EQ(history.replay(13).player, "Bo");
    EXPECT_EQ(history.replay(5).player, "Al");
}

TEST_F(HistoryTest, ALockedFolderDoesNotMatterAndALockedFileIsRefused) {
    add_win(100);
    const base::Descriptor folder(::open(base::folder_of(path).c_str(), O_RDONLY | O_CLOEXEC));
    ASSERT_EQ(::flock(folder, LOCK_EX), 0);
    home.write(name, "This is no database, and mending it needs no lock on the folder either.");
    add_win(200);
    EXPECT_THAT(best_times(), ElementsAre(200));

    Database other(path, 0);
    other.lock();
    EXPECT_THROW(history.with_patience(1).add({short_game(50)}, 9), base::FileInUse);
    EXPECT_THROW(Database(path, 1).lock(), base::FileInUse);
}

// While it lives, SQLite is told that the file system has no locks.
class RefusedLocks {
public:
    RefusedLocks() { vfs_->xSetSystemCall(vfs_, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(&refuse)); }
    RefusedLocks(const RefusedLocks&) = delete;
    RefusedLocks& operator=(const RefusedLocks&) = delete;
    ~RefusedLocks() { vfs_->xSetSystemCall(vfs_, "fcntl", nullptr); }

private:
    static int refuse(int /*descriptor*/, int /*command*/, ...) {
        errno = ENOLCK;
        return -1;
    }

    sqlite3_vfs* vfs_ = sqlite3_vfs_find(nullptr);
};

TEST_F(HistoryTest, WithoutLocksItIsWrittenAndNoWriteUndoesAnother) {
    const RefusedLocks refused;
    expect_that_no_write_undoes_another();
}

TEST_F(HistoryTest, OnANetworkNoWriteUndoesAnother) {
    const test::NetworkHome network;
    expect_that_no_write_undoes_another();
}

TEST_F(HistoryTest, OnANetworkAWriteThatACrashCutShortIsUndoneFirst) {
    add_win(300);
    std::string half_written;
    std::string journal;
    {
        Database crashing(path, 0);
        crashing.begin_writing();
        // This is too much for the cache, so SQLite writes to the file before the commit.
        crashing.execute(
            "UPDATE games SET time_ms = 200; PRAGMA cache_size = 1; "
            "INSERT INTO replays VALUES (9, zeroblob(1000000))");
        half_written = test::read(path);
        journal = test::read(path + "-journal");
    }
    home.write(name, half_written);
    home.write(name + "-journal", journal);
    const test::NetworkHome network;
    add_win(100);
    EXPECT_THAT(best_times(), ElementsAre(100, 300));
    EXPECT_TRUE(told.empty());
}

TEST_F(HistoryTest, EachEndingOfAGameThatForkedIsKeptOnce) {
    for (const int time : {200, 100, 200}) history.add({short_game(time)}, 7);
    EXPECT_THAT(best_times(), ElementsAre(100, 200));
    EXPECT_THAT(history.uncounted({7, 8}), ElementsAre(8));
}

TEST_F(HistoryTest, ADeletedGameTakesItsScoreAndItsId) {
    add_win(200);
    const GameId id = add_win(100);
    history.remove({id});
    EXPECT_THAT(best_times(), ElementsAre(200));
    EXPECT_NE(add_win(300), id);
    EXPECT_THROW(history.replay(id), base::Error);
}

TEST_F(HistoryTest, TwoCopiesLoseNothingEvenWhenBothFindDamage) {
    home.write(name, "This is not a database, but someone may want it back.");
    std::atomic<int> messages = 0;
    {
        base::Storage first([&](const std::string&) { ++messages; });
        base::Storage second([&](const std::string&) { ++messages; });
        for (int game = 0; game < 15; ++game) {
            first.later("", [&, game] {
                History(first, base::folder_of(path)).add({short_game(100 - 2 * game)}, 2 * game);
            });
            second.later("", [&, game] {
                History(second, base::folder_of(path)).add({short_game(101 - 2 * game)}, 2 * game + 1);
            });
        }
    }
    EXPECT_EQ(messages, 1);
    EXPECT_EQ(history.games().size(), 30U);
    EXPECT_THAT(best_times(), ElementsAre(72, 73, 74, 75, 76));
    EXPECT_EQ(test::read(path + ".damaged"), "This is not a database, but someone may want it back.");
}

TEST_F(HistoryTest, ACutOffFileIsSetAsideWithOneMessage) {
    add_win(100);
    const std::string cut = test::read(path).substr(0, 6000);
    home.write(name, cut);
    EXPECT_TRUE(history.games().empty());
    add_win(200);
    EXPECT_THAT(best_times(), ElementsAre(200));
    EXPECT_THAT(told, ElementsAre(HasSubstr("kept as mined-history.sqlite.damaged")));
    EXPECT_EQ(test::read(path + ".damaged"), cut);
}

TEST_F(HistoryTest, ANewerFileIsLeftAlone) {
    add_win(100);
    Database(path, 0).execute("PRAGMA user_version = 3");
    const std::string newer = test::read(path);
    EXPECT_THAT(test::error_of([&] { add_win(50); }), HasSubstr("newer version"));
    history.upgrade();
    EXPECT_TRUE(history.games().empty());
    EXPECT_THAT(told, ElementsAre(HasSubstr("newer version")));
    EXPECT_EQ(run_history("--csv").status, 1);
    EXPECT_EQ(test::read(path), newer);
}

TEST_F(HistoryTest, AFullDiskLosesOnlyTheNewGame) {
    add_win(100);
    Replay long_win = short_game(50);
    long_win.events.resize(20'000, {Event::Kind::move, 550, 8, 8});
    rlimit before{};
    ::getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{test::read(path).size(), before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &full);
    const std::string error = test::error_of([&] { add({long_win}); });
    ::setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(error, testing::StartsWith(path));
    EXPECT_THAT(best_times(), ElementsAre(100));
}

TEST_F(HistoryTest, AHistoryRestoredFromADumpOpensButAnotherDatabaseIsSetAside) {
    add_win(200);
    Database(path, 0).execute("PRAGMA user_version = 0");
    EXPECT_THAT(best_times(), ElementsAre(200));
    EXPECT_EQ(add_win(100), 2);
    EXPECT_EQ(Database(path, 0).number("PRAGMA user_version"), 2);
    EXPECT_TRUE(told.empty());

    Database(path, 0).execute("PRAGMA user_version = 0; DROP TABLE games; CREATE TABLE games (name)");
    EXPECT_EQ(add_win(100), 1);
    EXPECT_THAT(told, ElementsAre(HasSubstr("kept as mined-history.sqlite.damaged")));
}

TEST_F(HistoryTest, TheCommandPrintsJsonAndCsvInWhichANameStaysText) {
    Replay win = short_game(1250);
    win.player = "=SUM(A1,\"x\")";
    add({win});
    EXPECT_THAT(run_history("--json").output, HasSubstr(R"("result":"won","bbbv":2,"time_ms":1250,)"));
    EXPECT_THAT(run_history("--json").output, HasSubstr(R"j("player":"=SUM(A1,\"x\")","assisted":false)j"));
    const std::string csv = run_history("--csv").output;
    EXPECT_THAT(csv, testing::StartsWith("id,date,width,height,mines,result,bbbv,time_ms,"));
    EXPECT_THAT(csv,
                testing::EndsWith(
                    ",3,1,1,won,2,1250,2,1.600,1250,2,2,0,0,1.000,0,no,\"'=SUM(A1,\"\"x\"\")\",no,safe,no,"
                    "2,1.000,1.000,1.000,1.406,3.106,,no,\n"));
    EXPECT_THAT(csv,
                HasSubstr(",win_needs_marks,zini,ioe,correctness,throughput,rqp,ios,stnb,imported,grade\n"));
    for (const char* player : {"+1", "-1", "@a", "\t=1"}) {
        PastGame game;
        game.player = player;
        EXPECT_THAT(history_csv({game}), HasSubstr(",no,'")) << player;
    }
}

}  // namespace
}  // namespace mined
