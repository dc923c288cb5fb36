#include "mined/formats/board_text.h"
#include "mined/formats/position_text.h"
#include "mined/play/table.h"
#include "support/keeping.h"

namespace mined {
namespace {

using testing::ElementsAre;

class PlayTest : public testing::Test, public Table {};

TEST_F(PlayTest, TheClockRunsFromTheFirstUncoverWithoutPauses) {
    set_up(".*.\n");
    mark({1, 0});
    run->loop.pass(500);
    uncover({0, 0});
    run->loop.pass(400);
    play->set_paused(true);
    uncover({2, 0});
    EXPECT_FALSE(play->is_over());
    run->loop.pass(5000);
    play->set_paused(false);
    run->loop.pass(100);
    uncover({2, 0});
    run->loop.pass(5000);
    EXPECT_EQ(play->elapsed(), 500);
    EXPECT_EQ(games().at(0).figures.time_ms, 500);
}

TEST_F(PlayTest, ComingBackIntoViewEndsOnlyThePauseThatLeavingBegan) {
    set_up(".*.\n");
    uncover({0, 0});
    play->set_in_view(false);
    EXPECT_TRUE(play->is_hidden() && !play->clock_runs());
    play->set_in_view(true);
    EXPECT_TRUE(play->clock_runs());
    play->set_paused(true);
    play->set_in_view(false);
    play->set_in_view(true);
    EXPECT_TRUE(play->is_hidden() && !play->clock_runs());
}

TEST_F(PlayTest, UndoTakesBackAFatalClickAndMarksTheGameAssisted) {
    play->choose_level({9, 9, 70});
    uncover({0, 0});
    const Field before = play->field();
    Square mine;
    while (!before.board().is_mine(mine)) ++mine.x;
    run->loop.pass(100);
    uncover(mine);
    run->loop.pass(5000);
    EXPECT_FALSE(play->assisted());
    play->input({Event::Kind::undo});
    EXPECT_EQ(play->field(), before);
    EXPECT_TRUE(play->assisted());
    run->loop.pass(50);
    EXPECT_EQ(play->elapsed(), 150);
    play->input({Event::Kind::redo});
    EXPECT_EQ(endings.size(), 2U);
    EXPECT_EQ(games().size(), 1U);
}

TEST_F(PlayTest, AGameHasJustEndedOnlyForAMoment) {
    set_up(".*.\n");
    uncover({1, 0});
    run->loop.pass(399);
    EXPECT_TRUE(play->has_ended_within(400));
    run->loop.pass(1);
    EXPECT_FALSE(play->has_ended_within(400));
}

TEST_F(PlayTest, AWinIsToldItsPlaceAndKeepsItsName) {
    for (const int time : {300, 100, 200, 200, 400, 500}) {
        win_in(time);
        run->settle();
    }
    EXPECT_THAT(endings, ElementsAre(1, 1, 2, 3, 5, std::nullopt));
    play->name_player(" Ann ");
    win_in(50);
    EXPECT_EQ(games().at(4).player, "");
    EXPECT_EQ(games().at(5).player, "Ann");
    EXPECT_EQ(games().at(6).player, "Ann");
}

TEST_F(PlayTest, ThePlaceOfAWinIsNotToldInTheNextGame) {
    win_in(100);
    play->new_game();
    EXPECT_EQ(games().size(), 1U);
    EXPECT_TRUE(endings.empty());
}

TEST_F(PlayTest, AChosenSeedHoldsForOneBoardWhichIsAssisted) {
    const Size size{9, 9, 30};
    play->open({.size = size, .seed = 7});
    uncover({4, 4});
    base::Rng rng(7);
    EXPECT_EQ(play->field().board(), random_board(size, {4, 4}, FirstSquare::safe, rng));
    EXPECT_TRUE(play->assisted());
    play->new_game();
    EXPECT_FALSE(play->assisted());
}

TEST_F(PlayTest, OptionsLeaveTheSavedGameUntilTheFirstMove) {
    set_up(".*..*.\n");
    uncover({0, 0});
    const Field saved = play->field();
    restart();
    play->open({.size = Size{5, 5, 20}});
    exit_and_restart();
    EXPECT_EQ(play->field(), saved);
    play->open({.size = Size{5, 5, 20}});
    mark({0, 0});
    restart();
    EXPECT_EQ(play->field().size(), (Size{5, 5, 20}));
}

TEST_F(PlayTest, UndoBringsBackAGameHoweverItWasReplaced) {
    const Replay begun{.board = board_from(".*.*."), .events = {{Event::Kind::right_press}}};
    play->choose_level({9, 9, 70});
    uncover({0, 0});
    run->loop.pass(1234);
    const Field before = play->field();
    for (const auto& replace : std::vector<std::function<void()>>{
             [&] { play->new_game(); },
             [&] {
                 play->choose_level({5, 5, 5});
             },
             [&] { play->retry(); }, [&] { set_up(".*."); }, [&] { play->play_from(begun); },
             [&] {
                 play->open({Size{4, 4, 4}, 1});
             }}) {
        replace();
        play->assistant().toggle_odds();
        if (!play->game().can_undo()) play->new_game();
        run->loop.pass(5000);
        ASSERT_TRUE(play->can_undo());
        play->undo();
        EXPECT_EQ(play->field(), before);
        EXPECT_EQ(play->elapsed(), 1234);
        EXPECT_TRUE(play->clock_runs() && !play->assisted() && !play->assistant().odds().is_on());
    }
    EXPECT_TRUE(games().empty());
}

TEST_F(PlayTest, AHeldUndoStopsAtTheGameThatItBringsBack) {
    mark({0, 0});
    play->new_game();
    for (int repeats = 0; repeats < 5; ++repeats) {
        play->undo();
        run->loop.pass(500);
    }
    EXPECT_FALSE(play->assisted());
    run->loop.pass(500);
    play->undo();
    EXPECT_EQ(play->field().cover({0, 0}), Cover::covered);
}

TEST_F(PlayTest, AFirstMoveThatEndsTheNewGameLeavesTheOldWaiting) {
    mark({0, 0});
    set_up(".*.");
    uncover({1, 0});
    EXPECT_FALSE(play->can_bring_back());
    restart();
    EXPECT_FALSE(play->game().can_undo());
    EXPECT_EQ(games().size(), 1U);
    EXPECT_EQ(test::unfinished(*run, *play).size(), 1U);
}

TEST_F(PlayTest, UndoAndRetryStillWorkOnALostGameAfterANewOneIsShown) {
    set_up(".*.");
    uncover({1, 0});
    play->new_game();
    ASSERT_TRUE(play->can_undo() && play->can_retry());
    play->undo();
    EXPECT_EQ(play->field().result(), Result::lost);
    play->new_game();
    play->retry();
    EXPECT_EQ(play->field().board(), board_from(".*."));
    EXPECT_FALSE(play->is_over());
    EXPECT_EQ(games().size(), 1U);
}

TEST_F(PlayTest, ALossThatIsUndoneCountsOnceHoweverTheGameGoesOn) {
    set_up(".*.");
    uncover({0, 0});
    uncover({1, 0});
    play->input({Event::Kind::undo});
    restart();
    play->set_paused(false);
    uncover({2, 0});
    ASSERT_EQ(games().size(), 1U);
    EXPECT_EQ(games()[0].figures.result, Result::lost);
}

TEST_F(PlayTest, ASecondWindowHidesNoGame) {
    set_up(".*..*.");
    uncover({0, 0});
    run->settle();
    {
        test::GameRun second_run(home.path());
        Play second(second_run.host());
        second.play_from({board_from("*.")});
        stop();
        second.save();
    }
    restart();
    EXPECT_EQ(play->field().safe_uncovered(), 1);
}

TEST_F(PlayTest, ClicksWaitForABoardWithoutGuesses) {
    run->settings.set(setting::no_guess, true);
    play->choose_level({16, 16, 60});
    mark({15, 15});
    uncover({0, 0});
    mark({15, 15});
    EXPECT_FALSE(play->field().is_laid());
    run->settle();
    EXPECT_EQ(play->game().moves().front().square, (Square{15, 15}));
    EXPECT_EQ(play->field().picture({0, 0}), Picture::blank);
    EXPECT_EQ(play->field().mines_left(), 60);
}

// Anything that the hands can do, on and beside the board.
void fumble(Table& table) {
    Play& play = *table.play;
    const Size size = play.field().size();
    table.run->loop.pass(test::pick(0, 40));
    switch (test::pick(0, 24)) {
        case 0: return play.set_paused(!play.is_over() && !play.paused());
        case 1: return play.set_in_view(false);
        case 2:
        case 3:
        case 4:
        case 5: play.set_in_view(true); return play.set_paused(false);
        case 6: return table.run->settings.set(setting::question_marks, test::pick(0, 1) == 1);
        case 7:
        case 8:
        case 9: return table.uncover(pick_square(size));
        default: break;
    }
    const auto kind = static_cast<Event::Kind>(test::pick(0, 11));
    if (kind == Event::Kind::toggle_marks) return;
    play.input({kind, 0, test::pick(-5, size.width * 16 + 5), test::pick(-5, size.height * 16 + 5)});
}

TEST(PlayProperty, AnExitKeepsTheWholeGameAndItsClock) {
    test::check_property([] {
        Table table;
        table.run->settings.set(setting::win_needs_marks, test::pick(0, 1) == 1);
        table.play->choose_level(pick_board().size());
        for (int steps = test::pick(0, 60); steps > 0 && !table.play->is_over(); --steps) fumble(table);
        if (table.play->is_over()) table.play->input({Event::Kind::undo});
        const Game before = table.play->game();
        RC_PRE(before.can_undo() || before.can_redo());
        const auto time = table.play->elapsed();
        const bool assisted = table.play->assisted();

        table.exit_and_restart();
        table.run->loop.pass(999);
        const Game& after = table.play->game();
        RC_ASSERT(after.field() == before.field() && after.moves() == before.moves());
        RC_ASSERT(after.clicks() == before.clicks() && after.can_redo() == before.can_redo());
        RC_ASSERT(after.question_marks() == before.question_marks() && !after.mouse().any_button_down());
        RC_ASSERT(table.play->elapsed() == time && table.play->assisted() == assisted);
        RC_ASSERT(table.play->is_hidden());
    });
}

TEST(PlayProperty, ThroughKillsEveryEndingCountsOnceAndNoMoveIsLost) {
    test::check_property([] {
        Table table;
        table.play->choose_level({test::pick(2, 4), test::pick(2, 4), test::pick(1, 3)});
        std::vector<Figures> ended;
        bool has_ended = false;  // Only a game's first ending counts.
        for (int steps = test::pick(0, 60); steps > 0; --steps) {
            fumble(table);
            const Game now = table.play->game();
            if (table.play->is_over() && !std::exchange(has_ended, true)) ended.push_back(figures_of(now));
            if (test::pick(0, 12) == 0) {
                const bool over = table.play->is_over();
                table.restart();
                has_ended = has_ended && !over;
                RC_ASSERT(table.play->game().moves() == (over ? std::vector<Move>() : now.moves()));
            } else if (table.play->is_over() && test::pick(0, 2) == 0) {
                table.play->new_game();
                has_ended = false;
            }
        }
        std::vector<Figures> stored;
        for (const PastGame& game : table.games()) stored.push_back(game.figures);
        RC_ASSERT(stored == ended);
    });
}

struct MinedCopy {
    MinedCopy(const std::string& home, std::uint64_t seed) : run(home, seed), play(run.host()) {}

