#include <gmock/gmock.h>

#include "gui/mined/player.h"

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
                HasSubstr("2 mines among the 3 covered squares that it touches. You have marked 1,"));
    game.desktop.move(game.centre({3, 2}));
    EXPECT_THAT(game.f1_text(), Not(HasSubstr("It counts")));
    game.desktop.keys("Home");
    EXPECT_THAT(game.f1_text(), HasSubstr("This 2"));
    game.desktop.keys("p");
    EXPECT_THAT(game.f1_text(), Not(HasSubstr("This 2")));
}

}  // namespace
}  // namespace mined
