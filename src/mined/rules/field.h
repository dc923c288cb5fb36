#pragma once

#include <cstdint>
#include <vector>

#include "mined/rules/board.h"
#include "mined/rules/position.h"

namespace mined {

struct Move {
    enum class Kind : std::uint8_t {
        uncover,
        mark,           // flag, nothing
        mark_or_doubt,  // flag, question mark, nothing
        clear_around,
    };

    Kind kind = Kind::uncover;
    Square square;

    bool operator==(const Move&) const = default;
    bool marks() const { return kind == Kind::mark || kind == Kind::mark_or_doubt; }
};

enum class Cover : std::uint8_t { covered, flag, question, open };

enum class Result : std::uint8_t { unfinished, won, lost };

// How a square looks. The last four appear only after a loss.
enum class Picture : std::uint8_t {
    covered,
    blank,
    number,
    marked,
    question,
    exploded,
    mine,
    wrong_mark,
    right_mark
};

// A board and what the moves so far have done to it.
class Field {
public:
    Field() = default;
    explicit Field(Board board, bool win_needs_marks = false);
    // The mines come later, by lay(); until then only marks can be made.
    Field(Size size, bool win_needs_marks);

    bool operator==(const Field&) const = default;

    void lay(Board board);
    bool is_laid() const { return board_.size() == size_; }

    // Returns whether it changed anything. A move off the board, or after the end, does not.
    bool apply(Move move);
    // The covered squares that a move would uncover itself, without its cascades.
    std::vector<Square> targets(Move move) const;

    const Size& size() const { return size_; }
    const Board& board() const { return board_; }
    Result result() const { return result_; }
    Cover cover(Square square) const { return covers_[size_.index(square)]; }
    bool can_uncover(Square square) const {
        return cover(square) == Cover::covered || cover(square) == Cover::question;
    }
    Picture picture(Square square) const;
    // An exploded mine counts as covered.
    Position position() const;

    int safe_uncovered() const { return safe_uncovered_; }
    int safe_covered() const { return size_.squares() - size_.mines - safe_uncovered_; }
    // Mines minus flags. A win marks the mines that are left.
    int mines_left() const { return result_ == Result::won ? 0 : size_.mines - flags_; }

private:
    bool mark(Square square, bool question_marks);
    bool uncover(std::vector<Square> squares);

    Size size_;
    Board board_;
    bool win_needs_marks_ = false;
    std::vector<Cover> covers_;
    int safe_uncovered_ = 0;
    int flags_ = 0;
    Result result_ = Result::unfinished;
};

}  // namespace mined
