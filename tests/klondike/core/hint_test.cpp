#include "klondike/solver/hint.h"

#include "klondike/core/helpers.h"
#include "klondike/rules/card_names.h"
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
    EXPECT_EQ(hint_after(1, "AH>F"), "AS>F: You will not need it in the columns.");
    EXPECT_EQ(hint_after(1, "AH>F AS>F"), "JS>1: That uncovers a card in column 7.");
    EXPECT_EQ(hint_after(1, "AH>F AS>F JS>1 9D>2 3H>4"), "D: There is no useful move on the table.");
    EXPECT_EQ(hint_after(1, "AH>F AS>F JS>1 9D>2 3H>4 D"),
              "4D>3: You can then move the 3 of clubs on top of it, which uncovers a card.");
}

TEST(Hints, DoNotEmptyAColumnForTheKingThatTheMoveBuildsOn) {
    Position position;
    position[first_column] = {{card("QH")}};
    position[first_column + 1] = {{card("5D"), card("KC")}, 1};
    for (int index = 2; index < column_count; ++index)
        position[first_column + index] = {{Card(index + 2, Suit::spades)}};
    for (int index = 0; index < deck_size; ++index) {
        if (position.find(Card::at(index)).pile == stock) position[stock].cards.push_back(Card::at(index));
    }
    position[stock].face_down = position[stock].size();
    const Hint hint = find_hint(position, {}, {.steps = 0});
    EXPECT_EQ(hint.move, Move::carry(card("QH"), first_column + 1));
    EXPECT_EQ(hint.reason,
              "That empties a column. You can then move the king's whole run there, which uncovers a card.");
}

TEST(Hints, DoNotClaimToMakeRoomForACardThatHadRoomBefore) {
    Position position;
    position[first_column] = {{card("9D"), card("8S")}};
    position[first_column + 1] = {{card("9H")}};
    position[first_column + 2] = {{card("8C"), card("7D")}};
    const Plan plan(position,
                    {Move::carry(card("8S"), first_column + 1), Move::carry(card("7D"), first_column + 1)});
    EXPECT_EQ(find_hint(position, plan, {.steps = 0}).reason, "That prepares a later move.");
}

// Before any warning, a reason speaks of other cards than those that the move has just named.
bool repeats_a_card(const Position& position, const Move& move, const std::string& reason) {
    const std::string why = reason.substr(0, reason.find("Moving"));
    const auto names = [&](Card card) { return why.find(card_object(card)) != std::string::npos; };
    return move.kind == Move::Kind::carry &&
           (names(move.card) || (!position[move.to].empty() && names(position[move.to].top())));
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
            ASSERT_FALSE(repeats_a_card(game.position(), hint.move.value_or(Move()), hint.reason))
                << hint.reason;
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

TEST(Finish, IsOfferedWheneverEveryColumnIsFaceUpAndTheGameCanBeWon) {
    int beyond_drawing = 0;
    for (const StockRules rules : {StockRules{3}, StockRules{3, 3}, StockRules{1, 1}}) {
        for (int deal = 1; deal <= 25; ++deal) {
            Position position = lay_out(shuffled_pack(deal), rules);
            for (const Move& move : solve(position, {.steps = 20'000}).moves) {
                const std::vector<Move> finish = finishing_moves(position);
                ASSERT_EQ(finish.empty(), position.hides_a_column_card()) << deal;
                ASSERT_TRUE(finish.empty() || wins(position, finish)) << deal;
                if (!finish.empty() && moves_straight_home(position).empty()) ++beyond_drawing;
                position.apply(move);
            }
        }
    }
    EXPECT_GT(beyond_drawing, 0);
}

}  // namespace
}  // namespace klondike
