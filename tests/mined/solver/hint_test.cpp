#include "mined/solver/hint.h"

#include <map>

#include "mined/solver/helpers.h"

namespace mined {
namespace {

using HintKind = Hint::Kind;

bool numbers_prove(const Position& position, const std::vector<Square>& numbers, const Hint& hint) {
    return AllLayouts(position, numbers, false).risk(hint.square) == hint.risk;
}

// The fewest numbers that decide a square, up to 3 for "more".
std::size_t shortest_proof(const Position& position, Square square) {
    const auto numbers =
        squares_where(position.size(), [&](Square each) { return !position.is_covered(each); });
    std::size_t shortest = 3;
    for (const Square first : position.size().around(square)) {
        if (position.is_covered(first)) continue;
        for (const Square second : numbers) {
            const double risk = AllLayouts(position, {first, second}, false).risk(square);
            if (risk == 0 || risk == 1) shortest = std::min<std::size_t>(shortest, first == second ? 1 : 2);
        }
    }
    return shortest;
}

TEST(Hint, OneNumber) {
    EXPECT_EQ(next_hint(position_from("3x2x1 01H 011")),
              (Hint{HintKind::one_number,
                    {2, 0},
                    1,
                    {{1, 0}},
                    "The lit 1 touches only one covered square, so this square is its mine.",
                    "lesson-one-number"}));
}

TEST(Hint, TwoNumbers) {
    EXPECT_EQ(
        next_hint(position_from("5x2x2 HHHHH 11HHH")),
        (Hint{HintKind::two_numbers,
              {2, 0},
              0,
              {{1, 1}, {0, 1}},
              "Wherever the left 1 has its mine, the right 1 touches it too. That gives the right 1 its "
              "mine, so this square is safe.",
              "lesson-two-numbers"}));
    EXPECT_EQ(explain_square(position_from("5x2x2 HHHHH 11211"), {3, 0}).text,
              "The 1 allows at most 1 mine in the squares that it shares with the 2. The 2 needs 1 more and "
              "has only "
              "1 other covered square, so this square is a mine.");
}

TEST(Hint, AChain) {
    const Hint hint = explain_square(position_from("9x1x3 1H1H1HHHH"), {5, 0});
    EXPECT_EQ(hint.kind, HintKind::chain);
    EXPECT_EQ(hint.numbers.size(), 3U);
    EXPECT_EQ(
        hint.text,
        "The 1 left of this square needs 1 mine, and the other 2 lit numbers leave room for none elsewhere "
        "around it. So this square is a mine.");
}

TEST(Hint, TheCountOfMines) {
    EXPECT_EQ(
        next_hint(position_from("7x1x2 1FHH1HH")),
        (Hint{HintKind::count,
              {2, 0},
              0,
              {{4, 0}},
              "The numbers pin down 1 of the 2 mines, which leaves 1. The lit number needs that one, so none "
              "is left for this square: it is safe.",
              "lesson-count"}));
}

TEST(Hint, AWrongFlagComesFirst) {
    const Hint hint = next_hint(position_from("6x1x2 1H1FHH"));
    EXPECT_EQ(hint.kind, HintKind::wrong_flag);
    EXPECT_EQ(hint.square, (Square{3, 0}));
    EXPECT_EQ(hint.lesson, "lesson-wrong-flag");
}

TEST(Hint, AGuessGivesItsOddsAndFlagsProveNothing) {
    const Hint hint = next_hint(position_from("2x2x1 FH 11"));
    EXPECT_EQ(hint.kind, HintKind::guess);
    EXPECT_EQ(hint.risk, 0.5);
    EXPECT_EQ(
        hint.text,
        "No square is certain to be safe, so you must guess. This one is best: its chance of a mine is 50%.");
}

TEST(Hint, BeforeTheFirstMoveAndAfterTheLast) {
    EXPECT_EQ(next_hint(Position({9, 9, 10})).square, autoplay_start);
    EXPECT_EQ(next_hint(position_from("2x1x1 1F")).kind, HintKind::nothing);
    EXPECT_EQ(explain_square(position_from("2x1x1 1F"), {0, 0}).kind, HintKind::nothing);
}

TEST(Hint, PastTheBudgetItIsUndecided) {
    const Hint hint = next_hint(position_from("7x1x2 1FHH1HH"), {{}, 0});
    EXPECT_EQ(hint.kind, HintKind::undecided);
    EXPECT_GT(hint.risk, 0);
}

TEST(Hint, TheLitNumbersProveItAndNoneIsSpare) {
    std::map<HintKind, int> seen;
    test::check_property([&] {
        const Position position = pick_small_position();
        const AllLayouts truth(position);
        for (const Square square : truth.covered) {
            const Hint hint = explain_square(position, square);
            ++seen[hint.kind];
            RC_ASSERT(std::abs(hint.risk - truth.risk(square)) < 1e-12);
            RC_ASSERT((hint.kind == HintKind::guess) == (hint.risk > 0 && hint.risk < 1));
            if (hint.kind == HintKind::count) {
                const auto all =
                    squares_where(position.size(), [&](Square each) { return !position.is_covered(each); });
                RC_ASSERT(!numbers_prove(position, all, hint));
            }
            if (hint.kind > HintKind::chain) continue;
            RC_ASSERT(numbers_prove(position, hint.numbers, hint));
            for (const Square spare : hint.numbers) {
                std::vector<Square> others = hint.numbers;
                std::erase(others, spare);
                RC_ASSERT(!numbers_prove(position, others, hint));
            }
        }
    });
    for (const HintKind kind : {HintKind::one_number, HintKind::two_numbers, HintKind::chain, HintKind::count,
                                HintKind::wrong_flag, HintKind::guess})
        EXPECT_GT(seen[kind], 0);
}

TEST(Hint, NoSimplerDeductionIsLeft) {
    test::check_property([] {
        const Position position = pick_small_position();
        const AllLayouts truth(position);
        RC_PRE(truth.covered.size() <= 10U);
        const Hint hint = next_hint(position);
        if (hint.kind == HintKind::wrong_flag) return;
        for (const Square square : truth.covered) {
            const double risk = truth.risk(square);
            if (risk != 0 && (risk != 1 || position.at(square) == Position::flagged)) continue;
            RC_ASSERT(hint.kind <= HintKind::count);
            const std::size_t length = hint.kind == HintKind::one_number    ? 1
                                       : hint.kind == HintKind::two_numbers ? 2
                                                                            : 3;
            RC_ASSERT(length <= shortest_proof(position, square));
        }
    });
}

TEST(Hint, FollowingHintsPlaysRealGames) {
    base::Rng rng(4);
    for (int game = 0; game < 6; ++game) {
        Field field(random_board({30, 16, 99}, {15, 8}, FirstSquare::opens_area, rng), false);
        field.apply({Move::Kind::uncover, {15, 8}});
        while (field.result() == Result::unfinished) {
            const Hint hint = next_hint(field.position());
            ASSERT_NE(hint.risk, field.board().is_mine(hint.square) ? 0 : 1);
            ASSERT_TRUE(hint.kind > HintKind::chain || !hint.numbers.empty())
                << position_text(field.position());
            ASSERT_TRUE(field.apply({hint.risk == 1 ? Move::Kind::mark : Move::Kind::uncover, hint.square}));
        }
    }
}

TEST(Verdict, AProvableMine) {
    const Verdict verdict = judge_loss(position_from("6x1x2 1H1HHH"), {1, 0});
    EXPECT_EQ(verdict.text, "That square was provably a mine.");
    EXPECT_EQ(verdict.proof.square, (Square{1, 0}));
    EXPECT_EQ(verdict.proof.numbers, (std::vector<Square>{{0, 0}}));
}

TEST(Verdict, ANeedlessGamble) {
    const Verdict verdict = judge_loss(position_from("6x1x2 1H1HHH"), {4, 0});
    EXPECT_EQ(verdict.text, "That was a gamble (risk 50%) while a safe square could be proved.");
    EXPECT_EQ(verdict.proof.square, (Square{3, 0}));
}

TEST(Verdict, AForcedGuess) {
    const Position position = position_from("8x1x2 H1H1HHHH");
    EXPECT_EQ(judge_loss(position, {2, 0}).text,
              "A guess was forced. Your risk was 75%; the best on offer was 25%.");
    EXPECT_EQ(judge_loss(position, {7, 0}).text, "A guess was forced. Your risk was 25%, the best on offer.");
    EXPECT_TRUE(
        judge_loss(position, {7, 0}, {{}, 0}).text.starts_with("That position was too tangled to judge"));
}

}  // namespace
}  // namespace mined
