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

TEST(Reasons, TheLitNumbersAndTheFlagsProveWhatIsSaid) {
    test::check_property([] {
        const Position position = with_proved_flags(pick_small_position());
        const AllLayouts all(position);
        for (const Square square : covered_in(position)) {
            const double risk = all.risk(square);
            if (position.at(square) == Position::flagged || (risk > 0 && risk < 1)) continue;
            const Reason reason = reason_for(position, square, risk == 1);
            if (reason.effort >= untold_effort / 2 && reason.effort < untold_effort)
                continue;  // by the count
            AllLayouts lit(position, reason.numbers, false);
            for (const Square flag : covered_in(position)) {
                if (position.at(flag) == Position::flagged)
                    std::erase_if(lit.layouts,
                                  [&](unsigned layout) { return (layout & lit.bit(flag)) == 0; });
            }
            RC_ASSERT(lit.risk(square) == risk);
            RC_ASSERT(reason.text.ends_with(risk == 1 ? "this square is a mine." : "this square is safe."));
        }
    });
}

TEST(Reasons, ReadAsALearnerNeedsThem) {
    const auto text = [](const char* position, Square square, bool mine) {
        return reason_for(position_from(position), square, mine).text;
    };
    EXPECT_EQ(text("4x2x1 0111 01FH", {3, 1}, false),
              "The lit 1 already touches a flag. That is its one mine, so this square is safe.");
    EXPECT_EQ(text("6x2x3 HHHHHH H2122H", {4, 0}, true),
              "The lit 1 needs 1 mine, so A and B hold at most 1 between them. The lit 2 needs 2 mines and "
              "has just 1 other square, so this square is a mine.");
    EXPECT_EQ(text("6x2x3 HHHHHH H2122H", {1, 0}, false),
              "The lit 2 needs 2 mines. C can hold only 1, so 1 must be in A or B. The lit 1 touches those "
              "squares too and needs only 1 mine, so this square is safe.");
    EXPECT_EQ(text("7x3x6 HHHHHHH H31113H H10001H", {3, 0}, false),
              "Suppose that this square is a mine. The right lit 1 already has its mine (this square), so A "
              "and B are safe. The lit 3 needs 3 mines and "
              "has only 3 squares left, so C and D are mines. But now the left lit 1 touches too many mines: "
              "C and D. That cannot be, so this square is safe.");
    EXPECT_EQ(text("5x4x4 001FH 0013F 0002H 0001H", {4, 2}, false),
              "2 mines are left. If this square were a mine, the lit numbers would leave room for only 1 "
              "mine in all, so it is safe.");
}

}  // namespace
}  // namespace mined
