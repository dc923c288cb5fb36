#include <gmock/gmock.h>

#include "gui/mined/player.h"
#include "mined/formats/games.h"
#include "mined/formats/rawvf.h"

namespace mined {
namespace {

TEST(NumberHelp, F1KnowsTheNumberUnderThePointerOrTheCursorButNotDuringAPause) {
    using testing::HasSubstr;
    Player game({8, 8, 10});
    game.restart_on(".*..\n*...\n....\n");
    game.click({0, 0});
    game.click({1, 0}, test::Desktop::button_2);
    game.desktop.move(game.centre({0, 0}));
    EXPECT_THAT(game.f1_text(),
                HasSubstr("3 covered squares. 2 of them are mines. This number needs one more flag."));
    game.desktop.move(game.centre({3, 2}));
    EXPECT_THAT(game.f1_text(), Not(HasSubstr("It touches")));
    game.desktop.keys("Home");
    EXPECT_THAT(game.f1_text(), HasSubstr("This 2"));
    game.desktop.keys("p");
    EXPECT_THAT(game.f1_text(), Not(HasSubstr("This 2")));
}

TEST(NumberHelp, F1KnowsTheHintAndTheOddsOnASquare) {
    using testing::HasSubstr;
    Player game({8, 8, 10});
    game.restart_on(".*...*\n");
    game.desktop.keys("Home space h");
    game.desktop.wait_until_active("Hint");
    game.desktop.keys("Escape");
    game.desktop.wait_until_active(main_title);
    EXPECT_THAT(game.f1_text(), HasSubstr("It touches only one covered square"));
    game.desktop.keys("End o");
    game.wait_until_idle();  // The odds are worked out in a task.
    EXPECT_THAT(game.f1_text(), HasSubstr("chance of a mine, which is 25%"));
}

TEST(NumberHelp, F1KnowsTheNumberUnderThePointerInTheViewer) {
    Player game({8, 8, 10});
    Replay replay{board_from(".*..\n*...\n....\n")};
    add_click(replay, {0, 0}, 0);
    const std::string title = "Replay - a.rawvf";
    game.restart({game.home.write("a.rawvf", rawvf_text(replay))}, title);
    game.desktop.keys("End");
    test::Rect square;
    ASSERT_TRUE(test::eventually([&] {
        square = game.desktop.screenshot(title).box_of(test::colour::open_square);
        return !square.empty();
    }));
    game.desktop.move({square.x + 4, square.y + 4});
    EXPECT_THAT(game.f1_text(),
                testing::HasSubstr("3 covered squares. 2 of them are mines. This number has no flag yet."));
}

}  // namespace
}  // namespace mined
