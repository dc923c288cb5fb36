#include "mined/rules/game.h"

namespace mined {

Game::Game(const Replay& replay, Size size)
    : start_(size, replay.mode.win_needs_marks),
      field_(start_),
      ever_marked_(static_cast<std::size_t>(size.squares())),
      square_size_(replay.square_size),
      question_marks_(replay.question_marks) {
    lay(replay.board);
}

void Game::lay(Board board) {
    start_.lay(board);
    field_.lay(std::move(board));
}

Square Game::square_at(const Event& event) const {
    if (event.x < 0 || event.y < 0) return {-1, -1};
    return {event.x / square_size_, event.y / square_size_};
}

std::optional<Move> Game::move_of(Mouse::Click click, Square square) const {
    if (!field_.size().contains(square) || field_.result() != Result::unfinished) return std::nullopt;
    switch (click) {
        case Mouse::Click::uncover: return Move{Move::Kind::uncover, square};
        case Mouse::Click::mark:
            return Move{question_marks_ ? Move::Kind::mark_or_doubt : Move::Kind::mark, square};
        case Mouse::Click::clear_around: return Move{Move::Kind::clear_around, square};
        case Mouse::Click::none: break;
    }
    return std::nullopt;
}

std::optional<Move> Game::move_of(const Event& event) const {
    return move_of(Mouse(mouse_).handle(event.kind), square_at(event));
}

bool Game::handle(const Event& event) {
    const bool was_running = field_.result() == Result::unfinished;
    bool changed = false;
    if (event.kind == Event::Kind::toggle_marks) {
        question_marks_ = !question_marks_;
    } else if (event.kind == Event::Kind::undo) {
        changed = undo();
    } else if (event.kind == Event::Kind::redo) {
        changed = redo();
    } else {
        pointer_ = square_at(event);
        const auto move = move_of(mouse_.handle(event.kind), pointer_);
        changed = move && click(*move);
        count_chord_once(event.kind, move, changed);
        if (changed && !start_ms_ && move->kind == Move::Kind::uncover) start_ms_ = event.time_ms;
    }
    if (was_running || changed) latest_ms_ = event.time_ms;
    return changed;
}

bool Game::click(Move move) {
    if (move.kind == Move::Kind::uncover) ++clicks_.left;
    if (move.kind == Move::Kind::clear_around) ++clicks_.chord;
    if (move.marks()) ++clicks_.right;
    const int uncovered = field_.safe_uncovered();
    if (!field_.apply(move)) return false;
    if (field_.safe_uncovered() > uncovered) ++uncovering_clicks_;
    if (move.marks()) ever_marked_[field_.size().index(move.square)] = true;
    moves_.push_back(move);
    undone_.clear();
    return true;
}

int Game::effective_clicks() const {
    int clicks = uncovering_clicks_;
    for (const Square square : field_.size().all())
        clicks += int{ever_marked_[field_.size().index(square)] && field_.board().is_mine(square)};
    return clicks;
}

// A right press that marks nothing and grows into a chord is no click of its own.
void Game::count_chord_once(Event::Kind kind, const std::optional<Move>& move, bool changed) {
    if (kind == Event::Kind::right_press) idle_right_press_ = move && !changed;
    const bool ends_chord = move && (kind == Event::Kind::left_release || kind == Event::Kind::right_release);
    if (ends_chord && idle_right_press_) --clicks_.right;
    if (ends_chord || kind == Event::Kind::right_release || kind == Event::Kind::cancel)
        idle_right_press_ = false;
}

Field Game::field_before_last_move() const {
    Field earlier = start_;
    for (std::size_t index = 0; index + 1 < moves_.size(); ++index) earlier.apply(moves_[index]);
    return earlier;
}

bool Game::won_by_one_click() const {
    return field_.result() == Result::won && !moves_.empty() &&
           std::all_of(moves_.begin(), moves_.end() - 1, [](const Move& move) { return move.marks(); });
}

bool Game::undo() {
    if (!can_undo()) return false;
    field_ = field_before_last_move();
    undone_.push_back(moves_.back());
    moves_.pop_back();
    return true;
}

bool Game::redo() {
    if (!can_redo()) return false;
    moves_.push_back(undone_.back());
    undone_.pop_back();
    return field_.apply(moves_.back());
}

std::vector<Square> Game::pressed_for(Mouse::Click click) const {
    const auto move = move_of(click, pointer_);
    if (!move) return {};
    std::vector<Square> squares{pointer_};
    if (move->kind == Move::Kind::clear_around) {
        for (const Square neighbour : field_.size().around(pointer_)) squares.push_back(neighbour);
    }
    std::erase_if(squares, [&](Square each) { return !field_.can_uncover(each); });
    return squares;
}

Game play(const Replay& replay) {
    return play(replay, replay.board.size());
}

Game play(const Replay& replay, Size size) {
    Game game(replay, size);
    for (const Event& event : replay.events) game.handle(event);
    return game;
}

}  // namespace mined
