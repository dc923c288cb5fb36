// The history while another program holds a real lock on it.
#include "mined/play/table.h"
#include "mined/records/statistics.h"
#include "support/saved_games.h"

namespace mined {
namespace {

class LockedHistory : public testing::TestWithParam<const char*>, public Table {};

TEST_P(LockedHistory, AWinIsRecordedWholeAndOnceByTheNextStart) {
    win_in(900);
    Figures figures;
    {
        const Database lock = lock_history(GetParam());
        win_in(250);
        figures = figures_of(play->game());
        play->name_player("Ann <&>");
        play->new_game();
        mark({1, 1});
        exit_and_restart();
        EXPECT_EQ(play->field().cover({1, 1}), Cover::flag);
        stop();
    }
    restart();
    const PastGame win = games().at(1);
    EXPECT_EQ(std::tie(win.figures, win.player, win.assisted), std::tuple(figures, "Ann <&>", false));
    EXPECT_GT(win.date, 0);
    EXPECT_EQ(play->scorekeeper().history().high_scores(play->score_table()).at(0).id, win.id);
    restart();
    EXPECT_EQ(games().size(), 2U);
    EXPECT_EQ(base::list_folder(home / "state/mined").size(), 2U) << "the lock and the game in progress";
}

TEST_P(LockedHistory, TheWinIsToldAtOnceAndItsPlaceOnceThatIsKnown) {
    win_in(100);
    {
        const Database lock = lock_history(GetParam());
        endings.clear();
        win_in(200);
        run->settle();
        EXPECT_EQ(endings.size(), 1U);
    }
    run->settle();
    run->loop.pass(1000);
    EXPECT_EQ(games().size(), 2U);
    EXPECT_EQ(endings.back(), 2);
}

TEST_P(LockedHistory, TwoCopiesThatBothKnowOfTheGameCountItOnce) {
    std::optional<Database> lock = lock_history(GetParam());
    win_in(100);
    run->settle();
    test::GameRun second_run(home.path());
    const Play second(second_run.host());
    lock.reset();
    second_run.settle();
    EXPECT_EQ(games().size(), 1U);
}

INSTANTIATE_TEST_SUITE_P(Scorekeeper, LockedHistory, testing::Values("IMMEDIATE", "EXCLUSIVE"));

class ScorekeeperTest : public testing::Test, public Table {};

TEST_F(ScorekeeperTest, AScoreAndItsNameWaitUntilAnythingCanBeStored) {
    const std::array in_the_way{home.write("data", ""), home.write("state", "")};
    win_in(100);
    play->name_player("Ann");
    run->settle();
    EXPECT_THAT(run->told, testing::Contains(testing::HasSubstr("cannot save")));
    for (const std::string& path : in_the_way) std::remove(path.c_str());
    EXPECT_EQ(games().at(0).player, "Ann");
}

TEST_F(ScorekeeperTest, ALeftGameIsNotWonWhileItWaitsAndAfterItIsDeleted) {
    const auto summary = [&] {
        run->settle();
        const auto waiting = waiting_games(play->scorekeeper().history(), play->unfinished_games()());
        return summary_of(level_games(play->scorekeeper().history(), waiting, {2, 2, 2}, {}, {}).games,
                          false);
    };
    win_in(100);
    play->new_game();
    uncover({0, 0});
    play->new_game();
    EXPECT_EQ(summary().played, 1) << "Only the opening click was made.";
    uncover({0, 0});
    mark({1, 1});
    play->new_game();
    const Summary one_left{2, 1, -1, 1, 1, 100, 100};
    EXPECT_EQ(summary(), one_left);
    EXPECT_EQ(games().size(), 1U);
    for (const desk::Record& record : play->unfinished_games()()) play->discard(record.id);
    EXPECT_EQ(summary(), one_left);
    EXPECT_EQ(games().size(), 2U);
}

TEST_F(ScorekeeperTest, AStartUpgradesTheHistoryOnceItIsFree) {
    const std::string path = home / "data/mined-history.sqlite";
    base::make_folders(home / "data");
    Database(path, 0).execute(test::read(test::source_file("tests/mined/records/history-1.2.0.sql")));
    {
        const Database lock = lock_history("IMMEDIATE");
        restart();
        run->settle();
    }
    EXPECT_EQ(Database(path, 0).number("PRAGMA user_version"), 1);
    run->loop.pass(1000);
    run->settle();
    EXPECT_EQ(Database(path, 0).number("PRAGMA user_version"), 2);
    EXPECT_THAT(run->told, testing::IsEmpty());
}

TEST_F(ScorekeeperTest, AGameThatRelease120StoredBeforeAKillIsNotCountedAgain) {
    uncover({0, 0});
    mark({1, 1});
    stop();
    std::string saved = test::shown_game(home / "state/mined");
    const std::size_t id = saved.find(" id=\"") + 5;
    saved.replace(id, saved.find('"', id) - id, "15669112394476016203");  // The sample's receipt.
    std::filesystem::remove_all(home / "state/mined");
    home.write("state/mined-1.xml", saved);
    base::make_folders(home / "data");
    Database(home / "data/mined-history.sqlite", 0)
        .execute(test::read(test::source_file("tests/mined/records/history-1.2.0.sql")));
    restart();
    const std::size_t stored = games().size();
    play->new_game();
    run->settle();
    const std::vector<desk::Record> waiting = play->unfinished_games()();
    EXPECT_THAT(waiting_games(play->scorekeeper().history(), waiting), testing::IsEmpty());
    play->discard(waiting.at(0).id);
    EXPECT_EQ(games().size(), stored);
}

TEST_F(ScorekeeperTest, TheFrozenSampleOfAFinishedGameIsRecorded) {
    home.write("state/mined-finished/77.xml", R"(<?xml version="1.0"?>
<mined-finished version="1" date="1700000000" player="Ann">
    <game size="3x1x1" seed="0" time-ms="0" assisted="no">010301000020004008010010100200000001c413400002000000</game>
</mined-finished>
)");
    restart();
    const PastGame win = games().at(0);
    EXPECT_EQ(std::tie(win.date, win.player, win.figures.result, win.figures.time_ms),
              std::tuple(1'700'000'000, "Ann", Result::won, 1250));
}

}  // namespace
}  // namespace mined
