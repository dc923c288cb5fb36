#include "mined/records/history.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "base/files.h"
#include "base/storage.h"
#include "mined/formats/games.h"
#include "mined/records/report.h"
#include "support/errors.h"
#include "support/process.h"

namespace mined {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class HistoryTest : public testing::Test {
protected:
    GameId add_win(int time_ms) { return history.add({{short_game(time_ms)}}); }

    std::vector<base::Milliseconds> best_times() {
        std::vector<base::Milliseconds> times;
        for (const PastGame& score : history.high_scores(table)) times.push_back(score.figures.time_ms);
        return times;
    }

    std::optional<int> place_by_time(int time_ms) {
        Places places = history.places_for(table, figures_of(play(short_game(time_ms))));
        return places.contains(Ranking::time) ? std::optional(places[Ranking::time]) : std::nullopt;
    }

    test::Finished run_history(const std::string& option) {
        return test::run({test::built_program("mined"), "history", option}, test::home_in(home.path()));
    }

    const ScoreTable table{{3, 1, 1}, {}};
    const test::TempFolder home;
    const std::string name = ".local/share/mined-game/mined-history.sqlite";
    const std::string path = home / name;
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
    const GameId id = history.add({{replay, true, 1'700'000'000}});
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
    history.add({{short_game(1), true}, {short_game(2, Result::lost)}, {other_mode}});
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
    for (const int time : {100, 110, 120, 130, 140}) history.add({{win(".**...", time, true)}});
    history.add(
        {{win(".*..*.", 210, false)}, {win(".**...", 900, false)}, {win(".*..*.", 150, false), true}});
    EXPECT_THAT(times(Ranking::time), ElementsAre(100, 110, 120, 130, 140));
    EXPECT_THAT(times(Ranking::speed), ElementsAre(100, 210, 110, 120, 130));
    EXPECT_THAT(times(Ranking::no_flags), ElementsAre(210, 900));
    EXPECT_EQ(history.places_for(row, figures_of(play(win(".*..*.", 200, false)))),
              (Places{{Ranking::speed, 2}, {Ranking::no_flags, 1}}));

    history.reset_high_scores(row);
    history.add({{win(".**...", 50, true)}});
    EXPECT_THAT(times(Ranking::speed), ElementsAre(50));
    EXPECT_THAT(times(Ranking::no_flags), ElementsAre());
}

TEST_F(HistoryTest, TheFileOfTheReleaseGetsTheNewFiguresAndStaysOneThatItCanUse) {
    const std::string frozen = test::read(test::source_file("tests/released/1.1.0/home/" + name));
    home.write(name, frozen);
    const std::vector<PastGame> before = history.games();
    ASSERT_EQ(before.size(), 3U);
    EXPECT_FALSE(before[0].figures.zini);
    EXPECT_FALSE(history.has({"a", "1"}));
    EXPECT_EQ(test::read(path), frozen) << "A start only reads.";

    history.complete_all({});
    const std::vector<PastGame> after = history.games();
    for (std::size_t index = 0; index < before.size(); ++index) {
        EXPECT_EQ(after.at(index).figures, figures_of(play(history.replay(before[index].id))));
        EXPECT_EQ(std::tie(after[index].date, after[index].player),
                  std::tie(before[index].date, before[index].player));
    }
    EXPECT_EQ(history.import({PreparedGame({history.replay(1)})}), 0);

    // As 1.1.0 would: it stores a game, deletes one, and resets its high scores.
    Database old(path, 0);
    EXPECT_EQ(old.number("PRAGMA user_version"), 1);
    old.execute(
        "INSERT INTO games VALUES (9, 1700000000, 'Al', 3, 1, 1, 0, 0, 0, 1, 1250, 2, 2, 0, 2, 0, 0, 0, 1);"
        "INSERT INTO replays VALUES (9, x'010301000020004008010010100200000001C413400002000000');"
        "DELETE FROM games WHERE id = 1; DELETE FROM replays WHERE id = 1");
    EXPECT_EQ(history.high_scores(table, Ranking::no_flags).size(), 1U);
    old.execute("UPDATE games SET high_score = 0");
    EXPECT_TRUE(history.high_scores(table, Ranking::no_flags).empty());
    EXPECT_EQ(old.number("SELECT count(*) FROM details"), 2);
    EXPECT_THAT(run_history("--json").output, HasSubstr(R"("zini":2,"ioe":1.0,"correctness":1.0,)"));
    EXPECT_TRUE(told.empty());
}

TEST_F(HistoryTest, OldGamesGetTheirFiguresThoughTheFileIsLockedOrOneIsDamaged) {
    add_win(100);
    add_win(200);
    Database other(path, 0);
    other.execute(
        "DROP TRIGGER details_go_too; DROP TABLE details; UPDATE replays SET bytes = 'x' WHERE id = 1");
    other.execute("BEGIN IMMEDIATE");
    std::vector<PastGame> games = history.games();
    history.complete(games);
    EXPECT_EQ(games.at(0).figures.zini, std::nullopt);
    EXPECT_EQ(games.at(1).figures.zini, 2);
}

TEST_F(HistoryTest, KeepsTheLatestReceiptOfEachSlot) {
    add_win(100);
    EXPECT_FALSE(history.has({"a", "1"}));
    for (const auto& receipt : {base::Receipt{"a", "1"}, {"b", "2"}, {"a", "3"}})
        history.add({{short_game(100)}}, receipt);
    EXPECT_TRUE(history.has({"b", "2"}) && history.has({"a", "3"}));
    EXPECT_FALSE(history.has({"a", "1"}));
    EXPECT_EQ(history.add({{short_game(100)}}, {"b", "2"}), 0);
    EXPECT_EQ(history.games().size(), 4U);
    EXPECT_TRUE(told.empty());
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
            first.later(
                "", [&, game] { History(first, base::folder_of(path)).add({{short_game(100 - 2 * game)}}); });
            second.later("", [&, game] {
                History(second, base::folder_of(path)).add({{short_game(101 - 2 * game)}});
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
    Database(path, 0).execute("PRAGMA user_version = 2");
    const std::string newer = test::read(path);
    EXPECT_EQ(add_win(50), 0);
    history.reset_high_scores();
    EXPECT_TRUE(history.games().empty());
    EXPECT_THAT(told, ElementsAre(HasSubstr("newer version")));
    EXPECT_EQ(run_history("--csv").status, 1);
    EXPECT_EQ(test::read(path), newer);
}

TEST_F(HistoryTest, AFullDiskLosesOnlyTheNewGame) {
    add_win(100);
    rlimit before{};
    ::getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{test::read(path).size(), before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &full);
    const std::string error =
        test::error_of([&] { history.add(std::vector<FinishedGame>(500, {short_game(50)})); });
    ::setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(error, testing::StartsWith(path));
    EXPECT_THAT(best_times(), ElementsAre(100));
}

TEST_F(HistoryTest, Version1StaysReadable) {
    base::make_folders(base::folder_of(path));
    Database(path, 0).execute(test::read(test::source_file("tests/mined/records/history-1.sql")));
    EXPECT_THAT(best_times(), ElementsAre(1250));
    std::vector<PastGame> games = history.games();
    history.complete(games);
    EXPECT_EQ(games.at(0).figures, figures_of(play(history.replay(1))));
    EXPECT_EQ(add_win(100), 2);
}

TEST_F(HistoryTest, AHistoryRestoredFromADumpOpensButAnotherDatabaseIsSetAside) {
    add_win(200);
    Database(path, 0).execute("PRAGMA user_version = 0");
    EXPECT_THAT(best_times(), ElementsAre(200));
    EXPECT_EQ(add_win(100), 2);
    EXPECT_EQ(Database(path, 0).number("PRAGMA user_version"), 1);
    EXPECT_TRUE(told.empty());

    Database(path, 0).execute("PRAGMA user_version = 0; DROP TABLE games; CREATE TABLE games (name)");
    EXPECT_EQ(add_win(100), 1);
    EXPECT_THAT(told, ElementsAre(HasSubstr("kept as mined-history.sqlite.damaged")));
}

TEST_F(HistoryTest, TheCommandPrintsJsonAndCsvInWhichANameStaysText) {
    history.name(add_win(1250), "=SUM(A1,\"x\")");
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
