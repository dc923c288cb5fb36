#include "mined/solver/odds.h"

#include <cmath>
#include <numeric>

#include "mined/solver/helpers.h"
#include "support/errors.h"

namespace mined {
namespace {

double expected_mines(const Odds& odds) {
    return std::accumulate(odds.risks.begin(), odds.risks.end(), 0.0);
}

void expect_no_false_proof(const Odds& odds, const Board& board) {
    const auto wrong = [&](Square square) {
        const double risk = odds.risk(square);
        return !(risk >= 0 && risk <= 1) || risk == (board.is_mine(square) ? 0 : 1);
    };
    EXPECT_EQ(squares_where(board.size(), wrong).size(), 0U);
}

std::string impossible(const std::string& text) {
    return test::error_of([&] { odds_of(position_from(text)); });
}

TEST(Odds, WeighLayoutsByTheMinesLeftForTheOtherSquares) {
    // The middle mine leaves one for three squares; the outer two leave none.
    const Odds odds = odds_of(position_from("8x1x2 H1H1HHHH"));
    EXPECT_TRUE(odds.exact);
    EXPECT_DOUBLE_EQ(odds.risk({2, 0}), 0.75);
    EXPECT_DOUBLE_EQ(odds.risk({0, 0}), 0.25);
    EXPECT_DOUBLE_EQ(odds.risk({7, 0}), 0.25);
}

TEST(Odds, MatchBruteForce) {
    test::check_property([] {
        for (int round = 0; round < 5; ++round) {
            const Position position = pick_small_position();
            const AllLayouts truth(position);
            const Odds odds = odds_of(position);
            RC_ASSERT(odds.exact);
            for (const Square square : truth.covered) {
                const double risk = truth.risk(square);
                RC_ASSERT(std::abs(odds.risk(square) - risk) <= (risk == 0 || risk == 1 ? 0 : 1e-12));
            }
        }
    });
}

TEST(Odds, RefuseJustThePositionsThatNoBoardFits) {
    test::check_property([] {
        const Position real = pick_small_position();
        Size size = real.size();
        size.mines += test::pick(-1, 1);
        Position changed(size);
        for (const Square square : covered_in(changed)) changed.set(square, real.at(square));
        const Square square = size.square(test::pick(0, size.squares() - 1));
        if (!real.is_covered(square))
            changed.set(square, std::clamp(real.at(square) + test::pick(-1, 1), 0, 8));
        const bool refused = test::error_of([&] { odds_of(changed); }) != "no error";
        RC_ASSERT(refused == AllLayouts(changed).layouts.empty());
    });
}

TEST(Odds, NameWhatIsAtFault) {
    EXPECT_EQ(impossible("3x2x2 HH1 041"),
              "impossible position: the 4 at [1, 1] touches only 2 covered squares");
    EXPECT_EQ(impossible("2x1x0 10"), "impossible position: the 1 at [0, 0] touches no covered square");
    EXPECT_EQ(impossible("2x2x1 HH 12"),
              "impossible position: these numbers contradict each other: the 1 at [0, 1], the 2 at [1, 1]");
    EXPECT_EQ(impossible("4x1x3 1HH0"),
              "impossible position: no layout of 3 mines fits the numbers and the covered squares");
    EXPECT_EQ(impossible("4x1x0 H1HH"),
              "impossible position: no layout of 0 mines fits the numbers and the covered squares");
}

TEST(Odds, DoNotOverflowOnTheLargestBoards) {
    base::Rng rng(1);
    for (const Size size :
         {Size{64, 64, 800}, Size{64, 64, 2048}, Size{64, 64, 4000}, Size{255, 255, 13000}}) {
        const Board board = random_board(size, {0, 0}, FirstSquare::safe, rng);
        const Odds odds = odds_of(scattered(board, size.width == 64 ? 8 : 1, rng));
        EXPECT_TRUE(odds.exact) << to_text(size);
        EXPECT_NEAR(expected_mines(odds), size.mines, 1e-6) << to_text(size);
        expect_no_false_proof(odds, board);
    }
}

TEST(Odds, ATinyRiskIsNoProof) {
    // Mines are so rare here that nearly every one must serve two numbers.
    Position position(Size{255, 255, 70});
    for (int x = 1; x < 255; x += 2) position.set({x, 0}, 1);
    const Odds odds = odds_of(position);
    EXPECT_TRUE(odds.exact);
    for (const Square square : covered_in(position)) ASSERT_GT(odds.risk(square), 0);
}

TEST(Odds, PastTheBudgetTheyAreEstimatesThatProveNothingFalse) {
    base::Rng rng(2);
    const Board board = random_board({30, 16, 99}, {0, 0}, FirstSquare::safe, rng);
    const Position position = scattered(board, 20, rng);
    const Odds truth = odds_of(position);
    ASSERT_TRUE(truth.exact);
    for (const std::int64_t steps : {0, 1000, 10000}) {
        const Odds odds = odds_of(position, {{}, steps});
        EXPECT_FALSE(odds.exact);
        EXPECT_NEAR(expected_mines(odds), 99, 1);
        double error = 0;
        for (const Square square : covered_in(position)) {
            const double risk = odds.risk(square);
            EXPECT_TRUE((risk > 0 && risk < 1) || risk == truth.risk(square));
            error += std::abs(risk - truth.risk(square));
        }
        EXPECT_LT(error / static_cast<double>(covered_in(position).size()), 0.03);
    }
}

TEST(Odds, AMeshOfNumbersEndsInEstimates) {
    base::Rng rng(3);
    const Board board = random_board({64, 64, 1500}, {0, 0}, FirstSquare::safe, rng);
    const Odds odds = odds_of(scattered(board, 45, rng));
    EXPECT_FALSE(odds.exact);
    expect_no_false_proof(odds, board);
}

TEST(Odds, StopWhenAsked) {
    std::stop_source source;
    source.request_stop();
    EXPECT_FALSE(odds_of(position_from("8x1x2 H1H1HHHH"), {source.get_token()}).exact);
}

TEST(Odds, APercentageClaimsNoFalseCertainty) {
    EXPECT_EQ(risk_percent(0), 0);
    EXPECT_EQ(risk_percent(1e-9), 1);
    EXPECT_EQ(risk_percent(0.126), 13);
    EXPECT_EQ(risk_percent(0.9999), 99);
    EXPECT_EQ(risk_percent(1), 100);
}

}  // namespace
}  // namespace mined
