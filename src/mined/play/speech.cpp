#include "mined/play/speech.h"

#include <fmt/format.h>

#include <map>

#include "base/index.h"
#include "base/sentences.h"
#include "base/words.h"

namespace mined {
namespace {

std::string comma_list(const std::vector<std::string>& items) {
    return fmt::to_string(fmt::join(items, ", "));
}

std::string value_words(int value) {
    if (value == Position::flagged) return picture_words(Picture::marked, 0);
    if (value == Position::covered) return picture_words(Picture::covered, 0);
    return picture_words(value == 0 ? Picture::blank : Picture::number, value);
}

std::string square_sentence(const std::string& what, Square square) {
    // Translators: as in "flag, row 3, column 5."
    return tr("{what}, {place}.", {{"what", what}, {"place", place_words(square)}});
}

// Squares that show the same are named together: "covered: above, left. 2: below."
std::string sides_words(Square centre, const std::vector<Square>& squares, const SquareWords& words) {
    // Translators: where a square is, seen from the one beside it.
    constexpr std::array sides{
        tr_later("above left"), tr_later("above"),      tr_later("above right"), tr_later("left"),       "",
        tr_later("right"),      tr_later("below left"), tr_later("below"),       tr_later("below right")};
    // Backwards, so that flags and covered squares come before the digits.
    std::map<std::string, std::vector<std::string>, std::greater<>> groups;
    for (const Square square : squares) {
        const int side = (square.y - centre.y + 1) * 3 + square.x - centre.x + 1;
        groups[words(square)].push_back(tr(base::nth(sides, side)));
    }
    std::vector<std::string> sentences;
    sentences.reserve(groups.size());
    for (const auto& [what, places] : groups)
        sentences.push_back(tr("{what}: {sides}.", {{"what", what}, {"sides", comma_list(places)}}));
    return base::sentences(sentences);
}

// What a move on that square has uncovered; "" for nothing.
std::string uncovered_words(const Position& before, const Position& after, Square square) {
    std::vector<Square> found;
    for (int index = 0; index < after.size().squares(); ++index) {
        const Square each = after.size().square(index);
        if (before.is_covered(each) && !after.is_covered(each)) found.push_back(each);
    }
    const auto words = [&](Square each) { return value_words(after.at(each)); };
    if (found == std::vector{square}) return square_sentence(words(square), square);
    if (std::ranges::none_of(found, [&](Square each) { return after.at(each) == 0; }))
        return sides_words(square, found, words);
    if (found.size() == 1) return square_sentence(words(found.front()), found.front());
    const auto [left, right] = std::ranges::minmax(found, {}, &Square::x);
    if (found.front().y == found.back().y)
        return tr("Opened row {row}, columns {left} to {right}.",
                  {{"row", left.y + 1}, {"left", left.x + 1}, {"right", right.x + 1}});
    if (left.x == right.x)
        return tr("Opened column {column}, rows {top} to {bottom}.",
                  {{"column", left.x + 1}, {"top", found.front().y + 1}, {"bottom", found.back().y + 1}});
    return tr_count("Opened {count} square, in rows {top} to {bottom}, columns {left} to {right}.",
                    "Opened {count} squares, in rows {top} to {bottom}, columns {left} to {right}.",
                    base::count(found),
                    {{"top", found.front().y + 1},
                     {"bottom", found.back().y + 1},
                     {"left", left.x + 1},
                     {"right", right.x + 1}});
}

std::string mines_left_words(int mines) {
    return tr_count("{count} mine left.", "{count} mines left.", mines);
}

std::string subject_words(const Hint& hint) {
    const base::Filling place{"place", place_words(hint.square)};
    if (!hint.is_proof()) return tr("Look at {place}.", {place});
    return hint.is_mine() ? tr("Mine at {place}.", {place}) : tr("Safe at {place}.", {place});
}

// Where the numbers and letters are that the hint's text speaks of.
std::string highlight_words(const Hint& hint, const Position& position) {
    std::vector<std::string> sentences;
    sentences.reserve(hint.numbers.size() + hint.lettered.size());
    for (const Square square : hint.numbers) {
        sentences.push_back(
            tr("Highlighted {digit} at {place}.",
               {{"digit", value_words(position.at(square))}, {"place", place_words(square)}}));
    }
    for (char letter = 'A'; const Square square : hint.lettered) {
        sentences.push_back(tr("{letter} is at {place}.",
                               {{"letter", std::string(1, letter++)}, {"place", place_words(square)}}));
    }
    return base::sentences(sentences);
}

}  // namespace

std::string place_words(Square square) {
    return tr("row {row}, column {column}", {{"row", square.y + 1}, {"column", square.x + 1}});
}

std::string picture_words(Picture picture, int number) {
    switch (picture) {
        case Picture::covered: return tr_in("square", "covered");
        case Picture::blank: return tr_in("square", "blank");
        case Picture::number: break;
        case Picture::marked:
        case Picture::right_mark: return tr_in("square", "flag");
        case Picture::question: return tr_in("square", "question mark");
        case Picture::exploded: return tr_in("square", "exploded mine");
        case Picture::mine: return tr_in("square", "mine");
        case Picture::wrong_mark: return tr_in("square", "wrong flag");
    }
    return std::to_string(number);
}

// Blank squares tell nothing, so they are left out.
std::string neighbours_words(Size size, Square centre, const SquareWords& words) {
    std::vector<Square> squares;
    std::ranges::copy_if(size.around(centre), std::back_inserter(squares),
                         [&](Square each) { return words(each) != value_words(0); });
    return squares.empty() ? tr("Only blank squares are around it.") : sides_words(centre, squares, words);
}

std::string row_words(int y, int width, const SquareWords& words) {
    std::vector<std::string> squares;
    for (Square square{0, y}; square.x < width; ++square.x) squares.push_back(words(square));
    return tr("Row {row}: {squares}.", {{"row", y + 1}, {"squares", comma_list(squares)}});
}

std::optional<Square> next_open_number(const Position& position, Square after) {
    const Size size = position.size();
    const auto is_unflagged = [&](Square each) { return position.at(each) == Position::covered; };
    for (int step = 1; step <= size.squares(); ++step) {
        const Square square = size.square((static_cast<int>(size.index(after)) + step) % size.squares());
        if (!position.is_covered(square) && std::ranges::any_of(size.around(square), is_unflagged))
            return square;
    }
    return std::nullopt;
}

std::string left_words(const Field& field) {
    return base::sentences(
        {mines_left_words(field.mines_left()),
         tr_count("{count} square to uncover.", "{count} squares to uncover.", field.safe_covered())});
}

std::string last_move_words(const Game& game) {
    const Field& field = game.field();
    const Move move = game.moves().back();
    if (field.result() == Result::won) return tr("Every safe square is uncovered. The game is won!");
    if (field.result() == Result::lost) return tr("That uncovered a mine. The game is lost.");
    if (move.marks()) return square_sentence(picture_words(field.picture(move.square), 0), move.square);
    return uncovered_words(game.field_before_last_move().position(), field.position(), move.square);
}

std::string idle_move_words(const Field& field, Move move) {
    if (field.cover(move.square) == Cover::flag) return tr("This square has a flag. Press F to remove it.");
    if (move.marks()) return tr("You can only flag a covered square.");
    const auto around = field.size().around(move.square);
    if (std::ranges::none_of(around, [&](Square each) { return field.can_uncover(each); }))
        return tr("Nothing is left to uncover around this square.");
    const auto flags =
        std::ranges::count(around, Cover::flag, [&](Square each) { return field.cover(each); });
    const auto missing = field.board().number(move.square) - flags;
    if (missing > 0)
        return tr_count("This number needs one more flag.", "This number needs {count} more flags.", missing);
    return tr_count("This number has one flag too many.", "This number has {count} flags too many.",
                    -missing);
}

std::string hint_words(const Hint& hint, const Position& position) {
    if (hint.kind == Hint::Kind::nothing) return hint.text;
    return base::sentences({subject_words(hint), highlight_words(hint, position), hint.text});
}

std::string task_words(const Exercise& exercise) {
    const std::optional<int> mines = exercise.mines_left();
    return base::sentences({exercise.task(), mines ? mines_left_words(*mines) : ""});
}

// The result comes first, so that a player who needs no reasons can go on at once.
std::string answer_words(const Exercise& before, const Exercise& exercise) {
    const Answer& answer = exercise.answer();
    const Position& position = exercise.position();
    if (answer.hint.text.empty()) return task_words(exercise);
    if (answer.kind == Answer::Kind::shown) return hint_words(answer.hint, position);
    std::vector<std::string> sentences{exercise.is_done() ? tr("Solved!") : "",
                                       uncovered_words(before.position(), position, answer.hint.square)};
    // Show me has just given the same reasons.
    if (answer.kind == Answer::Kind::right && before.answer().kind == Answer::Kind::shown &&
        before.answer().hint.square == answer.hint.square)
        return base::sentences({tr("Correct."), base::sentences(sentences)});
    sentences.push_back(answer.hint.text);
    for (const auto& [square, picture] : answer.pictures)
        sentences.push_back(square_sentence(picture_words(picture, 0), square));
    sentences.push_back(highlight_words(answer.hint, position));
    return base::sentences(sentences);
}

}  // namespace mined
