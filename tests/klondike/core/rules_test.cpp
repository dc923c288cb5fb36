#include <set>

#include "klondike/core/helpers.h"
#include "support/property.h"

namespace klondike {
namespace {

TEST(Rules, ColumnsBuildDownInAlternateColours) {
    Game game(1, Rules{});
    EXPECT_FALSE(play_text(game, "4C>3")) << "black on black";
    EXPECT_FALSE(play_text(game, "TS>1")) << "two ranks below";
    EXPECT_FALSE(play_text(game, "QH>F"));
    EXPECT_FALSE(play_text(game, "QD>F")) << "face down";
    EXPECT_TRUE(play_text(game, "AH>F AS>F JS>6 D 4D>3 3C>3"));
    EXPECT_FALSE(play_text(game, "4D>F")) << "covered";
    EXPECT_EQ(game.position()[first_column + 2].size(), 5);
}

TEST(Rules, OnlyAKingFillsAnEmptyColumnAndARunMovesWhole) {
    Game game(1, Rules{});
    ASSERT_TRUE(play_text(game, "AS>F D 4D>3 3C>3 QH>5"));
    EXPECT_FALSE(play_text(game, "TS>1"));
    EXPECT_TRUE(play_text(game, "KS>1"));
    EXPECT_EQ(game.position()[first_column].cards, (std::vector{card("KS"), card("QH")}));
}

TEST(Rules, ACardComesBackFromItsFoundation) {
    Game game(1, Rules{});
    ASSERT_TRUE(play_text(game, "AH>F AS>F JS>6 D 4D>3 3C>3 QH>5 KS>1"));
    Position position = game.position();
    position[first_column + 1].cards.back() = card("2H");
    position[stock].cards[1] = card("TS");
    EXPECT_FALSE(position.allows(Move::carry(card("AS"), first_foundation + 3)));
    EXPECT_FALSE(position.allows(Move::carry(card("AH"), first_column + 1)));
    EXPECT_TRUE(position.allows(Move::carry(card("AS"), first_column + 1)));
}

TEST(Rules, ThePassesAreCounted) {
    for (const auto& [rules, draws] :
         {std::pair{StockRules{3, 1}, 8}, {{3, 3}, 26}, {{1, 1}, 24}, {{1, 3}, 74}}) {
        Game game(1, {rules});
        while (game.play({Move::draw()})) {
        }
        EXPECT_EQ(game.played(), draws);
    }
    Game game(1, Rules{});
    for (int draw = 0; draw < 900; ++draw) ASSERT_TRUE(game.play({Move::draw()}));
    EXPECT_EQ(game.position()[stock], dealt(1)[stock]);
}

TEST(Rules, WithoutAutoflipAnExposedCardWaits) {
    Game game(1, Rules{});
    game.play({Move::carry(card("AS"), first_foundation)});
    EXPECT_FALSE(game.position().allows(Move::carry(card("JS"), first_column)));
    EXPECT_TRUE(play_text(game, "T7 JS>1"));
}

TEST(Scoring, Standard) {
    Game game(1, Rules{});
    ASSERT_TRUE(play_text(game, "AH>F"));
    EXPECT_EQ(game.score(0), 15);
    ASSERT_TRUE(play_text(game, "D 4D>3"));
    EXPECT_EQ(game.score(9999), 20);
    EXPECT_EQ(game.score(10000), 18);
    EXPECT_EQ(game.score(1000000), 0);
    ASSERT_TRUE(play_text(game, "AC>F 3C>3"));
    const auto turn_waste = [&] {
        for (const int pass = game.position().pass; game.position().pass == pass;) game.play({Move::draw()});
        return game.score(0);
    };
    EXPECT_EQ(turn_waste(), 35);
    EXPECT_EQ(turn_waste(), 35);
    EXPECT_EQ(turn_waste(), 15);
    EXPECT_EQ(turn_waste(), 0);
}

TEST(Scoring, TheClockLeavesNoDebt) {
    Game game(1, Rules{});
    ASSERT_TRUE(game.play({Move::carry(card("AH"), first_foundation), 305000}));
    EXPECT_EQ(game.score(305000), 10);
    EXPECT_EQ(game.score(310000), 8);
    ASSERT_TRUE(game.play({Move::carry(card("AS"), first_foundation + 1), 321000}));
    EXPECT_EQ(game.score(321000), 16);
    game.undo();
    EXPECT_EQ(game.score(321000), 6);
    game.redo();
    EXPECT_EQ(game.score(330000), 14);
}

TEST(Scoring, VegasNoneAndTheTimeBonus) {
    Game vegas(1, {{}, Scoring::vegas});
    EXPECT_EQ(vegas.score(0), -52);
    ASSERT_TRUE(play_text(vegas, "AH>F"));
    EXPECT_EQ(vegas.score(50000), -47);
    EXPECT_EQ(won_game(1, {{}, Scoring::vegas}).score(0), 208);
    EXPECT_EQ(won_game(1, {{}, Scoring::none}).score(50000), 0);
    const int untimed = won_game(1, {{}, Scoring::standard, false}).score(100000);
    EXPECT_EQ(won_game(1, {}).score(100000), untimed - 20 + 7000);
}

TEST(Game, UndoTakesAnAutomaticMoveWithThePlayersOwn) {
    Game game(1, Rules{});
    ASSERT_TRUE(play_text(game, "AH>F AS>F"));
    game.undo();
    EXPECT_EQ(game.played(), 2);
    EXPECT_EQ(game.move_count(), 1);
    game.redo();
    EXPECT_EQ(game.played(), 4);
    game.undo();
    game.play({Move::draw()});
    EXPECT_FALSE(game.can_redo());
}

TEST(Game, AnyPlayKeepsTheCardsAndCanBeUndoneAndRedone) {
    test::check_property([] {
        base::Rng rng = test::pick_rng();
        Game game(test::pick(1, 100000), {any_stock_rules(rng)});
        const Position start = game.position();
        play_at_random(game, test::pick(0, 80), rng);
        const Position end = game.position();
        const int score = game.score(0);

        std::multiset<int> cards;
        for (const Pile& pile : end.piles) {
            for (const Card each : pile.cards) cards.insert(each.index());
        }
        for (int index = 0; index < deck_size; ++index) RC_ASSERT(cards.count(index) == 1U);
        for (const Move& move : end.legal_moves()) RC_ASSERT(parse_move(end, exact_move_text(move)) == move);

        while (game.can_undo()) game.undo();
        RC_ASSERT(game.position() == start);
        while (game.can_redo()) game.redo();
        RC_ASSERT(game.position() == end);
        RC_ASSERT(game.score(0) == score);
    });
}

TEST(Game, AFinishThatCostsPointsIsNotFree) {
    const auto first_free = [](Scoring scoring) {
        int moves = 0;
        for (const int deal : {1, 2, 3, 4, 5, 6}) {
            Game game = won_game(deal, {{1}, scoring});
            for (game.go_to(0); !finish_is_free(game);) game.redo();
            moves += game.played();
        }
        return moves;
    };
    EXPECT_LT(first_free(Scoring::vegas), first_free(Scoring::standard));
}

TEST(Game, TheFinishIsOfferedOnlyWhenItWins) {
    EXPECT_TRUE(moves_straight_home(dealt(1)).empty());
    for (const int deal : {1, 2, 3, 4}) {
        const auto stops = won_game(deal, {}).history();
        int offered = 0;
        for (const auto& [played, position] : stops) {
            const std::vector<Move> moves = moves_straight_home(position);
            if (moves.empty()) continue;
            ++offered;
            EXPECT_TRUE(wins(position, moves));
        }
        EXPECT_GT(offered, 5);
    }
}

}  // namespace
}  // namespace klondike
