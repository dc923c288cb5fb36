#include "mined/play/exercise.h"

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "desk/announce.h"
#include "mined/play/speech.h"
#include "mined/solver/fitting_board.h"
#include "mined/solver/reason.h"

namespace mined {
namespace {

// So that it fits a help page, and is solved at once.
constexpr int most_exercise_side = 12;
constexpr std::int64_t steps_an_answer = base::Budget::usual_steps / 10;

std::vector<Square> squares_showing(const Position& position, int value) {
    return position.size().all_where([&](Square each) { return position.at(each) == value; });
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

// Words about a square that prove nothing of it.
Hint note_on(Square square, std::string text) {
    return {.kind = Hint::Kind::undecided, .square = square, .text = std::move(text)};
}

Position position_in_book(std::string rows, int mines) {
    std::erase_if(rows, [](char sign) { return sign == ' ' || sign == '\t'; });
    const auto lines = base::split(rows, '\n');
    const Size size{base::count(lines.front()), base::count(lines), mines};
    if (size.width == 0 || std::max(size.width, size.height) > most_exercise_side)
        throw base::Error(tr("its sides must be from 1 to {most} squares", {{"most", most_exercise_side}}));
    Position position(size);
    for (int y = 0; y < size.height; ++y) {
        const std::string row = base::lower(base::nth(lines, y));
        if (row.find_first_not_of("012345678hf") != std::string::npos)
            throw base::Error(tr("row {row} may hold only 0 to 8, H and F", {{"row", y + 1}}));
        if (base::count(row) != size.width)
            throw base::Error(tr("row {row} is not as long as the first", {{"row", y + 1}}));
        for (int x = 0; x < size.width; ++x)
            position.set({x, y}, static_cast<int>(std::string_view("012345678hf").find(base::nth(row, x))));
    }
    return position;
}

}  // namespace

Exercise::Exercise(Position position, bool counted, Goal goal)
    : start_(std::move(position)), counted_(counted), goal_(goal), position_(start_) {
    if (!counted && goal == Goal::best)
        throw base::Error(tr("the best square depends on the total of mines, which is not given"));
    reckon();
    for (const Square flag : squares_showing(start_, Position::flagged)) {
        if (odds_.risk(flag) < 1)
            throw base::Error(tr("the flag at [{x}, {y}] cannot be proved", {{"x", flag.x}, {"y", flag.y}}));
    }
    if (squares_to_find().empty()) throw base::Error(tr("nothing that it asks for can be proved"));
    hidden_ = layout_with(std::nullopt);
}

Exercise Exercise::from_book(const desk::Span& span) {
    const desk::ExerciseTag& tag = span.exercise;
    try {
        constexpr std::array<std::string_view, 5> goals{"safe", "mines", "all", "around", "best"};
        const auto goal = std::ranges::find(goals, tag.goal.empty() ? "safe" : tag.goal) - goals.begin();
        if (goal == std::ssize(goals))
            throw base::Error(tr("{text} is not a goal; the goals are safe, mines, all, around, best",
                                 {{"text", base::quoted(tag.goal)}}));
        const std::optional<int> mines = tag.mines.empty() ? 0 : base::parse_number<std::uint8_t>(tag.mines);
        if (!mines)
            throw base::Error(tr("{text} is not a number of mines", {{"text", base::quoted(tag.mines)}}));
        return {position_in_book(span.source, *mines), !tag.mines.empty(), static_cast<Goal>(goal)};
    } catch (const base::Error& error) {
        throw base::FileError(tag.file, tr("line {line}: this exercise cannot be played: {cause}",
                                           {{"line", tag.line}, {"cause", error.what()}}));
    }
}

void Exercise::reckon() {
    odds_ = odds_of(position_, {{}, steps_an_answer}, counted_);
    if (!odds_.exact) throw base::Error(tr("the position is too complex to judge"));
}

double Exercise::least_risk() const {
    double least = 1;
    for (const Square square : position_.size().all()) {
        if (position_.is_covered(square)) least = std::min(least, odds_.risk(square));
    }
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
    return position_.size().all_where([&](Square square) {
        if (position_.at(square) != Position::covered) return false;
        if (odds_.risk(square) == 1) return goal_ == Goal::mines || goal_ == Goal::all;
        if (goal_ == Goal::around && std::ranges::none_of(position_.size().around(square), can_clear))
            return false;
        return goal_ != Goal::mines && risk_percent(odds_.risk(square)) == allowed;
    });
}

// One that fits every number, and in which that move goes wrong.
Board Exercise::layout_with(std::optional<Move> failing) const {
    solver::Grid grid = counted_ ? solver::Grid(position_) : solver::Grid::without_total(position_);
    if (failing) grid.settle(grid.cell(failing->square), !failing->marks());
    base::Rng rng(1);
    return fitting_board(grid, rng);
}

Hint Exercise::reason(Square square) const {
    return reason_for(position_, square, odds_.risk(square), {{}, steps_an_answer});
}

std::optional<int> Exercise::mines_left() const {
    if (!counted_) return std::nullopt;
    return position_.size().mines - base::count(squares_showing(position_, Position::flagged));
}

std::string Exercise::task() const {
    switch (goal_) {
        case Goal::safe: return tr("Uncover every square that must be safe.");
        case Goal::mines: return tr("Flag every square that must be a mine.");
        case Goal::all: return tr("Flag the mines and uncover the safe squares.");
        case Goal::around: return tr("Clear around every number that you can.");
        case Goal::best: break;
    }
    return is_untouched(start_) ? tr("Uncover any square.") : tr("Uncover the safest square.");
}

void Exercise::play(Move move) {
    if (done_ || !position_.size().contains(move.square)) return;
    if (move.marks()) return mark(move.square);
    if (move.kind == Move::Kind::uncover) return uncover(move.square);
    clear_around(move.square);
}

// Making a move twice leaves the answer to the first.
void Exercise::remark(Square square, const std::string& text) {
    if (answer_.kind == Answer::Kind::right && answer_.hint.square == square) return;
    answer_ = {Answer::Kind::remark, note_on(square, text)};
}

void Exercise::uncover(Square square) {
    if (position_.at(square) == Position::flagged)
        return remark(square, tr("This square is a mine. Its flag stops you from uncovering it."));
    if (!position_.is_covered(square)) {
        return remark(square, tr("This square is already uncovered. To clear around a number, click it with "
                                 "both buttons or with the middle button."));
    }
    if (goal_ == Goal::best && least_risk() > 0 && odds_.risk(square) < 1) return guess(square);
    if (odds_.risk(square) > 0) {
        return refuse({Move::Kind::uncover, square},
                      tr("That was a guess. That square could be a mine, as in this example. Try another "
                         "square, or choose Show me."));
    }
    Hint why = reason(square);
    if (goal_ == Goal::around)
        why.say(
            tr("Clearing around the number is quicker, because it uncovers all its safe squares at once."));
    // After the only move there is no call for its number.
    accept(std::move(why), goal_ == Goal::best ? std::vector<Square>() : std::vector{square});
}

void Exercise::guess(Square square) {
    if (is_untouched(position_)) {
        base::Rng rng(1);
        hidden_ = random_board(position_.size(), square, FirstSquare::opens_area, rng);
        return accept(
            note_on(square,
                    tr("The first square of a game is never a mine. A blank square has no mines around it, "
                       "so the game uncovers its neighbors for you, and goes on until it reaches numbers.")),
            {square});
    }
    const std::string risk = risk_text(odds_.risk(square));
    if (risk_percent(odds_.risk(square)) > risk_percent(least_risk())) {
        return refuse({Move::Kind::uncover, square},
                      tr("The chance of a mine here is {risk}, and another square is safer. Try again.",
                         {{"risk", risk}}));
    }
    accept(note_on(square, tr("You had to guess, and no square is safer than this one ({risk} risk). The "
                              "board now shows the chance of a mine on each square.",
                              {{"risk", risk}})),
           {});
    answer_.shows_odds = true;
}

void Exercise::mark(Square square) {
    if (!position_.is_covered(square)) return remark(square, tr("You can only flag a covered square."));
    if (position_.at(square) == Position::flagged)
        return remark(square, tr("This flag is correct, so it can stay."));
    if (odds_.risk(square) < 1) {
        return refuse({Move::Kind::mark, square}, tr("That was a guess. That square could be safe, as in "
                                                     "this example. Try another square, or choose Show me."));
    }
    Hint why = reason(square);
    position_.set(square, Position::flagged);
    accept(std::move(why), {});
}

void Exercise::clear_around(Square square) {
    if (position_.is_covered(square))
        return remark(square, tr("Clearing around works on a number, not on a covered square."));
    const int number = position_.at(square);
    const std::vector<Square> targets = neighbours_showing(position_, square, Position::covered);
    if (targets.empty()) return remark(square, tr("Nothing is left to uncover around this square."));
    if (base::count(neighbours_showing(position_, square, Position::flagged)) < number) {
        return remark(square, tr("You cannot clear around this {digit} yet, because it does not have all its "
                                 "flags. Find its mines and flag them first.",
                                 {{"digit", number}}));
    }
    accept(note_on(square, number == 0
                               ? tr("A blank square has no mines around it, so all its neighbors are safe.")
                               : tr("This number has all its flags, so its other neighbors are safe. "
                                    "Clearing around it has uncovered them in one move.")),
           targets);
}

// A move that is certain to be wrong gets the proof. A guess gets an example of how it could go wrong, but
// only around one number, because a whole layout of mines would give the puzzle away.
void Exercise::refuse(Move move, const std::string& if_guessed) {
    const Square square = move.square;
    answer_ = {Answer::Kind::wrong, note_on(square, if_guessed)};
    if (odds_.risk(square) == (move.marks() ? 0 : 1)) {
        answer_.hint = reason(square);
        answer_.hint.start_with(move.marks() ? tr("No, this square is not a mine.")
                                             : tr("No, this square is not safe."));
    } else {
        const Board layout = layout_with(move);
        std::vector<Square> fewest;
        for (const Square number : position_.size().around(square)) {
            if (position_.is_covered(number)) continue;
            std::vector<Square> mines = neighbours_showing(position_, number, Position::covered);
            std::erase_if(mines, [&](Square each) { return !layout.is_mine(each); });
            if (!answer_.hint.numbers.empty() && fewest.size() <= mines.size()) continue;
            fewest = mines;
            answer_.hint.numbers = {number};
        }
        for (const Square mine : fewest) answer_.pictures.emplace_back(mine, Picture::mine);
    }
    answer_.pictures.emplace_back(square, move.marks() ? Picture::wrong_mark : Picture::exploded);
}

void Exercise::accept(Hint why, const std::vector<Square>& uncovered) {
    for (std::vector<Square> waiting = uncovered; !waiting.empty();) {
        const Square square = waiting.back();
        waiting.pop_back();
        position_.set(square, hidden_.number(square));
        if (hidden_.number(square) == 0)
            std::ranges::copy(neighbours_showing(position_, square, Position::covered),
                              std::back_inserter(waiting));
    }
    if (goal_ != Goal::best) reckon();
    done_ = goal_ == Goal::best ? !why.is_mine() : squares_to_find().empty();
    why.start_with(tr("Correct."));
    answer_ = {Answer::Kind::right, std::move(why)};
}

void Exercise::show() {
    if (done_) return;
    std::vector<Square> squares = squares_to_find();
    if (const double risk = odds_.risk(squares.front()); risk > 0 && risk < 1) {
        answer_ = {
            Answer::Kind::shown,
            note_on(squares.front(), is_untouched(position_)
                                         ? tr("Any square will do, because the first one is never a mine.")
                                         : tr("You must guess, and no square is safer than this one ({risk} "
                                              "risk). Now uncover it.",
                                              {{"risk", risk_text(risk)}}))};
        return;
    }
    // Clearing around must wait for the flags.
    if (goal_ == Goal::around) {
        std::ranges::copy_if(squares_showing(position_, Position::covered), std::back_inserter(squares),
                             [&](Square each) { return odds_.risk(each) == 1; });
    }
    std::vector<Hint> reasons;
    std::ranges::transform(squares, std::back_inserter(reasons), [&](Square each) { return reason(each); });
    answer_ = {Answer::Kind::shown, std::ranges::min(reasons, {}, &Hint::effort)};
    if (answer_.hint.is_mine()) return answer_.hint.say(tr("Now flag it."));
    answer_.hint.say(goal_ == Goal::around ? tr("Now clear around the highlighted number.")
                                           : tr("Now uncover it."));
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
            if (exercise_) desk::announce(answer_words(*exercise_, judged));
            ++changes_;
            on_answer(exercise_.emplace(std::move(judged)));
            judge_next();
        });
}

}  // namespace mined
