#include "base/text.h"
#include "mined/formats/games.h"
#include "mined/rules/zini.h"
#include "support/files.h"

namespace mined {
namespace {

TEST(Figures, CountsOpeningsAndLoneNumbers) {
    Replay replay;
    replay.board = board_from("..*.*..");
    add_click(replay, {0, 0}, 1000);
    add_click(replay, {2, 0}, 1500, Event::Kind::right_press);
    add_click(replay, {4, 0}, 3000);
    const Figures figures = figures_of(play(replay));
    EXPECT_EQ(figures, (Figures{{7, 1, 2}, Result::lost, 2000, 3, 1, 2, {2, 1, 0}, true, 3, 2}));

    EXPECT_EQ(figures.estimated_ms(), 6000);
    EXPECT_EQ(speed_text(figures), "0.50");
    EXPECT_EQ(efficiency_text(figures), "33%");
}

std::string ranking_texts(const Figures& figures) {
    std::string texts;
    for (const RankingFigure& figure : ranking_figures) texts += figure.text(figures) + " ";
    return texts;
}

TEST(Figures, ThoseOfTheRankingsFollowTheirFormulas) {
    Figures figures{{30, 16, 99}, Result::lost, 20'000, 200, 50, 9, {40, 10, 30}, true, 130, 64};
    EXPECT_EQ(ranking_texts(figures), "130 0.625 0.800 0.781 8.40 1.306 66.78 ");
    figures.size = {9, 9, 10};
    figures.time_ms = 1000;
    EXPECT_EQ(ranking_texts(figures), "130 0.625 0.800 0.781 0.04 – – ");
    EXPECT_EQ(ranking_texts({.size = {8, 8, 10}, .clicks = {}}), "– – – – – – – ");
}

TEST(Figures, OnlyAnUncoverAndAMinesFirstFlagAreEffective) {
    Replay replay{board_from(".*...*.")};
    for (const int x : {1, 1, 1, 6, 6}) add_click(replay, {x, 0}, 0, Event::Kind::right_press);
    for (const int x : {2, 2}) add_click(replay, {x, 0}, 0);
    for (const int x : {2, 2}) add_click(replay, {x, 0}, 0, Event::Kind::shift_press);
    add_click(replay, {5, 0}, 0);
    EXPECT_EQ(play(replay).clicks().total(), 10);
    EXPECT_EQ(play(replay).effective_clicks(), 3);
}

// By the definition, on a field, with every premium worked out anew for each move.
int plain_zini(const Board& board) {
    const Size size = board.size();
    Game game(Replay{board});
    const auto after = [&](Game from, Square number) {
        Replay clicks;
        if (from.field().cover(number) != Cover::open) add_click(clicks, number, 0);
        for (const Square square : size.around(number)) {
            if (board.is_mine(square) && from.field().cover(square) != Cover::flag)
                add_click(clicks, square, 0, Event::Kind::right_press);
        }
        add_click(clicks, number, 0, Event::Kind::shift_press);
        for (const Event& event : clicks.events) from.handle(event);
        return std::pair(from, static_cast<int>(clicks.events.size() / 2));
    };
    for (int clicks = 0;;) {
        const Figures now = figures_of(game, 0);
        std::optional<Square> best;
        for (int best_premium = -1, index = 0; index < size.squares(); ++index) {
            const Square number{index / size.height, index % size.height};
            if (board.is_mine(number) || board.number(number) == 0) continue;
            const auto [next, cost] = after(game, number);
            const int premium = figures_of(next, 0).bbbv_done - now.bbbv_done - cost;
            if (premium > best_premium) std::tie(best, best_premium) = std::pair(number, premium);
        }
        if (!best) return clicks + now.bbbv - now.bbbv_done;
        clicks += after(game, *best).second;
        game = after(game, *best).first;
    }
}

TEST(Figures, ZiniIsThatOfTheGreedyPlayer) {
    test::check_property([] {
        const Board board = pick_board();
        RC_ASSERT(zini_of(board) == plain_zini(board));
    });
    EXPECT_EQ(zini_of(Board(3, 3)), 1);
    EXPECT_EQ(zini_of(board_from("**")), 0);
}

TEST(Samples, GiveTheirZini) {
    SKIP_WITHOUT_SHARED();
    const std::string table = test::read(test::shared_file("samples/zini.tsv"));
    int boards = 0;
    std::string_view rest = table;
    for (base::take_line(rest); !rest.empty(); ++boards) {
        const auto cells = base::split(base::take_line(rest), '\t');
        EXPECT_EQ(std::to_string(zini_of(board_of_rows(base::split(cells.at(0), '/')))), cells.at(2));
    }
    EXPECT_GT(boards, 4);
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
