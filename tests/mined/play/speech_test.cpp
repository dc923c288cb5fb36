#include "mined/play/speech.h"

#include "mined/formats/position_text.h"
#include "mined/play/settings.h"
#include "mined/play/table.h"
#include "mined/records/chart_words.h"
#include "support/announcements.h"

namespace mined {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::StartsWith;

class SpeechTest : public testing::Test, public Table {
protected:
    SpeechTest() {
        play->host().settings.set(setting::end_boxes, false);
        set_up("....\n....\n*..*\n...*\n");
        ear.take();
    }

    std::vector<std::string> press(Square square) {
        play->uncover_by_key(square);
        return ear.take();
    }
    std::vector<std::string> flag(Square square) {
        mark(square);
        return ear.take();
    }
    SquareWords shown() const {
        return [this](Square square) {
            return picture_words(play->field().picture(square), play->field().board().number(square));
        };
    }

    test::Announcements ear;
};

TEST_F(SpeechTest, AMoveSaysWhatItUncovered) {
    EXPECT_THAT(press({1, 0}), ElementsAre("Opened 8 squares, in rows 1 to 2, columns 1 to 4."));
    EXPECT_THAT(flag({0, 2}), ElementsAre("flag, row 3, column 1."));
    EXPECT_THAT(press({1, 1}), ElementsAre("2: below right. 1: below."));
    EXPECT_THAT(press({2, 3}), ElementsAre("2, row 4, column 3."));
    EXPECT_THAT(flag({0, 2}), ElementsAre("covered, row 3, column 1."));
    press({1, 3});
    EXPECT_THAT(press({0, 3}), ElementsAre(EndsWith("The game is won!")));
}

TEST_F(SpeechTest, AnOpeningInOneRowOrColumnIsNoRangeOfThem) {
    const auto said = [this](const std::string& board, std::initializer_list<Square> numbers, Square blank) {
        set_up(board);
        for (const Square number : numbers) press(number);
        return press(blank);
    };
    EXPECT_THAT(said("..\n..\n*.\n.*\n", {{0, 1}, {1, 1}}, {0, 0}),
                ElementsAre("Opened row 1, columns 1 to 2."));
    EXPECT_THAT(said("..*.\n...*\n", {{1, 0}, {1, 1}}, {0, 0}), ElementsAre("Opened column 1, rows 1 to 2."));
}

TEST_F(SpeechTest, TheEndIsLeftToItsBox) {
    play->host().settings.set(setting::end_boxes, true);
    press({1, 0});
    EXPECT_THAT(press({0, 2}), ElementsAre());
}

TEST_F(SpeechTest, ALossAndItsUndoAndANewGameAreSaid) {
    press({1, 0});
    EXPECT_THAT(press({0, 2}), ElementsAre(EndsWith("The game is lost.")));
    play->undo();
    EXPECT_THAT(ear.take(), ElementsAre("Move undone."));
    play->choose_level({10, 10, 12});
    EXPECT_THAT(ear.take(), ElementsAre("New game.", "12 mines left. 88 squares to uncover."));
}

TEST_F(SpeechTest, AKeyThatDoesNothingSaysWhy) {
    press({1, 0});
    EXPECT_THAT(press({1, 0}), ElementsAre(StartsWith("Nothing is left")));
    EXPECT_THAT(press({1, 1}), ElementsAre("This number needs one more flag."));
    EXPECT_THAT(flag({1, 1}), ElementsAre("You can only flag a covered square."));
    flag({0, 2});
    flag({1, 2});
    EXPECT_THAT(press({1, 1}), ElementsAre("This number has one flag too many."));
    EXPECT_THAT(press({0, 2}), ElementsAre(StartsWith("This square has a flag.")));
}

TEST_F(SpeechTest, NeighboursAndRowsAreRead) {
    press({1, 0});
    flag({0, 2});
    EXPECT_EQ(neighbours_words(play->field().size(), {1, 1}, shown()),
              "flag: below left. covered: below, below right. 1: left, right.");
    EXPECT_EQ(row_words(2, 4, shown()), "Row 3: flag, covered, covered, covered.");
    EXPECT_EQ(left_words(play->field()), "2 mines left. 5 squares to uncover.");
}

TEST_F(SpeechTest, NothingIsSaidWhilePausedAndListeningIsNoAssistance) {
    play->choose_level({10, 10, 30});
    press({0, 0});
    play->set_paused(true);
    EXPECT_THAT(press({0, 0}), testing::IsEmpty());
    EXPECT_THAT(flag({0, 0}), testing::IsEmpty());
    EXPECT_FALSE(play->assisted());
    play->set_paused(false);
    play->assistant().toggle_odds();
    EXPECT_THAT(ear.take(), ElementsAre("Assisted"));
}

Position spoken_position(std::string_view text) {
    return parse_positions(text).front().position;
}

TEST(Speech, TheNextNumberSkipsFinishedOnesAndGoesRound) {
    const Position position = spoken_position("7x1x3\nH1F101H\n");
    EXPECT_EQ(next_open_number(position, {0, 0}), (Square{1, 0}));
    EXPECT_EQ(next_open_number(position, {1, 0}), (Square{5, 0}));
    EXPECT_EQ(next_open_number(position, {5, 0}), (Square{1, 0}));
    EXPECT_EQ(next_open_number(Position({3, 3, 1}), {}), std::nullopt);
}

TEST(Speech, AHintPlacesEverySquareThatItNames) {
    const Position position = spoken_position("5x2x3\nHHHHH\n1112H\n");
    const Hint hint = explain_square(position, {2, 0});
    EXPECT_EQ(hint_words(hint, position),
              "Safe at row 1, column 3. Highlighted 1 at row 2, column 1. Highlighted 1 at row 2, column 2. "
              "A is at row 1, column 1. B is at row 1, column 2. " +
                  hint.text);
}

TEST_F(SpeechTest, AnExerciseAnswersAloud) {
    ExercisePlay lesson(run->host().scope);
    lesson.start(Exercise(spoken_position("5x1x0\n01HHH\n"), false, Exercise::Goal::mines));
    const auto heard = [&] {
        run->settle();
        return ear.take();
    };
    lesson.press({4, 0});
    EXPECT_THAT(heard(), ElementsAre(AllOf(StartsWith("That was a guess."),
                                           EndsWith("exploded mine, row 1, column 5."))));
    lesson.try_again();
    EXPECT_THAT(heard(), ElementsAre(lesson.exercise()->task()));
    lesson.show();
    EXPECT_THAT(heard(),
                ElementsAre(StartsWith("Mine at row 1, column 3. Highlighted 1 at row 1, column 2.")));
    lesson.play({Move::Kind::mark, {2, 0}});
    EXPECT_THAT(heard(), ElementsAre("Correct. Solved!"));
    lesson.try_again();
    heard();
    lesson.play({Move::Kind::mark, {2, 0}});
    EXPECT_THAT(heard(), ElementsAre(StartsWith("Solved! Correct. The highlighted 1")));
}

TEST(Speech, ChartsHaveASummary) {
    std::vector<Thousandths> times;
    for (Thousandths time = 20'000; time > 0; time -= 1000) times.push_back(time);
    EXPECT_EQ(progress_words(times, Measure::time),
              "20 wins. Best: 1.00 seconds. The average went from 18.00 seconds to 3.00 seconds.");
    EXPECT_EQ(progress_words({1500}, Measure::speed), "1 win. Best: 1.50 3BV/s.");
    EXPECT_EQ(histogram_words(times, Measure::time),
              "The wins range from 1.00 seconds to 20.00 seconds. Half of them are between 6.00 seconds and "
              "15.00 seconds.");
    EXPECT_EQ(histogram_words({1500}, Measure::speed), "The only win: 1.50 3BV/s.");
}

}  // namespace
}  // namespace mined
