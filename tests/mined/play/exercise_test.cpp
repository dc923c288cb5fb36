#include "mined/play/exercise.h"

#include <gmock/gmock.h>

#include "mined/solver/drill.h"
#include "mined/solver/oracle.h"
#include "support/errors.h"
#include "support/files.h"

namespace mined {
namespace {

using testing::HasSubstr;

Exercise exercise_from(const std::string& text, Exercise::Goal goal = Exercise::Goal::all) {
    const Position position = position_from(text);
    return {position, position.size().mines > 0, goal};
}

// The move that Show me has asked for.
Move move_shown(const Exercise& exercise) {
    const Answer& answer = exercise.answer();
    if (answer.hint.text.ends_with("around the highlighted number."))
        return {Move::Kind::clear_around, answer.hint.numbers.at(0)};
    return {answer.hint.is_mine() ? Move::Kind::mark : Move::Kind::uncover, answer.hint.square};
}

// The example meets its one number, could really happen, and shows no mine beyond that number.
void expect_small_true_example(const Exercise& tried, Move move) {
    const Answer& answer = tried.answer();
    const Position& position = tried.position();
    ASSERT_EQ(answer.pictures.back(),
              std::pair(move.square, move.marks() ? Picture::wrong_mark : Picture::exploded));
    if (answer.hint.is_proof() || answer.hint.numbers.empty()) {
        EXPECT_EQ(answer.pictures.size(), 1U);
        return;
    }
    ASSERT_EQ(answer.hint.numbers.size(), 1U);
    int shown = 0;
    int flags = 0;
    for (const Square square : position.size().around(answer.hint.numbers[0])) {
        flags += position.at(square) == Position::flagged ? 1 : 0;
        if (std::ranges::count(answer.pictures, std::pair(square, Picture::mine)) == 0) continue;
        ++shown;
        EXPECT_GT(tried.odds().risk(square), 0);
    }
    EXPECT_EQ(shown + flags, position.at(answer.hint.numbers[0]));
    EXPECT_EQ(shown + 1, std::ssize(answer.pictures));
}

// Tries both moves on every covered square.
void expect_true_answers(const Exercise& exercise) {
    Oracle oracle(exercise.position());
    oracle.by_all(exercise.mines_left().has_value());
    const bool must_guess = exercise.task().starts_with("Uncover any") ||
                            (exercise.task().starts_with("Uncover the safest") && !oracle.knows_safe());
    for (const Square square : covered_in(exercise.position())) {
        for (const bool marks : {false, true}) {
            if (exercise.position().at(square) == Position::flagged || (must_guess && !marks)) continue;
            Exercise tried = exercise;
            tried.play({marks ? Move::Kind::mark : Move::Kind::uncover, square});
            const Answer& answer = tried.answer();
            SCOPED_TRACE(position_text(exercise.position()) + answer.hint.text);
            ASSERT_EQ(answer.kind != Answer::Kind::wrong,
                      marks ? oracle.is_mine(square) : oracle.is_safe(square));
            if (answer.kind != Answer::Kind::wrong) continue;
            ASSERT_EQ(tried.position(), exercise.position());
            expect_small_true_example(tried, {marks ? Move::Kind::mark : Move::Kind::uncover, square});
        }
    }
}

TEST(Exercises, EveryOneInTheBookIsJudgedTrulyAndCanBeSolved) {
    const auto book = desk::HelpBook::read(test::source_file("help/mined.xml"));
    int solved = 0;
    for (const desk::Topic& topic : book.topics()) {
        for (const desk::Span* span : desk::spans_of(topic)) {
            if (span->kind != desk::Span::Kind::exercise) continue;
            SCOPED_TRACE(span->exercise.id);
            Exercise exercise = Exercise::from_book(*span);
            for (int moves = 0; !exercise.is_done(); ++moves) {
                ASSERT_LT(moves, 10);
                expect_true_answers(exercise);
                exercise.show();
                EXPECT_THAT(exercise.answer().hint.text, testing::Not(HasSubstr("follow the")));
                exercise.play(move_shown(exercise));
                ASSERT_EQ(exercise.answer().kind, Answer::Kind::right);
            }
            ++solved;
        }
    }
    EXPECT_GE(solved, 24);
}

TEST(Exercises, AnyPositionIsJudgedAsTheOracleJudgesIt) {
    test::check_property([] {
        const Position position = with_proved_flags(pick_small_position());
        RC_PRE(Oracle(position).by_all(true).knows_safe());
        expect_true_answers({position, true, Exercise::Goal::all});
        RC_ASSERT(!testing::Test::HasFailure());
    });
}

TEST(Exercises, AFaultyOneNamesItsFileAndLineAndSparesTheBook) {
    const test::TempFolder home;
    home.write(
        "book.xml",
        "<book><topic id='a' title='A'>\n<exercise>2 H</exercise>\n<exercise>1 H H</exercise>\n"
        "<exercise>1 x</exercise>\n<exercise>1 H\nH</exercise><exercise/>\n<exercise goal='win'>0 "
        "H</exercise>\n"
        "<exercise mines='9'>0 H</exercise>\n<exercise>F 1 H 0</exercise><exercise>H 1 F H 0</exercise>\n"
        "<exercise mines='x'>0 H</exercise><exercise goal='best'>0 H</exercise></topic></book>");
    const auto book = desk::HelpBook::read(home / "book.xml");
    std::vector<std::string> faults;
    for (const desk::Span* span : desk::spans_of(book.topics().at(0)))
        faults.push_back(test::error_of([&] { Exercise::from_book(*span); }));
    const auto says = [&](int line, const char* cause) {
        return testing::AllOf(testing::StartsWith(home / "book.xml: line " + std::to_string(line) + ": "),
                              HasSubstr(cause));
    };
    EXPECT_THAT(faults, testing::ElementsAre(says(2, "the 2 at [0, 0] touches only 1"),
                                             says(3, "nothing that it asks"), says(4, "only 0 to 8"),
                                             says(5, "row 2 is not as long"), says(6, "from 1 to 12"),
                                             says(7, "not a goal"), says(8, "no layout of 9 mines"),
                                             testing::Not(HasSubstr("line")), says(9, "flag at [2, 0]"),
                                             says(10, "not a number"), says(10, "total of mines")));
}

TEST(Exercises, TryAgainTakesBackAWrongMoveAndThenAll) {
    Exercise exercise = exercise_from("6x2x0 HHHHHH 111111");
    const Position start = exercise.position();
    exercise.play({Move::Kind::uncover, {2, 0}});
    exercise.play({Move::Kind::uncover, {1, 0}});
    EXPECT_TRUE(exercise.answer().hint.square == (Square{1, 0}) && exercise.answer().hint.is_mine());
    exercise.play({Move::Kind::mark, {0, 0}});
    exercise.try_again();
    EXPECT_TRUE(exercise.answer().pictures.empty());
    EXPECT_NE(exercise.position(), start);
    exercise.try_again();
    EXPECT_EQ(exercise.position(), start);
}

TEST(Exercises, OnlyTheSafestGuessIsRight) {
    for (const auto& [mines, safest, other] :
         {std::tuple{"3", Square{4, 2}, Square{1, 0}}, {"7", {1, 0}, {4, 2}}}) {
        Exercise exercise =
            exercise_from(std::string("5x3x") + mines + " 1HHHH HHHHH HHHHH", Exercise::Goal::best);
        exercise.play({Move::Kind::uncover, other});
        EXPECT_EQ(exercise.answer().kind, Answer::Kind::wrong);
        exercise.play({Move::Kind::uncover, safest});
        EXPECT_TRUE(exercise.is_done());
    }
}

TEST(Exercises, ClearingAroundWaitsForTheFlags) {
    Exercise exercise = exercise_from("4x2x0 0111 01HH", Exercise::Goal::around);
    exercise.play({Move::Kind::clear_around, {2, 0}});
    EXPECT_THAT(exercise.answer().hint.text, HasSubstr("does not have all its flags"));
    exercise.play({Move::Kind::mark, {2, 1}});
    // As in a game, a safe square can be uncovered by itself too.
    Exercise singly = exercise;
    singly.play({Move::Kind::uncover, {3, 1}});
    EXPECT_TRUE(singly.is_done());
    EXPECT_FALSE(exercise.is_done());
    exercise.play({Move::Kind::clear_around, {2, 0}});
    EXPECT_TRUE(exercise.is_done());
}

}  // namespace
}  // namespace mined
