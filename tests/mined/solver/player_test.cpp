#include <map>

#include "mined/rules/levels.h"
#include "mined/solver/helpers.h"
#include "mined/solver/no_guess.h"
#include "mined/solver/odds.h"

namespace mined {
namespace {

int most_wins(const AllLayouts& game, const std::vector<unsigned>& layouts, unsigned open);

int wins_after(const AllLayouts& game, const std::vector<unsigned>& layouts, unsigned open, Square square) {
    std::map<int, std::vector<unsigned>> by_number;
    const unsigned bit = game.bit(square);
    const unsigned around = game.bits_around(square);
    for (const unsigned layout : layouts) {
        if ((layout & bit) == 0) by_number[std::popcount(layout & around)].push_back(layout);
    }
    int wins = 0;
    for (const auto& [number, fitting] : by_number) wins += most_wins(game, fitting, open | bit);
    return wins;
}

// Perfect play, by trying every order of moves.
int most_wins(const AllLayouts& game, const std::vector<unsigned>& layouts, unsigned open) {
    if (layouts.size() == 1) return 1;
    int most = 0;
    for (const Square square : game.covered) {
        if ((open & game.bit(square)) == 0) most = std::max(most, wins_after(game, layouts, open, square));
    }
    return most;
}

// By the exact odds alone, which share no code with the generator's moving of mines.
bool needs_no_guess(const Board& board, Square first) {
    Field field(board, false);
    for (bool moved = field.apply({Move::Kind::uncover, first});
         moved && field.result() == Result::unfinished;) {
        const Odds odds = odds_of(field.position());
        moved = false;
        for (const Square square :
             squares_where(board.size(), [&](Square each) { return odds.risk(each) == 0; }))
            moved = field.apply({Move::Kind::uncover, square}) || moved;
    }
    return field.result() == Result::won;
}

TEST(Player, PlaysSmallEndgamesPerfectly) {
    test::check_property([] {
        Position position = pick_small_position();
        while (covered_in(position).size() > 7 || next_square(position) == std::nullopt)
            position = pick_small_position();
        const AllLayouts game(position);
        RC_ASSERT(wins_after(game, game.layouts, 0, next_square(position).value_or(Square{})) ==
                  most_wins(game, game.layouts, 0));
    });
}

TEST(Player, TakesACoinTossBeforeASaferSquare) {
    // Mines wall in the two squares in the corner, so no number will ever tell them apart.
    const Position position = position_from("16x3x9 HHFHHHHHHHHHHHHH 13FHHHHHHHHHHHHH 012HHHHHHHHHHHHH");
    const Square move = next_square(position).value_or(Square{9, 9});
    EXPECT_LT(move.x, 2);
    EXPECT_EQ(odds_of(position).risk(move), 0.5);
}

TEST(Player, TheFastGameIsTheGameOfSingleMoves) {
    base::Rng rng(5);
    int wins = 0;
    constexpr int games = 150;
    for (int game = 0; game < games; ++game) {
        const Board board = random_board({16, 12, 38}, autoplay_start, FirstSquare::safe, rng);
        Field field(board, false);
        while (field.result() == Result::unfinished)
            ASSERT_TRUE(
                field.apply({Move::Kind::uncover, next_square(field.position()).value_or(Square{-1, -1})}));
        ASSERT_EQ(autoplay_wins(board), field.result() == Result::won) << position_text(field.position());
        wins += field.result() == Result::won ? 1 : 0;
    }
    EXPECT_GT(wins, games / 3);
    EXPECT_LT(wins, games);
}

TEST(Player, WatchedPlayMendsWrongFlagsAndMarksEveryMine) {
    base::Rng rng(6);
    const Size size{20, 15, 50};
    Field field(no_guess_board(size, {9, 9}, Grade::any, rng).value_or(Board()), true);
    field.apply({Move::Kind::uncover, {9, 9}});
    for (int flag = 0; flag < 40; ++flag)
        field.apply({Move::Kind::mark, size.square(rng.below(size.squares()))});
    Square last{9, 9};
    while (const std::optional<Move> move = next_move(field.position(), last)) {
        ASSERT_TRUE(field.apply(*move));
        last = move->square;
    }
    EXPECT_EQ(field.result(), Result::won);
}

TEST(NoGuess, EveryLevelFromAnySquare) {
    std::vector<Size> sizes{{30, 16, 130}, {30, 16, 170}, {64, 64, 800}, {9, 9, 30}, {2, 30, 10}};
    for (const Level& level : levels) sizes.push_back(level.size);
    base::Rng rng(7);
    for (const Size size : sizes) {
        for (const Square first :
             {Square{0, 0}, Square{size.width - 1, 3}, Square{size.width / 2, size.height / 2}}) {
            const Board board = no_guess_board(size, first, Grade::any, rng).value_or(Board());
            ASSERT_EQ(board.size(), size) << to_text(size);
            EXPECT_EQ(board.number(first), 0);
            EXPECT_TRUE(needs_no_guess(board, first)) << to_text(size);
        }
    }
}

TEST(NoGuess, AtAnyDensityItIsTrueOrAbsent) {
    test::check_property([] {
        Size size{test::pick(2, 10), test::pick(2, 10), 0};
        size.mines = test::pick(1, size.squares() - 1);
        const Square first = size.square(test::pick(0, size.squares() - 1));
        base::Rng rng = test::pick_rng();
        const std::optional<Board> board = no_guess_board(size, first, Grade::any, rng, {{}, 1'000'000});
        RC_ASSERT(!board || (board->size() == size && needs_no_guess(*board, first)));
    });
}

TEST(NoGuess, ASeedGivesOneBoard) {
    const auto board_for = [](std::uint64_t seed) {
        base::Rng rng(seed);
        return no_guess_board({30, 16, 99}, {3, 4}, Grade::any, rng);
    };
    EXPECT_EQ(board_for(1), board_for(1));
    EXPECT_NE(board_for(1), board_for(2));
}

TEST(NoGuess, GivesUpWhereThereIsNoneOrWhenAsked) {
    base::Rng rng(8);
    EXPECT_FALSE(no_guess_board({2, 2, 1}, {0, 0}, Grade::any, rng, {{}, 100'000}));
    std::stop_source source;
    source.request_stop();
    EXPECT_FALSE(no_guess_board({9, 9, 10}, {0, 0}, Grade::any, rng, {source.get_token()}));
}

}  // namespace
}  // namespace mined