    // The first move uncovers, so that the game has a board to go by.
    void act(base::Rng& rng) {
        play.set_paused(false);
        run.loop.pass(100);
        const Size size = play.field().size();
        const bool flags = play.game().started() && rng.below(2) == 0;
        play.make({flags ? Move::Kind::mark : Move::Kind::uncover,
                   {rng.below(size.width), rng.below(size.height)}});
    }
    void replace(base::Rng& rng) {
        if (rng.below(3) == 0) return play.new_game();
        if (rng.below(2) == 0) return play.choose_level({12, 12, 30});
        play.play_from({random_board({12, 12, 30}, {0, 0}, FirstSquare::safe, rng)});
    }
    test::Shown shown() const {
        const std::size_t moves = play.game().moves().size();
        return {board_text(play.field().board()),
                moves == 0 ? "" : std::to_string(moves) + position_text(play.field().position()),
                play.is_over(), moves > 1 || play.is_over()};
    }
    int counted() {
        const auto waiting = test::unfinished(run, play);
        return base::count(play.scorekeeper().history().games()) +
               static_cast<int>(std::ranges::count_if(
                   waiting, [](const auto& game) { return game_to_count(game).has_value(); }));
    }

    test::GameRun run;
    Play play;
};

TEST(Rescue, AGameTakesThePlaceOfItsLastSave) {
    const test::TempFolder home;
    std::optional<MinedCopy> copy(std::in_place, home.path(), 1);
    const auto flag = [&](Square square) {
        copy->run.loop.pass(100);
        copy->play.make({Move::Kind::mark, square});
        copy->run.settle();
    };
    copy->play.play_from({board_from("*.*.\n*..*\n")});
    flag({0, 0});
    copy->play.make({Move::Kind::uncover, {1, 0}});
    flag({2, 0});
    {
        const test::FullDisk full;
        flag({0, 1});
    }
    copy->play.records().rescue_to(home / "rescue.xml");
    const std::string work = copy->shown().work;

    Play& next = copy.emplace(home.path(), 2).play;
    next.add_rescued(next.records().read_rescued(home / "rescue.xml"));
    EXPECT_EQ(copy->shown().work, work);
    EXPECT_TRUE(test::unfinished(copy->run, next).empty());
}

TEST(PlayProperty, NoGameIsLost) {
    test::check_that_no_game_is_lost<MinedCopy>();
}

}  // namespace
}  // namespace mined
