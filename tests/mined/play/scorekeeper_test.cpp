// The history while another program holds a real lock on it.
#include "mined/play/table.h"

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
    EXPECT_TRUE(base::list_folder(home / "state/mined-finished").empty());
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

TEST_F(ScorekeeperTest, ASavedGameWhoseEndIsKeptIsNotResumed) {
    set_up(".*.\n");
    uncover({0, 0});
    run->settle();
    const std::string saved = test::read(home / "state/mined-1.xml");
    std::optional<Database> lock = lock_history("EXCLUSIVE");
    uncover({2, 0});
    for (int kills = 0; kills < 2; ++kills) {
        stop();
        home.write("state/mined-1.xml", saved);  // as a kill leaves it
        restart();
        EXPECT_FALSE(play->game().started());
        lock.reset();
        EXPECT_EQ(games().size(), 1U);
    }
}

TEST_F(ScorekeeperTest, AScoreAndItsNameWaitUntilAnythingCanBeStored) {
    const std::array in_the_way{home.write("data", ""), home.write("state", "")};
    win_in(100);
    play->name_player("Ann");
    run->settle();
    EXPECT_THAT(run->told, testing::ElementsAre(testing::HasSubstr("cannot save")));
    for (const std::string& path : in_the_way) std::remove(path.c_str());
    EXPECT_EQ(games().at(0).player, "Ann");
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
