#pragma once

#include <deque>

#include "base/scope.h"
#include "desk/help/book.h"
#include "mined/rules/field.h"
#include "mined/solver/odds.h"
#include "mined/solver/reason.h"

namespace mined {

// What is said of a move, and shown on the board meanwhile.
struct Answer {
    enum class Kind : std::uint8_t { remark, right, wrong, shown };

    Kind kind = Kind::remark;
    Reason reason{};
    std::optional<Square> square{};
    bool mine = false;  // what the square is proved to be or, if the move was wrong, is in `layout`
    std::optional<Board> layout{};                   // it fits every number, and shows the move to be wrong
    std::vector<std::pair<Square, double>> risks{};  // of a guess
};

// A position with a task, whose moves the solver judges. Only proved moves are made, so its flags are all
// right. It is a plain value.
class Exercise {
public:
    enum class Goal : std::uint8_t {
        safe,    // uncover all that can be proved safe
        mines,   // mark all that can be proved mines
        all,     // both
        around,  // as `safe`, by clearing around
        best,    // uncover one square, and none may be safer
    };

    // Unless it is `counted`, the total of mines is not known. Throws a base::Error if no layout fits, a flag
    // cannot be proved, or there is nothing to do.
    Exercise(Position position, bool counted, Goal goal);
    // The base::Error names the file and the line.
    static Exercise from_book(const desk::Span& span);

    const Position& position() const { return position_; }
    // Less the flags; nothing unless it is counted.
    std::optional<int> mines_left() const;
    std::string task() const;
    const Answer& answer() const { return answer_; }
    bool is_done() const { return done_; }

    void play(Move move);
    // Explains the plainest move that is left, and leaves it to the player.
    void show();
    // Takes back a wrong move, or else all moves.
    void try_again();
    std::vector<Square> squares_to_find() const;

private:
    void reckon();
    double least_risk() const;
    Board layout_with(std::optional<Square> square, bool mine) const;
    Reason reason(Square square) const;
    Answer plainest_of(const std::vector<Square>& squares) const;
    void uncover(Square square);
    void guess(Square square);
    void mark(Square square);
    void clear_around(Square square);
    void refuse(Square square, bool mine);
    void accept(Answer answer, const std::vector<Square>& uncovered);
    void remark(Square square, const std::string& text);

    Position start_;
    bool counted_;
    Goal goal_;
    Position position_;
    Odds odds_;
    Board hidden_;  // gives the numbers that come to light
    Answer answer_;
    bool done_ = false;
};

// An exercise whose moves are judged off the interface thread, in their order.
class ExercisePlay {
public:
    explicit ExercisePlay(const base::Scope& scope) : judging_(scope) {}

    const std::optional<Exercise>& exercise() const { return exercise_; }
    // These go up with each start, and with each change too.
    int starts() const { return starts_; }
    int changes() const { return changes_; }
    void start(std::optional<Exercise> exercise);

    void play(Move move) {
        change([move](Exercise& exercise) { exercise.play(move); });
    }
    // Uncovers the square, or clears around it if by then it is a number.
    void press(Square square) {
        change([square](Exercise& exercise) {
            const bool covered =
                exercise.position().size().contains(square) && exercise.position().is_covered(square);
            exercise.play({covered ? Move::Kind::uncover : Move::Kind::clear_around, square});
        });
    }
    void show() { change(&Exercise::show); }
    void try_again() { change(&Exercise::try_again); }

    std::function<void(const Exercise&)> on_answer = [](const Exercise&) {};

private:
    using Change = std::function<void(Exercise&)>;

    void change(Change work);
    void judge_next();

    std::optional<Exercise> exercise_;
    std::deque<Change> waiting_;
    int starts_ = 0;
    int changes_ = 0;
    base::Task judging_;
};

}  // namespace mined
