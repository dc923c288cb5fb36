#include "mined/formats/games.h"

namespace mined {
namespace {

TEST(Figures, CountsOpeningsAndLoneNumbers) {
    Replay replay;
    replay.board = board_from("..*.*..");
    add_click(replay, {0, 0}, 1000);
    add_click(replay, {2, 0}, 1500, Event::Kind::right_press);
    add_click(replay, {4, 0}, 3000);
    const Figures figures = figures_of(play(replay));
    EXPECT_EQ(figures, (Figures{{7, 1, 2}, Result::lost, 2000, 3, 1, 2, {2, 1, 0}, true}));

    std::string text;
    for (const auto& [label, value] : figure_lines(figures))
        text.append(label).append(": ").append(value) += "\n";
    EXPECT_EQ(
        text,
        "Time: 2.00 s\nHeading for: 6.00 s\n3BV done: 1 of 3\n3BV/s: 0.50\nClicks: 2 left, 1 right, 0 chord\n"
        "Efficiency: 33%\nOpenings: 2\nFlags: used\n");
}

TEST(Figures, AnOpeningHeldUpByAFlagIsNotDone) {
    Replay replay;
    replay.board = board_from("....*");
    add_click(replay, {1, 0}, 0, Event::Kind::right_press);
    add_click(replay, {0, 0}, 0);
    EXPECT_EQ(figures_of(play(replay)).bbbv_done, 0);
}

TEST(Figures, RatesThatWouldDivideByZeroAreAbsent) {
    const Figures figures = figures_of(Game(short_game(1)));
    EXPECT_FALSE(figures.bbbv_per_second());
    EXPECT_FALSE(figures.efficiency());
    EXPECT_FALSE(figures.estimated_ms());
}

TEST(Figures, AChordIsOneClickUnlessItsRightPressMarks) {
    for (const int pressed_x : {8, 24}) {
        Replay replay;
        replay.board = board_from(".*..*.");
        add_click(replay, {0, 0}, 0);
        using enum Event::Kind;
        replay.events.push_back({right_press, 1, pressed_x, 8});
        for (const auto kind : {left_press, left_release, right_release})
            replay.events.push_back({kind, 2, 8, 8});
        EXPECT_EQ(play(replay).clicks(), (Clicks{1, pressed_x == 8 ? 0 : 1, 1}));
    }
}

TEST(Figures, BbbvIsTheClicksOfAPlayerWhoTakesOpeningsFirst) {
    test::check_property([] {
        Replay replay;
        replay.board = pick_board();
        const Size size = replay.board.size();
        Field field(replay.board, false);
        for (const bool blanks_only : {true, false}) {
            for (int index = 0; index < size.squares(); ++index) {
                const Square square = size.square(index);
                if (replay.board.is_mine(square) || (blanks_only && replay.board.number(square) != 0))
                    continue;
                if (field.apply({Move::Kind::uncover, square})) add_click(replay, square, index);
            }
        }
        const Figures figures = figures_of(play(replay));
        RC_ASSERT(figures.bbbv == figures.clicks.left);
        RC_ASSERT(figures.bbbv_done == figures.bbbv);
    });
}

}  // namespace
}  // namespace mined
