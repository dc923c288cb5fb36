#include "mined/solver/hint.h"

#include <map>

#include "mined/solver/helpers.h"

namespace mined {
namespace {

using HintKind = Hint::Kind;

// With the flags that can be proved right, other than one on the square itself.
bool numbers_prove(const Position& position, const std::vector<Square>& numbers, const Hint& hint) {
    const AllLayouts truth(position);
    AllLayouts allowed(position, numbers, false);
    for (const Square flag : truth.covered) {
        if (position.at(flag) == Position::flagged && truth.risk(flag) == 1 && flag != hint.square)
            std::erase_if(allowed.layouts, [&](unsigned layout) { return (layout & truth.bit(flag)) == 0; });
    }
    return allowed.risk(hint.square) == hint.risk;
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
    const Hint hint = next_hint(position_from("3x2x1 01H 011"));
    EXPECT_EQ(hint.square, (Square{2, 0}));
    EXPECT_EQ(hint.numbers, (std::vector<Square>{{1, 0}}));
    EXPECT_EQ(hint.text,
              "The highlighted 1 needs one mine. It touches only one covered square. That means this square "
              "is a mine.");
    EXPECT_EQ(hint.lesson, "course-mark");
}

TEST(Hint, TwoNumbers) {
    const Hint hint = next_hint(position_from("5x2x2 HHHHH 11HHH"));
    EXPECT_EQ(hint.square, (Square{2, 0}));
    EXPECT_EQ(hint.lettered, (std::vector<Square>{{0, 0}, {1, 0}}));
    EXPECT_EQ(
        hint.text,
        "The highlighted 1 on the left needs one mine. That mine must be in A or B. The highlighted 1 on the "
        "right touches those squares too. It needs only one mine. That means this square is safe.");
}

TEST(Hint, ItsLessonIsTheStepThatTeachesIt) {
    const auto lesson = [](const char* position, Square square) {
        return explain_square(position_from(position), square).lesson;
    };
    EXPECT_EQ(lesson("4x2x1 0111 01FH", {3, 1}), "course-number");
    EXPECT_EQ(lesson("5x2x2 HHHHH 11HHH", {2, 0}), "course-1-1");
    EXPECT_EQ(lesson("6x2x4 HHHHHH H2122H", {4, 0}), "course-1-2");
    EXPECT_EQ(lesson("6x3x3 HHF200 H3F200 H21100", {0, 0}), "course-reduce");
    EXPECT_EQ(lesson("7x3x6 HHHHHHH H31113H H10001H", {3, 0}), "course-chain");
    EXPECT_EQ(lesson("2x2x1 HH 11", {0, 0}), "course-guess");
}

TEST(Hint, TheCountOfMines) {
    const Hint hint = next_hint(position_from("7x1x2 1FHH1HH"));
    EXPECT_EQ(hint.square, (Square{2, 0}));
    EXPECT_EQ(hint.numbers, (std::vector<Square>{{4, 0}}));
    EXPECT_EQ(hint.text,
              "One mine is left to find. The highlighted number needs that many, so none is left over. That "
              "means this square is safe.");
    EXPECT_EQ(hint.lesson, "course-count");
}

TEST(Hint, AWrongFlagComesFirst) {
    const Hint hint = next_hint(position_from("6x1x2 1H1FHH"));
    EXPECT_EQ(hint.kind, HintKind::wrong_flag);
    EXPECT_EQ(hint.square, (Square{3, 0}));
    EXPECT_EQ(hint.lettered, (std::vector<Square>{{1, 0}}));
}

TEST(Hint, AGuessGivesItsOddsAndFlagsProveNothing) {
    const Hint hint = next_hint(position_from("2x2x1 FH 11"));
    EXPECT_EQ(hint.kind, HintKind::guess);
    EXPECT_EQ(hint.risk, 0.5);
    EXPECT_EQ(hint.text,
              "No square is certain to be safe, so you must guess. This one is the best choice, and its "
              "chance of a mine is 50%.");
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

TEST(Hint, TheHighlightedNumbersAndTheRightFlagsProveIt) {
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
            if (hint.kind == HintKind::numbers) RC_ASSERT(numbers_prove(position, hint.numbers, hint));
        }
    });
    for (const HintKind kind : {HintKind::numbers, HintKind::count, HintKind::wrong_flag, HintKind::guess})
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
            RC_ASSERT(hint.is_proof());
            RC_ASSERT(shortest_proof(position, hint.square) <= shortest_proof(position, square));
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
            ASSERT_TRUE(hint.kind != HintKind::numbers || !hint.numbers.empty())
                << position_text(field.position());
            ASSERT_TRUE(field.apply({hint.risk == 1 ? Move::Kind::mark : Move::Kind::uncover, hint.square}));
        }
    }
}

TEST(Verdict, AProvableMine) {
    const Verdict verdict = judge_loss(position_from("6x1x2 1H1HHH"), {1, 0});
    EXPECT_EQ(verdict.text, "The numbers showed that this was a mine.");
    EXPECT_EQ(verdict.proof.square, (Square{1, 0}));
    EXPECT_EQ(verdict.proof.numbers, (std::vector<Square>{{0, 0}}));
}

TEST(Verdict, ANeedlessGamble) {
    const Verdict verdict = judge_loss(position_from("6x1x2 1H1HHH"), {4, 0});
    EXPECT_EQ(verdict.text, "You guessed (50% risk), but there was a safe square to find.");
    EXPECT_EQ(verdict.proof.square, (Square{3, 0}));
}

TEST(Verdict, AForcedGuess) {
    const Position position = position_from("8x1x2 H1H1HHHH");
    EXPECT_EQ(judge_loss(position, {2, 0}).text,
              "You had to guess. Your risk was 75%, but another square had only 25%.");
    EXPECT_EQ(judge_loss(position, {7, 0}).text,
              "You had to guess, and no square was safer than yours (25% risk).");
    EXPECT_TRUE(judge_loss(position, {7, 0}, {{}, 0}).text.starts_with("That position was too complex"));
}

}  // namespace
}  // namespace mined
