#include "mined/solver/guesses.h"

#include "mined/formats/games.h"

namespace mined {
namespace {

TEST(Guesses, AreForcedOnlyWhereNothingIsProvedSafe) {
    Replay replay;
    replay.board = board_from("..*...*..*");
    add_click(replay, {0, 0}, 0);  // the first square
    add_click(replay, {3, 0}, 0);  // nothing can be proved safe
    add_click(replay, {8, 0}, 0);  // but now [4, 0] can
    add_click(replay, {4, 0}, 0);
    add_click(replay, {4, 0}, 0);
    add_click(replay, {2, 0}, 0);  // a proved mine
    EXPECT_EQ(guesses_in(replay),
              (std::vector<Guess>{{3, {3, 0}, true}, {5, {8, 0}, false}, {11, {2, 0}, false}}));
}

}  // namespace
}  // namespace mined
