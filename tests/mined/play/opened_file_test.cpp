#include "mined/play/opened_file.h"

#include "mined/play/table.h"
#include "mined/solver/helpers.h"
#include "support/errors.h"
#include "support/keeping.h"

namespace mined {
namespace {

using testing::HasSubstr;

GameFile set_up_text(const std::string& text, std::uint64_t seed = 1) {
    return set_up(parse_game_file(text), seed);
}

TEST(PastedPosition, ComesBackExactly) {
    test::check_property([] {
        const Position position = pick_small_position();
        const Game game = play(set_up_text(position_text(position), test::pick_rng().next()).replay);
        RC_PRE(game.field().result() == Result::unfinished);
        RC_ASSERT(game.field().position() == position);
    });
}

TEST(PastedPosition, GetsEachLayoutAboutAsOften) {
    // The third square and any of the last four, or the first and the fifth.
    std::map<std::string, int> times;
    for (std::uint64_t seed = 0; seed < 500; ++seed)
        ++times[board_text(set_up_text("9x1x2\nH1H1HHHHH\n", seed).replay.board)];
    EXPECT_EQ(times.size(), 5U);
    for (const auto& [rows, count] : times) EXPECT_NEAR(count, 100, 35) << rows;
}

TEST(PastedPosition, ALargeTangledOneGetsALayout) {
    base::Rng rng(7);
    const Position position = scattered(random_board({30, 16, 99}, {}, FirstSquare::safe, rng), 30, rng);
    EXPECT_TRUE(play(set_up_text(position_text(position)).replay).field().position() == position);
}

TEST(PastedPosition, AnImpossibleOneIsRefusedWithTheCause) {
    EXPECT_THAT(test::error_of([] { set_up_text("3x1x1\n2HH\n"); }),
                HasSubstr("the 2 at [0, 0] touches only 1"));
}

TEST(PastedPosition, TenThousandSquaresIsTheLimit) {
    EXPECT_EQ(set_up_text(position_text(Position({100, 100, 9}))).replay.board.size(), (Size{100, 100, 9}));
    EXPECT_THAT(test::error_of([] {
                    set_up_text(position_text(Position({101, 100, 9})));
                }),
                HasSubstr("limit of 10,000"));
}

TEST(PastedPosition, IsAnAssistedGameThatIsKept) {
    Table table;
    const std::string position = "5x2x2\n001FH\n001HH\n";
    table.play->play_from(set_up_text(position).replay);
    EXPECT_TRUE(table.play->assisted());
    table.exit_and_restart();
    EXPECT_EQ(position_text(table.play->field().position()), position);
}

TEST(PastedPosition, UndoReturnsToTheGameBeforeAndThePositionWaitsUncounted) {
    Table table;
    table.mark({0, 0});
    table.play->play_from(set_up_text("5x2x2\n001FH\n001HH\n").replay);
    table.play->undo();
    EXPECT_EQ(table.play->field().size(), default_size);
    const auto waiting = test::unfinished(*table.run, *table.play);
    ASSERT_EQ(waiting.size(), 1U);
    EXPECT_FALSE(game_to_count(waiting[0]));
}

// The moves are 'u'ncover, 'f'lag or 'c'lear around, with x and y.
Verdict verdict_after(const std::string& rows, const std::string& moves) {
    Table table;
    table.set_up(rows);
    for (const std::string_view move : base::split(moves, ' ')) {
        using enum Move::Kind;
        table.play->make({move[0] == 'u'   ? uncover
                          : move[0] == 'f' ? mark
                                           : clear_around,
                          {move[1] - '0', move[2] - '0'}});
    }
    EXPECT_EQ(table.play->field().result(), Result::lost);
    table.play->assistant().judge_loss();
    table.run->settle();
    return table.play->assistant().verdict().value();
}

TEST(ChordVerdict, NamesAFlagThatWasProvablyWrong) {
    const Verdict verdict = verdict_after(".*...*\n", "u00 u20 f30 c20");
    EXPECT_EQ(verdict.text,
              "You cleared around a number that had a wrong flag. The numbers showed that the flagged square "
              "was safe.");
    EXPECT_EQ(std::pair(verdict.proof.kind, verdict.proof.square),
              std::pair(Hint::Kind::wrong_flag, Square{3, 0}));
}

TEST(ChordVerdict, KnowsFlagsThatCouldNotBothBeRight) {
    const Verdict verdict = verdict_after("*..\n..*\n...\n", "u01 u11 f00 f10 c11");
    EXPECT_THAT(verdict.text, HasSubstr("could not all be right"));
    EXPECT_EQ(verdict.proof.square, (Square{1, 0}));
}

TEST(ChordVerdict, GivesTheOddsOfAFlagThatWasAGuess) {
    const Verdict verdict = verdict_after("*..\n", "u10 f20 c10");
    EXPECT_THAT(verdict.text,
                HasSubstr("You had to guess, and the chance of a mine under the flag was 50%."));
    EXPECT_THAT(verdict_after("*...\n", "u10 f20 c10").text,
                HasSubstr("but there was a safe square to find"));
}

}  // namespace
}  // namespace mined
