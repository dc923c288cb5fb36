#include "klondike/solver/hint.h"

#include "klondike/core/helpers.h"
#include "klondike/rules/choices.h"

namespace klondike {
namespace {

std::string hint_after(int deal, std::string_view moves) {
    Game game(deal, {});
    EXPECT_TRUE(play_text(game, moves));
    const Hint hint = find_hint(game.position(), {}, {});
    return move_text(hint.move.value_or(Move::flip(stock))) + ": " + hint.reason;
}

TEST(Hints, NameTheMoveThatAPersonWouldMakeAndSayWhy) {
    EXPECT_EQ(hint_after(1, "AH>F"), "AS>F: No column has any use for it.");
    EXPECT_EQ(hint_after(1, "AH>F AS>F"), "JS>1: That turns a card in column 7.");
    EXPECT_EQ(hint_after(1, "AH>F AS>F JS>1 9D>2 3H>4"), "D: No card in view has a useful move.");
    EXPECT_EQ(hint_after(1, "AH>F AS>F JS>1 9D>2 3H>4 D"),
              "4D>3: Then the 3 of clubs can follow, and turn a card.");
}

// A move that turns a card is passed over only for a card that goes home or turns one too, or if it loses.
TEST(Hints, WinFromAnywhereUnderEveryRuleAndPassOverNoCardThatCouldTurn) {
    base::Rng rng(6);
    const base::Budget budget{.steps = 5000};
    int won = 0;
    int warned = 0;
    for (int deal = 1; deal <= 40; ++deal) {
        Game game(deal, {any_stock_rules(rng)});
        play_at_random(game, rng.below(30), rng);
        if (solve(game.position(), budget).verdict != Verdict::winnable) continue;
        Plan plan;
        for (int hints = 0; !game.position().won(); ++hints) {
            ASSERT_LT(hints, 600) << "deal " << deal;
            const Hint hint = find_hint(game.position(), plan, budget);
            ASSERT_EQ(hint.advice.verdict, Verdict::winnable) << "deal " << deal;
            ASSERT_NE(hint.reason, "") << "deal " << deal;
            warned += hint.reason.ends_with("would lose the game.") ? 1 : 0;
            for (const Move& move :
                 hint.move == Move::draw() ? game.position().legal_moves() : std::vector<Move>()) {
                Position next = game.position();
                next.apply(move);
                if (next.next_flip()) {
                    ASSERT_NE(solve(next, budget).verdict, Verdict::winnable) << "deal " << deal;
                }
            }
            ASSERT_TRUE(game.play({hint.move.value_or(Move::flip(stock))}));
            plan = hint.advice.plan;
        }
        ++won;
    }
    EXPECT_GT(won, 10);
    EXPECT_GT(warned, 0);
}

TEST(Hints, ComeToAnEndInAGameThatIsNotKnownToBeWinnable) {
    base::Rng rng(7);
    for (int deal = 1; deal <= 60; ++deal) {
        Game game(deal, {any_stock_rules(rng)});
        for (Hint hint; (hint = find_hint(game.position(), hint.advice.plan, {.steps = 1})).move;) {
            ASSERT_TRUE(game.play({hint.move.value_or(Move())}));
            ASSERT_NE(hint.reason, "");
            ASSERT_LT(game.played(), 600) << "deal " << deal;
        }
    }
}

TEST(SafeMoves, NeverLoseAGameThatCouldBeWon) {
    base::Rng rng(19);
    int tried = 0;
    for (int deal = 1; deal <= 150; ++deal) {
        Position position = dealt(deal, any_stock_rules(rng));
        for (const Move& step : solve(position, {.steps = 5000}).moves) {
            for (const Move& safe : safe_moves_home(position)) {
                Position next = position;
                next.apply(safe);
                ASSERT_NE(solve(next, {.steps = 5000}).verdict, Verdict::unwinnable) << "deal " << deal;
                ++tried;
            }
            position.apply(step);
        }
    }
    EXPECT_GT(tried, 1000);
}

TEST(SafeMoves, KeepACardThatAColumnMayNeed) {
    Position position;
    const auto home = [&](PileId pile, std::string_view top) {
        position[first_foundation + pile] = {};
        for (int rank = ace; rank <= card(top).rank(); ++rank)
            position[first_foundation + pile].cards.emplace_back(rank, card(top).suit());
    };
    home(0, "3H");
    home(1, "3S");
    home(2, "2C");
    home(3, "AD");
    EXPECT_FALSE(is_spare(position, card("4H")));
    home(2, "3C");
    EXPECT_TRUE(is_spare(position, card("4H")));
    position[first_foundation + 3] = {};
    EXPECT_FALSE(is_spare(position, card("4H")));
}

}  // namespace
}  // namespace klondike
