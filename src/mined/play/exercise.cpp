#include "mined/play/exercise.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"
#include "mined/solver/fitting_board.h"
#include "mined/solver/wording.h"

namespace mined {
namespace {

using base::counted;

// So that it fits a help page, and is solved at once.
constexpr int most_exercise_side = 12;
constexpr std::int64_t steps_an_answer = base::Budget::usual_steps / 10;

template <typename Wanted>
std::vector<Square> squares_of(const Position& position, const Wanted& wanted) {
    std::vector<Square> squares;
    for (int index = 0; index < position.size().squares(); ++index) {
        if (const Square square = position.size().square(index); wanted(square)) squares.push_back(square);
    }
    return squares;
}

std::vector<Square> squares_showing(const Position& position, int value) {
    return squares_of(position, [&](Square each) { return position.at(each) == value; });
}

std::vector<Square> neighbours_showing(const Position& position, Square centre, int value) {
    std::vector<Square> squares;
    std::ranges::copy_if(position.size().around(centre), std::back_inserter(squares),
                         [&](Square each) { return position.at(each) == value; });
    return squares;
}

bool is_untouched(const Position& position) {
    return position == Position(position.size());
}

std::string percent_text(double risk) {
    return solver::risk_text(risk, true);
}

Position position_in_book(std::string rows, int mines) {
    std::erase_if(rows, [](char sign) { return sign == ' ' || sign == '\t'; });
    const auto lines = base::split(rows, '\n');
    const Size size{base::count(lines.front()), base::count(lines), mines};
    if (size.width == 0 || std::max(size.width, size.height) > most_exercise_side)
        throw base::Error(fmt::format("its sides must be from 1 to {} squares", most_exercise_side));
    Position position(size);
    for (int y = 0; y < size.height; ++y) {
        const std::string row = base::lower(base::nth(lines, y));
        if (row.find_first_not_of("012345678hf") != std::string::npos)
            throw base::Error(fmt::format("row {} may hold only 0 to 8, H and F", y + 1));
        if (base::count(row) != size.width)
            throw base::Error(fmt::format("row {} is not as long as the first", y + 1));
        for (int x = 0; x < size.width; ++x)
            position.set({x, y}, static_cast<int>(std::string_view("012345678hf").find(base::nth(row, x))));
    }
    return position;
}

}  // namespace

Exercise::Exercise(Position position, bool counted, Goal goal)
    : start_(std::move(position)), counted_(counted), goal_(goal), position_(start_) {
    if (!counted && goal == Goal::best)
        throw base::Error("the best square depends on the total of mines, which is not given");
    reckon();
    for (const Square flag : squares_showing(start_, Position::flagged)) {
        if (odds_.risk(flag) < 1)
            throw base::Error(fmt::format("the flag at [{}, {}] cannot be proved", flag.x, flag.y));
    }
    if (squares_to_find().empty()) throw base::Error("nothing that it asks for can be proved");
    hidden_ = layout_with(std::nullopt, false);
}

Exercise Exercise::from_book(const desk::Span& span) {
    const desk::ExerciseTag& tag = span.exercise;
    try {
        constexpr std::array<std::string_view, 5> goals{"safe", "mines", "all", "around", "best"};
        const auto goal = std::ranges::find(goals, tag.goal.empty() ? "safe" : tag.goal) - goals.begin();
        if (goal == std::ssize(goals))
            throw base::Error(base::quoted(tag.goal) +
                              " is not a goal; the goals are safe, mines, all, around, best");
        const std::optional<int> mines = tag.mines.empty() ? 0 : base::parse_number<std::uint8_t>(tag.mines);
        if (!mines) throw base::Error(base::quoted(tag.mines) + " is not a number of mines");
        return {position_in_book(span.source, *mines), !tag.mines.empty(), static_cast<Goal>(goal)};
    } catch (const base::Error& error) {
        throw base::FileError(
            tag.file, fmt::format("line {}: this exercise cannot be played: {}", tag.line, error.what()));
    }
}

void Exercise::reckon() {
    odds_ = odds_of(position_, {{}, steps_an_answer}, counted_);
    if (!odds_.exact) throw base::Error("the position is too tangled to judge");
}

double Exercise::least_risk() const {
    double least = 1;
    for (const Square square : squares_of(position_, [&](Square each) { return position_.is_covered(each); }))
        least = std::min(least, odds_.risk(square));
    return least;
}

// Risks that show as the same percentage count as equal.
std::vector<Square> Exercise::squares_to_find() const {
    const int allowed = goal_ == Goal::best ? risk_percent(least_risk()) : 0;
    const auto can_clear = [&](Square number) {
        return !position_.is_covered(number) &&
               std::ranges::all_of(position_.size().around(number), [&](Square each) {
                   return odds_.risk(each) == 0 || odds_.risk(each) == 1;
               });
    };
    return squares_of(position_, [&](Square square) {
        if (position_.at(square) != Position::covered) return false;
        if (odds_.risk(square) == 1) return goal_ == Goal::mines || goal_ == Goal::all;
        if (goal_ == Goal::around && std::ranges::none_of(position_.size().around(square), can_clear))
            return false;
        return goal_ != Goal::mines && risk_percent(odds_.risk(square)) == allowed;
    });
}

Board Exercise::layout_with(std::optional<Square> square, bool mine) const {
    solver::Grid grid = counted_ ? solver::Grid(position_) : solver::Grid::without_total(position_);
    if (square) grid.settle(grid.cell(*square), mine);
    base::Rng rng(1);
    return fitting_board(grid, rng);
}

Reason Exercise::reason(Square square) const {
    return reason_for(position_, square, odds_.risk(square) == 1, {{}, steps_an_answer});
}

std::optional<int> Exercise::mines_left() const {
    if (!counted_) return std::nullopt;
    return position_.size().mines - base::count(squares_showing(position_, Position::flagged));
}

std::string Exercise::task() const {
    switch (goal_) {
        case Goal::safe: return "Uncover every square that must be safe.";
        case Goal::mines: return "Mark every square that must be a mine.";
        case Goal::all: return "Find every sure mine and safe square.";
        case Goal::around: return "Clear around wherever you can.";
        case Goal::best: break;
    }
    return is_untouched(start_) ? "Uncover any square." : "Uncover one square: the safest.";
}

void Exercise::play(Move move) {
    if (done_ || !position_.size().contains(move.square)) return;
    if (move.marks()) return mark(move.square);
    move.kind == Move::Kind::uncover ? uncover(move.square) : clear_around(move.square);
}

// Making a move twice leaves the answer to the first.
void Exercise::remark(Square square, const std::string& text) {
    if (answer_.kind == Answer::Kind::right && answer_.square == square) return;
    answer_ = {Answer::Kind::remark, {text}, square};
}

void Exercise::uncover(Square square) {
    const int shown = position_.at(square);
    if (shown == Position::flagged)
        return remark(square, "This square is marked as a mine, and its flag protects it.");
    if (shown < Position::covered) {
        return remark(
            square,
            fmt::format("This square is uncovered already. It says that {} it. Choose a raised square.",
                        shown == 0   ? "no mine touches"
                        : shown == 1 ? "1 mine touches"
                                     : fmt::format("{} mines touch", shown)));
    }
    if (goal_ == Goal::best && least_risk() > 0 && odds_.risk(square) < 1) return guess(square);
    if (odds_.risk(square) > 0) return refuse(square, true);
    if (goal_ == Goal::around)
        return remark(
            square,
            "That square is safe, but let a number uncover it: clear around one that has all its flags.");
    // After the only move there is no call for its number.
    accept({Answer::Kind::right, reason(square), square},
           goal_ == Goal::best ? std::vector<Square>() : std::vector{square});
}

void Exercise::guess(Square square) {
    if (is_untouched(position_)) {
        base::Rng rng(1);
        hidden_ = random_board(position_.size(), square, FirstSquare::opens_area, rng);
        return accept(
            {Answer::Kind::right,
             {"The first square of a game is never a mine. A blank has no mine beside it, so the game "
              "uncovers its neighbours for you, and goes on until it meets numbers."},
             square},
            {square});
    }
    const double risk = odds_.risk(square);
    if (risk_percent(risk) > risk_percent(least_risk())) {
        answer_ = {
            Answer::Kind::wrong,
            {fmt::format(
                "You can do better. Of all the layouts that fit, {} have a mine here, as this one does. "
                "Another square is safer.",
                percent_text(risk))},
            square,
            true,
            layout_with(square, true)};
        return;
    }
    Answer answer{
        Answer::Kind::right,
        {fmt::format("No square is certain, and none is safer than this one: its chance of a mine is {}. "
                     "The board now shows each square's chance.",
                     percent_text(risk))},
        square};
    for (const Square each : squares_showing(position_, Position::covered))
        answer.risks.emplace_back(each, odds_.risk(each));
    accept(std::move(answer), {});
}

void Exercise::mark(Square square) {
    if (!position_.is_covered(square)) return remark(square, "Only a covered square can be marked.");
    if (position_.at(square) == Position::flagged)
        return remark(square, "This flag is right, so it can stay.");
    if (odds_.risk(square) < 1) return refuse(square, false);
    Answer answer{Answer::Kind::right, reason(square), square, true};
    position_.set(square, Position::flagged);
    accept(std::move(answer), {});
}

void Exercise::clear_around(Square square) {
    if (position_.is_covered(square))
        return remark(square, "Clearing around works on a number, not on a covered square.");
    const int number = position_.at(square);
    const int flags = base::count(neighbours_showing(position_, square, Position::flagged));
    const std::vector<Square> targets = neighbours_showing(position_, square, Position::covered);
    if (targets.empty()) return remark(square, "Nothing is left to uncover around this square.");
    if (flags < number) {
        return remark(
            square,
            fmt::format("This {} touches {}, so nothing is cleared around it. It needs {} first.", number,
                        flags == 0 ? "no flag" : "only " + counted(flags, "flag"), counted(number, "flag")));
    }
    accept({Answer::Kind::right,
            {fmt::format(
                "This {} touches {}, which is all that it needs. So its other neighbours are safe, and one "
                "move has uncovered {}.",
                number, counted(flags, "flag"), counted(base::count(targets), "square"))},
            square},
           targets);
}

// `mine` is what the square would have to be for the move to go wrong.
void Exercise::refuse(Square square, bool mine) {
    Reason why{
        fmt::format("That was a guess. These mines fit every number, and {} of them is on your square. Try "
                    "another square, or choose Show me.",
                    mine ? "one" : "none")};
    if (odds_.risk(square) == (mine ? 1 : 0)) {
        why = reason(square);
        // The layout leaves no room for letters.
        why.text = why.lettered.empty()
                       ? "No. " + why.text + " You see one layout of mines that fits. Try another square."
                       : fmt::format(
                             "No, that square is {}: in this layout, and in every other that fits the lit "
                             "numbers. Show me tells why.",
                             solver::nature(mine));
        why.lettered.clear();
    }
    answer_ = {Answer::Kind::wrong, why, square, mine, layout_with(square, mine)};
}

void Exercise::accept(Answer answer, const std::vector<Square>& uncovered) {
    for (std::vector<Square> waiting = uncovered; !waiting.empty();) {
        const Square square = waiting.back();
        waiting.pop_back();
        position_.set(square, hidden_.number(square));
        if (hidden_.number(square) == 0)
            std::ranges::copy(neighbours_showing(position_, square, Position::covered),
                              std::back_inserter(waiting));
    }
    if (goal_ != Goal::best) reckon();
    done_ = goal_ == Goal::best ? !answer.mine : squares_to_find().empty();
    answer_ = std::move(answer);
    answer_.reason.text = "Right. " + answer_.reason.text;
}

Answer Exercise::plainest_of(const std::vector<Square>& squares) const {
    Answer best;
    for (const Square square : squares) {
        Reason found = reason(square);
        if (!best.square || found.effort < best.reason.effort)
            best = {Answer::Kind::shown, std::move(found), square, odds_.risk(square) == 1};
    }
    return best;
}

void Exercise::show() {
    if (done_) return;
    // After a move that was certain to be wrong, the player wants to know why.
    if (answer_.kind == Answer::Kind::wrong && answer_.square &&
        odds_.risk(*answer_.square) == (answer_.mine ? 1 : 0)) {
        answer_ = plainest_of({*answer_.square});
        return;
    }
    std::vector<Square> squares = squares_to_find();
    if (const double risk = odds_.risk(squares.front()); risk > 0 && risk < 1) {
        answer_ = {
            Answer::Kind::shown, {"Any square will do, because the first is never a mine."}, squares.front()};
        if (is_untouched(position_)) return;
        answer_.risks.emplace_back(squares.front(), risk);
        answer_.reason.text = "No square is certain. None is safer than this one: its chance of a mine is " +
                              percent_text(risk) + ". Now uncover it.";
        return;
    }
    // Clearing around must wait for the flags.
    if (goal_ == Goal::around) {
        std::ranges::copy_if(squares_showing(position_, Position::covered), std::back_inserter(squares),
                             [&](Square each) { return odds_.risk(each) == 1; });
    }
    answer_ = plainest_of(squares);
    answer_.reason.text += answer_.mine            ? " Now mark it."
                           : goal_ == Goal::around ? " Now clear around the lit number."
                                                   : " Now uncover it.";
}

void Exercise::try_again() {
    if (answer_.kind != Answer::Kind::wrong) *this = Exercise(start_, counted_, goal_);
    answer_ = {};
}

void ExercisePlay::start(std::optional<Exercise> exercise) {
    judging_.cancel();
    waiting_.clear();
    exercise_ = std::move(exercise);
    ++starts_;
    ++changes_;
}

void ExercisePlay::change(Change work) {
    waiting_.push_back(std::move(work));
    if (!judging_.running()) judge_next();
}

void ExercisePlay::judge_next() {
    if (!exercise_ || waiting_.empty()) return;
    const Change work = waiting_.front();
    waiting_.pop_front();
    judging_.start(
        [exercise = *exercise_, work](const std::stop_token&) mutable {
            work(exercise);
            return exercise;
        },
        [this](Exercise judged) {
            ++changes_;
            on_answer(exercise_.emplace(std::move(judged)));
            judge_next();
        });
}

}  // namespace mined
