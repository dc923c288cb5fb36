#include "mined/play/table.h"

namespace mined {
namespace {

class GradesTest : public testing::Test, public Table {
protected:
    void start(Grade grade, Size size = default_size) {
        run->settings.set(setting::no_guess, true);
        run->settings.set(setting::grade, static_cast<int>(grade));
        play->choose_level(size);
        uncover({0, 0});
        run->settle();
    }
    void finish() const {
        const Size size = play->field().size();
        for (int index = 0; index < size.squares(); ++index) {
            if (!play->field().board().is_mine(size.square(index))) uncover(size.square(index));
        }
        run->settle();
    }
};

TEST_F(GradesTest, EachGradeHasItsOwnHighScores) {
    for (const Grade grade : {Grade::any, Grade::easy, Grade::medium, Grade::hard}) {
        start(grade, {16, 16, 40});
        run->loop.pass(1000);
        finish();
        EXPECT_EQ(games().back().mode, (Mode{FirstSquare::no_guess, false, grade}));
    }
    EXPECT_THAT(endings, testing::ElementsAre(1, 1, 1, 1));
    EXPECT_EQ(play->scorekeeper().history().score_tables().size(), 4U);
}

TEST_F(GradesTest, AGameKeepsItsGrade) {
    start(Grade::hard);
    run->settings.set(setting::grade, static_cast<int>(Grade::easy));
    exit_and_restart();
    EXPECT_EQ(play->score_table().mode.grade, Grade::hard);
}

TEST_F(GradesTest, ReadsAFrozenGameOfVersion2) {
    stop();
    base::make_folders(home / "state");
    base::write_atomically(home / "state/mined-1.xml",
                           R"(<mined-save version="2"><game size="3x1x1" seed="1" time-ms="0" assisted="no">)"
                           "010301020c20004000</game></mined-save>");
    restart();
    EXPECT_EQ(play->field().board(), board_from(".*.\n"));
    EXPECT_EQ(play->recording().replay().mode.grade, Grade::hard);
}

TEST_F(GradesTest, TheOrdinaryBoardThatStandsInHasNoGrade) {
    bool told = false;
    play->on_too_dense = [&](Square) { told = true; };
    start(Grade::hard, {2, 2, 2});
    EXPECT_TRUE(told);
    play->start_ordinary_board({0, 0});
    EXPECT_EQ(play->score_table().mode, Mode());
}

TEST_F(GradesTest, OnlyAChosenSeedLetsTheFirstClickWinALearnGame) {
    const Size learn = level_named("learn").size;
    int seeded_wins = 0;
    for (std::uint64_t game = 0; game < 60; ++game) {
        play->open({learn, game});
        uncover({4, 4});
        base::Rng rng(game);
        EXPECT_EQ(play->field().board(), random_board(learn, {4, 4}, FirstSquare::safe, rng));
        seeded_wins += play->is_over() ? 1 : 0;
        run->settings.set(setting::no_guess, game % 2 == 0);
        play->new_game();
        uncover({4, 4});
        if (game % 2 == 0) run->settle();
        EXPECT_TRUE(play->field().is_laid() && !play->is_over());
        run->settings.set(setting::no_guess, false);
    }
    EXPECT_GT(seeded_wins, 0);
}

TEST_F(GradesTest, AWinByOneClickIsKeptButDoesNotRank) {
    play->choose_level({2, 2, 3});
    mark({1, 1});
    uncover({0, 0});
    EXPECT_EQ(games().at(0).figures.result, Result::won);
    EXPECT_THAT(endings, testing::ElementsAre(std::nullopt));
    EXPECT_TRUE(play->scorekeeper().history().score_tables().empty());
}

}  // namespace
}  // namespace mined
