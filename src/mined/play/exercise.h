#pragma once

#include <deque>

#include "base/scope.h"
#include "desk/help/book.h"
#include "mined/rules/field.h"
#include "mined/solver/hint.h"

namespace mined {

// What is said of a move, and shown on the board meanwhile.
struct Answer {
    enum class Kind : std::uint8_t { remark, right, wrong, shown };

    Kind kind = Kind::remark;
    Hint hint{};
    // What a wrong move would have led to. It is shown in place of these squares.
    std::vector<std::pair<Square, Picture>> pictures{};
    bool shows_odds = false;
};

// A position with a task, whose moves the solver judges. Only proved moves are made, so its flags are all
// right. It is a plain value.
class Exercise {
public:
    enum class Goal : std::uint8_t {
        safe,    // uncover all that can be proved safe
        mines,   // flag all that can be proved mines
        all,     // both
        around,  // uncover all that clearing around can reach
        best,    // uncover one square, and none may be safer
    };

    // Unless it is `counted`, the total of mines is not known. Throws a base::Error if no layout fits, a flag
    // cannot be proved, or there is nothing to do.
    Exercise(Position position, bool counted, Goal goal);
    // The base::Error names the file and the line.
    static Exercise from_book(const desk::Span& span);

    const Position& position() const { return position_; }
    const Odds& odds() const { return odds_; }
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
    Board layout_with(std::optional<Move> failing) const;
    Hint reason(Square square) const;
    void uncover(Square square);
    void guess(Square square);
    void mark(Square square);
    void clear_around(Square square);
    void refuse(Move move, const std::string& if_guessed);
    void accept(Hint why, const std::vector<Square>& uncovered);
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
