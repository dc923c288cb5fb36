#include "mined/solver/replay_guesses.h"

#include "mined/formats/games.h"
#include "mined/solver/helpers.h"

namespace mined {
namespace {

TEST(MoveClass, MatchesBruteForce) {
    test::check_property([] {
        const Position position = pick_small_position();
        const AllLayouts truth(position);
        const bool any_safe = std::any_of(truth.covered.begin(), truth.covered.end(),
                                          [&](Square each) { return truth.risk(each) == 0; });
        for (const Square square : truth.covered) {
            const double risk = truth.risk(square);
            const MoveClass right = risk == 0               ? MoveClass::proved_safe
                                    : any_safe || risk == 1 ? MoveClass::needless_guess
                                                            : MoveClass::forced_guess;
            RC_ASSERT(classify_move(position, {square}) == right);
        }
    });
}

TEST(MoveClass, TheFirstSquareIsSafeAndAChordNeedsAllItsSquaresProved) {
    EXPECT_EQ(classify_move(Position({9, 9, 10}), {{4, 4}}), MoveClass::proved_safe);
    const Position position = position_from("5x2x2 HHHHH 11HHH");
    EXPECT_EQ(classify_move(position, {{2, 0}, {2, 1}}), MoveClass::proved_safe);
    EXPECT_EQ(classify_move(position, {{2, 0}, {1, 0}}), MoveClass::needless_guess);
    EXPECT_EQ(classify_move(position, {{1, 0}}, {{}, 0}), MoveClass::undecided);
}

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
