#include "mined/rules/field.h"

namespace mined {

Field::Field(Size size, bool win_needs_marks)
    : size_(size),
      board_(size.width, size.height),
      win_needs_marks_(win_needs_marks),
      covers_(static_cast<std::size_t>(size.squares()), Cover::covered) {}

Field::Field(Board board, bool win_needs_marks) : Field(board.size(), win_needs_marks) {
    lay(std::move(board));
}

void Field::lay(Board board) {
    board_ = std::move(board);
}

bool Field::apply(Move move) {
    if (result_ != Result::unfinished || !size_.contains(move.square)) return false;
    const bool changed = move.marks() ? mark(move.square, move.kind == Move::Kind::mark_or_doubt)
                                      : is_laid() && uncover(targets(move));
    const bool cleared = safe_uncovered_ > 0 && safe_covered() == 0;
    if (result_ == Result::unfinished && cleared && (!win_needs_marks_ || flags_ == size_.mines))
        result_ = Result::won;
    return changed;
}

std::vector<Square> Field::targets(Move move) const {
    std::vector<Square> squares;
    if (result_ != Result::unfinished || !size_.contains(move.square)) return squares;
    const auto add = [&](Square square) {
        if (can_uncover(square)) squares.push_back(square);
    };
    if (move.kind == Move::Kind::uncover) add(move.square);
    if (move.kind == Move::Kind::clear_around && cover(move.square) == Cover::open) {
        const Neighbours around = size_.around(move.square);
        const auto flags = std::count_if(around.begin(), around.end(),
                                         [&](Square each) { return cover(each) == Cover::flag; });
        if (flags == board_.number(move.square)) std::for_each(around.begin(), around.end(), add);
    }
    return squares;
}

bool Field::mark(Square square, bool question_marks) {
    Cover& cover = covers_[size_.index(square)];
    switch (cover) {
        case Cover::open: return false;
        case Cover::covered:
            cover = Cover::flag;
            ++flags_;
            break;
        case Cover::flag:
            cover = question_marks ? Cover::question : Cover::covered;
            --flags_;
            break;
        case Cover::question: cover = Cover::covered; break;
    }
    return true;
}

bool Field::uncover(std::vector<Square> squares) {
    const bool any = !squares.empty();
    for (const Square square : squares) covers_[size_.index(square)] = Cover::open;
    while (!squares.empty()) {
        const Square square = squares.back();
        squares.pop_back();
        if (board_.is_mine(square)) {
            result_ = Result::lost;
            continue;
        }
        ++safe_uncovered_;
        if (board_.number(square) != 0) continue;
        for (const Square neighbour : size_.around(square)) {
            if (!can_uncover(neighbour)) continue;
            covers_[size_.index(neighbour)] = Cover::open;
            squares.push_back(neighbour);
        }
    }
    return any;
}

Picture Field::picture(Square square) const {
    const bool mine = board_.is_mine(square);
    if (cover(square) == Cover::open) {
        return mine ? Picture::exploded : board_.number(square) == 0 ? Picture::blank : Picture::number;
    }
    if (result_ == Result::won) return Picture::marked;
    if (cover(square) == Cover::flag) {
        return result_ != Result::lost ? Picture::marked : mine ? Picture::right_mark : Picture::wrong_mark;
    }
    if (result_ == Result::lost && mine) return Picture::mine;
    return cover(square) == Cover::question ? Picture::question : Picture::covered;
}

Position Field::position() const {
    Position seen(size_);
    for (const Square square : size_.all()) {
        if (cover(square) == Cover::open && !board_.is_mine(square)) seen.set(square, board_.number(square));
        if (cover(square) == Cover::flag || picture(square) == Picture::marked)
            seen.set(square, Position::flagged);
    }
    return seen;
}

}  // namespace mined
