#include <csignal>
#include <thread>

#include "gui/mined/player.h"
#include "mined/rules/levels.h"

namespace mined {
namespace {

using test::Desktop;

const std::string small_board = "*..*.\n...*.\n...*.\n";
constexpr Size small_size{5, 3, 4};

class EveryLevel : public testing::TestWithParam<int> {};

TEST_P(EveryLevel, IsWonAndLostByRealClicks) {
    const Level& level = levels[static_cast<std::size_t>(GetParam())];
    Player game(level.size, {"--level", std::string(level.id), "--seed", "11"});
    const Board board = seeded_board(level.size, 11, {4, 4});
    Field field(board, false);
    game.click({4, 4});
    field.apply({Move::Kind::uncover, {4, 4}});
    ASSERT_TRUE(game.comes_to_show(field));
    Field lost = field;

    game.clear(field);
    game.desktop.wait_until_active("You Win");
    EXPECT_TRUE(game.desktop.area("You Win").overlap(game.board()).empty());
    EXPECT_TRUE(game.comes_to_show(field));

    game.desktop.keys("ctrl+r");
    game.desktop.wait_until_closed("You Win");
    game.click({4, 4});
    game.click(first_mine(board));
    lost.apply({Move::Kind::uncover, first_mine(board)});
    game.desktop.wait_until_active("You Lose");
    EXPECT_TRUE(game.desktop.area("You Lose").overlap(game.board()).empty());
    EXPECT_TRUE(game.comes_to_show(lost));
}

INSTANTIATE_TEST_SUITE_P(Play, EveryLevel, testing::Range(0, static_cast<int>(levels.size())));

TEST(Play, ALossShowsItsPicturesAndButton2ThenStartsAgainWithoutMarking) {
    Player game(small_size);
    game.restart_on(small_board);
    const test::Point corner = game.centre({4, 2});
    game.click({1, 1});
    game.click({0, 0}, Desktop::button_2);
    game.click({4, 0}, Desktop::button_2);
    game.click({3, 0});
    ASSERT_TRUE(test::eventually([&] { return game.desktop.is_visible("You Lose"); }));
    EXPECT_TRUE(game.comes_to_show("FHHXW\nH1H*H\nHHH*H\n"));
    EXPECT_TRUE(game.comes_to_have({3, 0}, test::colour::exploded_square));
    EXPECT_TRUE(game.comes_to_have({0, 0}, test::colour::rightly_marked_square));

    std::this_thread::sleep_for(std::chrono::seconds(1));  // Button 2 is ignored for that long.
    game.desktop.click(corner, Desktop::button_2);
    game.desktop.wait_until_closed("You Lose");
    EXPECT_TRUE(game.comes_to_show("HHHHH\nHHHHH\nHHHHH\n"));
}

TEST(Play, EscClosesTheLoseBoxAfterOneClickTooMany) {
    Player game(small_size);
    game.restart_on(small_board);
    const test::Point corner = game.centre({0, 2});
    game.click({3, 0});
    game.desktop.wait_until_active("You Lose");
    game.desktop.click(corner);
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("Escape");
    EXPECT_TRUE(test::eventually([&] { return !game.desktop.is_open("You Lose"); }));
}

// The program is stopped so that both clicks reach it together.
TEST(Play, Button2AtTheMomentOfALossDoesNotStartAgain) {
    Player game(small_size);
    game.restart_on(small_board);
    const test::Point mine = game.centre({3, 0});
    const test::Point corner = game.centre({4, 2});
    game.process().signal(SIGSTOP);
    game.desktop.click(mine);
    game.desktop.click(corner, Desktop::button_2);
    game.process().signal(SIGCONT);
    ASSERT_TRUE(test::eventually([&] { return game.desktop.is_visible("You Lose"); }));
    game.desktop.wait_until_handled(main_title);
    EXPECT_TRUE(game.comes_to_show("*HHXH\nHHH*H\nHHH*H\n"));
}

TEST(Play, AfterNewGameInTheLoseBoxUndoAndWatchReplayReturnToTheLoss) {
    Player game(small_size);
    game.restart_on(small_board);
    game.click({3, 0});
    game.desktop.wait_until_active("You Lose");
    game.desktop.keys("alt+n");
    game.desktop.wait_until_active(main_title);
    EXPECT_TRUE(game.comes_to_show("HHHHH\nHHHHH\nHHHHH\n"));
    game.desktop.keys("ctrl+z");
    EXPECT_TRUE(game.comes_to_show("*HHXH\nHHH*H\nHHH*H\n"));
    game.desktop.keys("F2 ctrl+e");
    game.desktop.wait_for_title("Replay");
}

TEST(Play, CtrlClickFlagsAndSoDoesALongPressOnceThatIsTurnedOn) {
    Player game(small_size);
    game.restart_on(small_board);
    game.desktop.hold("ctrl", true);
    game.click({0, 0});
    game.desktop.hold("ctrl", false);
    EXPECT_TRUE(game.comes_to_show("FHHHH\nHHHHH\nHHHHH\n"));
    game.desktop.keys("alt+o s");
    game.desktop.wait_until_active("Mined Game - Settings");
    game.desktop.keys("alt+g Escape");
    game.desktop.wait_until_active(main_title);
    game.desktop.move(game.centre({3, 0}));
    game.desktop.press();
    EXPECT_TRUE(game.comes_to_show("FHHFH\nHHHHH\nHHHHH\n"));
    game.desktop.move(game.centre({1, 1}));
    game.desktop.release();
    game.desktop.wait_until_handled(main_title);
    EXPECT_EQ(game.seen(), "FHHFH\nHHHHH\nHHHHH\n");
}

TEST(Play, TheCornerPointsToTheHelpUntilThatHasBeenOpened) {
    Player game(default_size);
    game.board();
    const test::Rect window = game.desktop.area(main_title);
    const test::Rect corner{window.right() - 66, window.bottom() - 30, 56, 20};
    const auto has_words = [&] { return game.desktop.screenshot(corner).has(0x000000); };
    EXPECT_TRUE(test::eventually(has_words));
    game.f1();
    EXPECT_TRUE(test::eventually([&] { return !has_words(); }));
}

TEST(Play, EveryWayToClearAroundPressesTheNeighboursAndThenClears) {
    Player game(small_size);
    game.restart_on(small_board);
    for (const std::vector<int>& buttons : {std::vector{1, 3}, {2}, {0}, {1}}) {
        game.click({1, 1});
        game.click({0, 0}, Desktop::button_2);
        game.desktop.move(game.centre({1, 1}));
        game.desktop.hold("shift", buttons[0] == 0);
        for (const int button : buttons) game.desktop.press(std::max(1, button));
        EXPECT_TRUE(game.comes_to_show("F00HH\n010HH\n000HH\n"));
        for (const int button : buttons) game.desktop.release(std::max(1, button));
        game.desktop.hold("shift", false);
        EXPECT_TRUE(game.comes_to_show("F12HH\n113HH\n002HH\n"));
        game.desktop.keys("ctrl+r");
    }
}

TEST(Play, APlainClickOnANumberClearsAroundItAtAClassicLevelUnlessThatIsOff) {
    Player game(default_size);
    std::string rows =
        "*........."
        "\n";
    for (int row = 1; row < 10; ++row) rows += row == 9 ? "........**\n" : "..........\n";
    game.restart_on(rows);  // Three mines: the size of Learn.
    const auto toggle_setting = [&] {
        game.desktop.keys("alt+o s");
        game.desktop.wait_until_active("Mined Game - Settings");
        game.desktop.keys("alt+c Escape");
        game.desktop.wait_until_active(main_title);
    };
    toggle_setting();
    Field field(parse_boards(rows).front(), false);
    game.click({1, 1});
    game.click({0, 0}, Desktop::button_2);
    game.click({1, 1});
    game.click({5, 5}, Desktop::button_2);
    for (const Move move :
         {Move{Move::Kind::uncover, {1, 1}}, {Move::Kind::mark, {0, 0}}, {Move::Kind::mark, {5, 5}}})
        field.apply(move);
    EXPECT_TRUE(game.comes_to_show(field));
    toggle_setting();
    game.click({1, 1});
    field.apply({Move::Kind::clear_around, {1, 1}});
    EXPECT_TRUE(game.comes_to_show(field));
}

TEST(Play, AWholeGameFromTheKeyboard) {
    Player game(small_size);
    game.restart_on(small_board);
    game.desktop.keys("alt+o q Home f Right f f Down Return");
    EXPECT_TRUE(game.comes_to_show("F?HHH\nH1HHH\nHHHHH\n"));
    game.desktop.keys("space End Right Down space Up space ctrl+c");
    EXPECT_TRUE(test::eventually([&] { return game.desktop.clipboard() == "5x3x4\nF12HH\n113H3\n002H2\n"; }));
    // Stopped, so that the motion and the key arrive together.
    const test::Point mine = game.centre({3, 1});
    game.process().signal(SIGSTOP);
    game.desktop.move(mine);
    game.desktop.keys("f");
    game.process().signal(SIGCONT);
    EXPECT_TRUE(game.comes_to_show("F12HH\n113F3\n002H2\n"));
    game.desktop.keys("Up space");
    game.desktop.wait_until_active("You Win");
}

TEST(Play, AKeyActsUnderThePointerOrAtACursorInSight) {
    Player game(small_size);
    game.restart_on(small_board);  // The cursor starts on a mine.
    game.click({1, 1});
    game.desktop.move(game.centre({2, 0}));
    game.desktop.keys("space");
    EXPECT_TRUE(game.comes_to_show("HH2HH\nH1HHH\nHHHHH\n"));
    for (const char* key : {"space", "Return", "f"}) {
        game.click({1, 1});
        game.desktop.move({0, 0});
        game.desktop.keys(key);
        EXPECT_TRUE(game.comes_to_have({0, 0}, test::colour::board_cursor));
        EXPECT_EQ(game.seen(), "HH2HH\nH1HHH\nHHHHH\n") << key;
    }
    game.click({4, 0});
    const test::Point resting = game.centre({3, 0});
    game.desktop.move(resting);
    game.desktop.keys("Home Right");
    ASSERT_TRUE(game.comes_to_have({1, 0}, test::colour::board_cursor));
    game.desktop.move({resting.x + 1, resting.y});  // A nudge, on a mine.
    game.desktop.keys("space");
    EXPECT_TRUE(game.comes_to_show("H12H2\nH1HHH\nHHHHH\n"));
}

TEST(Play, UndoTakesBackAFatalClickAndRedoRepeatsIt) {
    Player game(small_size);
    game.restart_on(small_board);
    game.click({1, 1});
    game.click({0, 0});
    game.desktop.wait_until_active("You Lose");
    game.desktop.keys("ctrl+z");
    game.desktop.wait_until_active(main_title);
    EXPECT_TRUE(game.comes_to_show("HHHHH\nH1HHH\nHHHHH\n"));
    game.desktop.keys("ctrl+y");
    game.desktop.wait_until_active("You Lose");
    game.desktop.keys("F3");
    EXPECT_EQ(game.process().wait(), 0);
    const std::string history = game.history(1);
    EXPECT_EQ(std::count(history.begin(), history.end(), '\n'), 1) << history;
}

TEST(Play, PauseHidesTheBoardAndItsClickMakesNoMove) {
    Player game(small_size);
    game.restart_on(small_board);
    const auto clipboard = game.desktop.offer_clipboard("before");
    game.click({1, 1});
    game.desktop.keys("p ctrl+c space f");
    EXPECT_TRUE(game.comes_to_have({0, 0}, test::colour::paused_board));
    EXPECT_EQ(game.f1(), "Help for Pause");
    EXPECT_EQ(game.desktop.clipboard(), "before");
    game.click({0, 0});
    game.click({4, 0}, Desktop::button_2);
    EXPECT_TRUE(game.comes_to_show("HHHHF\nH1HHH\nHHHHH\n"));
}

TEST(Play, ACustomLevelRefusesAWrongNumberAndPlaysTheFullestBoard) {
    Player game({2, 3, 5});
    game.desktop.keys("alt+g l c");
    game.desktop.wait_until_active("Custom Level");
    game.desktop.keys("2 Tab 9 9 alt+a");
    game.desktop.wait_until_active("Mined Game Message");  // Auto mines has no height to go by.
    game.desktop.keys("Return");
    game.desktop.wait_until_active("Custom Level");
    game.desktop.keys("2 Up Tab 6 Return");
    game.desktop.wait_until_active("Mined Game Message");
    game.desktop.keys("Return");
    game.desktop.wait_until_active("Custom Level");
    game.desktop.keys("5 Return");
    game.desktop.wait_until_closed("Custom Level");
    game.click({0, 1});
    game.desktop.wait_until_active("You Win");
    EXPECT_TRUE(game.comes_to_show("FF\n5F\nFF\n"));
}

TEST(Play, AHighScoreAsksForANameAndSpaceKeepsItNextTime) {
    Player game({2, 2, 3}, {"--size", "2x2x3"});
    // With every mine to mark, one click does not win.
    game.desktop.keys("alt+o s");
    game.desktop.wait_until_active("Mined Game - Settings");
    game.desktop.keys("alt+m Escape");
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("Home space Right f Down f Left f");
    game.desktop.wait_until_active("You Win");
    game.desktop.type("@Al & <\"B'>");
    game.desktop.keys("Return");
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("ctrl+n space Right f Up f Left f");
    game.desktop.wait_until_active("You Win");
    EXPECT_EQ(game.f1(), "Help for Your name");
    std::this_thread::sleep_for(std::chrono::milliseconds(400));  // Space is ignored for that long.
    game.desktop.keys("space");
    game.desktop.wait_until_closed("You Win");
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("F3");
    game.process().wait();
    const std::string history = game.history(2);
    const std::string name = R"("@Al & <\"B'>")";
    EXPECT_LT(history.find(name), history.rfind(name)) << history;
}

TEST(Play, AChosenSeedNeverRanks) {
    Player game({2, 2, 3}, {"--size", "2x2x3", "--seed", "1"});
    game.desktop.keys("Home space");
    game.desktop.wait_until_active("You Win");
    EXPECT_EQ(game.f1(), "Help for the Win dialog");
    EXPECT_NE(game.history(1).find("\"assisted\":true"), std::string::npos);
}

TEST(Play, TheCounterPanelIsAnOptionAtClassicLevelsAndTakesClicks) {
    Player game(default_size);
    const auto place_of = [&](std::uint32_t colour) {
        return game.desktop.screenshot(main_title).box_of(colour);
    };
    game.board();
    EXPECT_TRUE(place_of(test::colour::green_digits).empty());
    game.desktop.keys("Home f alt+o t");
    ASSERT_TRUE(test::eventually(
        [&] { return !place_of(test::colour::green_digits).empty() && game.board().w == 240; }));

    const test::Rect digits = place_of(test::colour::green_digits);
    game.desktop.click({digits.x + 2, digits.y + 2});
    EXPECT_TRUE(test::eventually([&] {
        return place_of(test::colour::green_digits).empty() && !place_of(test::colour::grey_digits).empty();
    }));
    EXPECT_EQ(game.seen().front(), 'F');
    game.desktop.click({place_of(test::colour::helmet).x, place_of(test::colour::helmet).y});
    EXPECT_TRUE(game.comes_to_show(Field(default_size, false)));
}

TEST(Play, TheFirstSquareCanOpenAnAreaAndTheBoxesCanStayShut) {
    const Size size{9, 9, 60};
    Player game(size, {"--size", "9x9x60", "--seed", "4"});
    game.desktop.keys("alt+o s");
    game.desktop.wait_until_active("Mined Game - Settings");
    game.desktop.keys("alt+o alt+w Escape");
    game.desktop.wait_until_active(main_title);
    base::Rng rng(4);
    Field field(random_board(size, {4, 4}, FirstSquare::opens_area, rng), false);
    for (const Square square : {Square{4, 4}, first_mine(field.board())}) {
        game.click(square);
        field.apply({Move::Kind::uncover, square});
    }
    EXPECT_TRUE(game.comes_to_show(field));
    EXPECT_GE(field.safe_uncovered(), 9);
    game.desktop.move({0, 0});
    EXPECT_EQ(game.f1(), "Help for the main window");
    EXPECT_FALSE(game.desktop.is_open("You Lose"));
}

TEST(Play, SettingsApplyAtOnceAndAreRemembered) {
    Player game({2, 2, 3}, {"--size", "2x2x3"});
    game.desktop.keys("alt+o s");
    game.desktop.wait_until_active("Mined Game - Settings");
    game.desktop.keys("alt+m ctrl+Tab alt+s 4 0");
    EXPECT_TRUE(test::eventually([&] { return game.board().w >= 80; }));
    game.desktop.keys("alt+u");
    EXPECT_TRUE(test::eventually([&] { return game.board().w < 80; }));
    game.desktop.keys("F3");
    game.process().wait();

    game.restart();
    game.desktop.keys("Home space Right f Down f");
    EXPECT_TRUE(game.comes_to_show("3F\nHF\n"));  // A win now needs every mine marked.
    game.desktop.keys("Left f");
    game.desktop.wait_until_active("You Win");
}

}  // namespace
}  // namespace mined
