#include <csignal>

#include "gui/mined/player.h"
#include "mined/rules/levels.h"
#include "mined/solver/no_guess.h"

namespace mined {
namespace {

// After a click at (0, 0), the 1 at (1, 0) proves the mine at (2, 0), and the count proves the rest safe.
const std::string provable_board = "..*..\n";

// A flag that is off is left out of the file.
bool is_saved_unassisted(const Player& game) {
    const std::string xml = game.saved_game();
    return !xml.empty() && xml.find("assisted=") == std::string::npos;
}

bool comes_to_be_assisted(const Player& game) {
    return test::eventually([&] { return game.saved_game().find("assisted=\"yes\"") != std::string::npos; });
}

TEST(Assist, AHintLightsItsSquareAndProofAndLeadsToItsLesson) {
    Player game(default_size);
    game.restart_on(provable_board);
    game.desktop.keys("Home space h");
    game.desktop.wait_until_active("Hint");
    EXPECT_TRUE(game.comes_to_have({2, 0}, test::colour::hint_mine));
    EXPECT_TRUE(game.comes_to_have({1, 0}, test::colour::hint_reason));
    game.desktop.keys("alt+l");
    const std::string lesson = game.desktop.wait_for_title("Mined Game Help - ");
    EXPECT_NE(lesson, "No such topic");
    game.desktop.keys("Escape");
    game.desktop.wait_until_active("Hint");
    game.desktop.keys("Return");
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("f");
    EXPECT_TRUE(game.comes_to_show("01FHH\n"));
}

TEST(Assist, EnterFollowsAHintWhetherItShowsAMineOrASafeSquare) {
    Player game(default_size);
    game.restart_on(provable_board);
    game.click({0, 0});
    for (const auto& [square, light] :
         {std::pair{Square{2, 0}, test::colour::hint_mine}, {{3, 0}, test::colour::hint_safe}}) {
        game.desktop.keys("h");
        game.desktop.wait_until_active("Hint");
        EXPECT_TRUE(game.comes_to_have(square, light));
        game.desktop.keys("Return");
        game.desktop.wait_until_active(main_title);
        game.desktop.keys("Return");
    }
    EXPECT_TRUE(game.comes_to_show("01F1H\n"));
}

TEST(Assist, OneEnterTooManyDoesNotRiskAGuess) {
    Player game(default_size);
    game.restart_on("*..\n");
    game.click({1, 0});
    game.desktop.keys("h");
    game.desktop.wait_until_active("Hint");
    ASSERT_TRUE(game.comes_to_have({0, 0}, test::colour::hint_subject));
    game.desktop.keys("Return");
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("Return f");
    EXPECT_TRUE(game.comes_to_show("F1H\n"));
}

TEST(Assist, KeysThatOutrunAHintMakeNoMove) {
    Player game(default_size);
    game.restart_on(provable_board);
    game.desktop.keys("Home space Right Right");
    ASSERT_TRUE(game.comes_to_show("01HHH\n"));
    game.process().signal(SIGSTOP);
    game.desktop.keys("h Return");
    game.process().signal(SIGCONT);
    EXPECT_TRUE(game.comes_to_have({2, 0}, test::colour::hint_mine));
}

TEST(Assist, TheFirstSquareIsAGuessOnlyWhereTheMinesAreLaid) {
    Player game(default_size);
    const auto lesson = [&] {
        game.desktop.keys("h");
        game.desktop.wait_until_active("Hint");
        game.desktop.keys("alt+l");
        return game.desktop.wait_for_title("Mined Game Help - ");
    };
    EXPECT_EQ(lesson(), "Playing Mined Game");
    game.restart_on(provable_board);
    EXPECT_EQ(lesson(), "Step 12: The best guess");
}

TEST(Assist, TheGamesLettersAndMenusWorkBesideItsBoxes) {
    Player game(default_size);
    game.restart_on(provable_board);
    game.desktop.keys("Home space h");
    game.desktop.wait_until_active("Hint");
    game.desktop.keys("f");
    EXPECT_TRUE(game.comes_to_show("01FHH\n"));
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("f space");
    game.desktop.wait_until_active("You Lose");
    game.desktop.keys("alt+g t u");
    EXPECT_TRUE(game.comes_to_show("01HHH\n"));
}

TEST(Assist, F1IsNoAssistanceButItsLinkIs) {
    Player game({9, 9, 40}, {"--size", "9x9x40"});
    game.desktop.keys("Home space End");
    EXPECT_EQ(game.f1(), "Covered square");
    game.desktop.keys("F3");
    game.process().wait();
    EXPECT_TRUE(is_saved_unassisted(game));

    game.restart();
    game.desktop.keys("p End F1");
    game.desktop.wait_for_title("Mined Game Help - Covered square");
    game.desktop.keys("Tab Return");
    game.desktop.wait_until_active("Hint");
    EXPECT_TRUE(comes_to_be_assisted(game));
    game.desktop.keys("Escape");
    EXPECT_TRUE(game.comes_to_have({8, 8}, test::colour::hint_subject));
}

TEST(Assist, OddsShadeTheSquaresAndEndWithTheGame) {
    Player game(default_size);
    game.restart_on(provable_board);
    game.desktop.keys("Home space o");
    EXPECT_TRUE(game.comes_to_have({2, 0}, test::colour::odds_mine));
    EXPECT_TRUE(game.comes_to_have({4, 0}, test::colour::odds_safe));
    game.desktop.keys("ctrl+n End f");
    EXPECT_TRUE(game.comes_to_show("HHHHF\n"));
    EXPECT_TRUE(test::eventually([&] { return is_saved_unassisted(game); }));
    game.desktop.keys("o");
    EXPECT_TRUE(comes_to_be_assisted(game));
}

TEST(Assist, ShowMeLightsTheProofOnTheBoardBeforeTheLoss) {
    Player game(default_size);
    game.restart_on(provable_board);
    game.desktop.keys("Home space Right Right space");
    game.desktop.wait_until_active("You Lose");
    game.open_when_idle("alt+s", "Hint");  // Greyed until the verdict is in.
    EXPECT_TRUE(game.comes_to_have({2, 0}, test::colour::hint_mine));
    game.desktop.keys("Escape");
    EXPECT_TRUE(game.comes_to_show("01XHH\n"));
}

void set_speed(const Player& game, const std::string& digits) {
    game.desktop.keys("alt+o s");
    game.desktop.wait_until_active("Mined Game - Settings");
    game.desktop.keys("alt+i " + digits + " Escape");
    game.desktop.wait_until_active(main_title);
}

TEST(Assist, ItWinsANoGuessBoardByItself) {
    const Size size = level_named("hunt-beginner").size;
    Player game(size, {"--level", "hunt-beginner", "--seed", "5"});
    set_speed(game, "6 0");
    game.desktop.keys("alt+o n a End space");
    base::Rng rng(5);
    Field field(no_guess_board(size, {7, 7}, Grade::any, rng).value_or(Board()), false);
    field.apply({Move::Kind::uncover, {7, 7}});
    EXPECT_TRUE(game.comes_to_show(field));
    game.desktop.keys("w");
    game.desktop.wait_until_active("You Win");
}

TEST(Assist, AnyKeyTakesOverWithoutMakingAMove) {
    Player game(default_size);
    game.restart_on("..*........\n");
    set_speed(game, "1");
    game.desktop.keys("Home space w");
    EXPECT_TRUE(game.comes_to_have({2, 0}, test::colour::flag));  // Its first move is the flag.
    game.desktop.keys("f Right Right f");
    EXPECT_TRUE(game.comes_to_show("01HHHHHHHHH\n"));
}

TEST(Assist, ABoardTooDenseIsOfferedAsAnOrdinaryOne) {
    Player game({2, 2, 2}, {"--size", "2x2x2"});
    game.desktop.keys("alt+o n a Home space");
    game.desktop.wait_until_active("Too Many Mines");
    EXPECT_EQ(game.f1(), "Help for the Too Many Mines dialog");
    game.desktop.keys("Return");
    EXPECT_TRUE(game.comes_to_show("2H\nHH\n"));
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("End space");  // It wins or loses.
    const std::string history = game.history(1);
    EXPECT_NE(history.find(R"("first_square":"safe")"), std::string::npos) << history;
}

}  // namespace
}  // namespace mined
