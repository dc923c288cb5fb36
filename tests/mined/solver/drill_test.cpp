#include "mined/solver/drill.h"

#include <set>

#include "mined/formats/board_text.h"
#include "mined/rules/recording.h"
#include "mined/solver/oracle.h"
#include "mined/solver/reason.h"
#include "support/files.h"
#include "support/process.h"

namespace mined {
namespace {

std::optional<Technique> technique_by_oracle(const Position& position) {
    Oracle oracle(position);
    if (oracle.by_numbers(1).knows_safe()) return Technique::one;
    if (oracle.by_numbers(2).knows_safe()) return Technique::two;
    if (oracle.by_all(false).knows_safe()) return Technique::chain;
    return oracle.by_all(true).knows_safe() ? std::optional(Technique::count) : std::nullopt;
}

test::Finished run_drill(const std::string& kind, const std::string& count) {
    return test::run(
        {test::built_program("mined"), "drill", "--kind", kind, "--count", count, "--seed", "17"});
}

TEST(Drill, PrintsVariedPositionsOfJustThatKindWithRightFlags) {
    for (const Technique kind : {Technique::one, Technique::two, Technique::chain, Technique::count}) {
        const std::string id(technique_ids.at(static_cast<std::size_t>(kind)));
        const std::string output = run_drill(id, "20").output;
        EXPECT_EQ(run_drill(id, "20").output, output);
        std::set<std::string> different;
        for (const auto& found : parse_positions(output)) {
            const Position& position = found.position;
            different.insert(position_text(position));
            EXPECT_EQ(technique_by_oracle(position), kind) << position_text(position);
            EXPECT_EQ(with_proved_flags(position), position);
        }
        EXPECT_EQ(different.size(), 20U);
    }
}

// The sum is that of what 1.2.0 prints. About a tenth of these positions depend on the limit to a proof's
// size.
TEST(Drill, ASeedKeepsItsChains) {
    std::uint32_t sum = 0;
    for (const char sign : run_drill("chain", "200").output) sum = sum * 31 + static_cast<std::uint8_t>(sign);
    EXPECT_EQ(sum, 3072776640U);
}

TEST(Drill, AWrongKindExits2AndNamesTheKinds) {
    const test::Finished run = run_drill("three", "1");
    EXPECT_EQ(run.status, 2);
    EXPECT_NE(run.errors.find("one, two, chain, count"), std::string::npos);
}

TEST(Drill, AMistakeIsAGuessWhileASquareWasProvablySafe) {
    const Board board = parse_boards("..*..\n.....\n....*\n.*...\n").front();
    Recording recording({board}, board.size());
    const auto make = [&](Move move) {
        for (const Event& event : Recording::click_for(move)) recording.handle(event, 0);
    };
    make({Move::Kind::uncover, {0, 0}});
    const Position opened = recording.field().position();
    make({Move::Kind::mark, {4, 0}});
    make({Move::Kind::uncover, {4, 3}});
    EXPECT_EQ(mistakes_in(recording.replay(), 5), std::vector{opened});
    EXPECT_TRUE(mistakes_in(recording.replay(), 0).empty());
}

TEST(Reasons, AHintAndAnExerciseUseTheSameWords) {
    test::check_property([] {
        const Position position = with_proved_flags(pick_small_position());
        for (const Square square : covered_in(position)) {
            const Hint hint = explain_square(position, square);
            if (position.at(square) == Position::flagged || !hint.is_proof()) continue;
            RC_ASSERT(hint == reason_for(position, square, hint.risk));
            RC_ASSERT(
                hint.text.ends_with(hint.is_mine() ? "this square is a mine." : "this square is safe."));
        }
    });
}

TEST(Reasons, ReadAsALearnerNeedsThem) {
    const auto text = [](const char* position, Square square) {
        return explain_square(position_from(position), square).text;
    };
    EXPECT_EQ(text("4x2x1 0111 01FH", {3, 1}),
              "The highlighted 1 already touches a flag, so it needs no more mines. That means this square "
              "is safe.");
    EXPECT_EQ(
        text("6x2x4 HHHHHH H2122H", {4, 0}),
        "The highlighted 1 needs one mine. So there is at most one mine among A and B. The highlighted 2 "
        "needs 2 mines. It touches those squares and only one other. That means this square is a mine.");
    EXPECT_EQ(text("6x2x4 HHHHHH H2122H", {1, 0}),
              "The highlighted 2 needs 2 mines. Only one of them can be outside A and B. So at least one is "
              "in those squares. The highlighted 1 touches those squares too. It needs only one mine. That "
              "means this square is safe.");
    EXPECT_EQ(
        text("7x3x6 HHHHHHH H31113H H10001H", {3, 0}),
        "Suppose that this square is a mine. The highlighted 1 on the right touches this square, so it "
        "now has its mine. So A and B are safe. The highlighted 3 needs 3 mines. It has only 3 squares "
        "left. So C and D are mines too. The highlighted 1 on the left now touches too many mines. That is "
        "impossible, so this square is safe.");
    EXPECT_EQ(text("5x4x4 001FH 0013F 0002H 0001H", {4, 2}),
              "2 mines are left to find. Suppose that this square is a mine. The numbers would then leave no "
              "room for that many mines. That is impossible, so this square is safe.");
}

}  // namespace
}  // namespace mined
