#include "mined/ui/learn/exercise_view.h"

#include "base/words.h"
#include "desk/announce.h"
#include "mined/play/settings.h"
#include "mined/play/speech.h"
#include "pm/platform/accessible.h"

namespace mined {

using pm::px;
using pm::Rect;

ExerciseBoard::ExerciseBoard(ExercisePlay& play, desk::TopicId topic, pm::Extent room, int largest_square)
    : InputBoard(topic, [this] { return scene(); }),
      play_(play),
      room_(room),
      largest_square_(largest_square) {}

Scene ExerciseBoard::scene() const {
    if (!play_.exercise()) return {};
    const Exercise& exercise = *play_.exercise();
    const Answer& answer = exercise.answer();
    Scene scene{.hint = &answer.hint, .position = &exercise.position(), .pictures = answer.pictures};
    if (answer.shows_odds) scene.odds = &exercise.odds();
    const std::optional<Square> square = pointed_at();
    if (square && mouse_.pending() == Mouse::Click::uncover && scene.size().contains(*square) &&
        exercise.position().at(*square) == Position::covered)
        scene.pressed = {*square};
    return scene;
}

pm::Extent ExerciseBoard::size_within(int width) const {
    const Size size = scene().size();
    return size_for(size, std::clamp((width - size_for(size, 0).w) / size.width, 1, px(largest_square_)));
}

pm::Extent ExerciseBoard::natural_size() const {
    const pm::Extent least = size_for(board_size(), least_square);
    return {std::max(px(room_.w), least.w), std::max(px(room_.h), least.h)};
}

int ExerciseBoard::square_size() const {
    return std::clamp(BoardView::square_size(), room_.w > 0 ? least_square : 1, px(largest_square_));
}

Rect ExerciseBoard::board_area() const {
    const int side = square_size();
    const Rect view = area();
    Rect board = BoardView::board_area();
    if (board.w > view.w) board.x = view.x - std::clamp(middle_.x * side - view.w / 2, 0, board.w - view.w);
    if (board.h > view.h) board.y = view.y - std::clamp(middle_.y * side - view.h / 2, 0, board.h - view.h);
    return board;
}

// Scrolls only if the square, or one that is near it, is out of view.
void ExerciseBoard::look_at(Square square) {
    const Rect near = square_area(square).inset(-2 * square_size()).overlap(board_area());
    if (near.overlap(area()) != near) track(middle_, square);
}

bool ExerciseBoard::flag_instead(Square square) {
    if (!play_.exercise() || !play_.exercise()->position().is_covered(square)) return false;
    mouse_ = Mouse();
    play_.play({Move::Kind::mark, square});
    return true;
}

bool ExerciseBoard::on_pointer(const pm::Pointer& pointer) {
    if (pointer.action == pm::Pointer::Action::wheel) {
        if (!is_cut()) return false;
        const int across = pointer.shift || board_area().h <= area().h ? 3 * pointer.wheel : 0;
        const Square middle = square_at({area().x + area().w / 2, area().y + area().h / 2}).value_or(middle_);
        track(middle_, {middle.x + across, middle.y + 3 * pointer.wheel - across});
        return true;
    }
    follow_pointer(pointer);
    // The first click of a double click may have followed a link to this page.
    if (pointer.twice && !mouse_.any_button_down()) return true;
    if (flags_with_button_one(pointer)) return true;
    const Mouse::Click click = mouse_.handle(event_kind_of(pointer));
    const std::optional<Square> square = pointed_at();
    if (click == Mouse::Click::none || !square) return true;
    cursor_ = *square;
    if (click != Mouse::Click::uncover) {
        play_.play({click == Mouse::Click::mark ? Move::Kind::mark : Move::Kind::clear_around, cursor_});
    } else if (setting::plain_click_clears(pm::settings())) {
        play_.press(cursor_);
    } else {
        play_.play({Move::Kind::uncover, cursor_});
    }
    return true;
}

// As in the game, Space flags the mine that a hint has just shown.
void ExerciseBoard::uncover_at(Square square) {
    if (!play_.exercise()) return;
    const Answer& answer = play_.exercise()->answer();
    if (answer.kind == Answer::Kind::shown && answer.hint.is_mine() && answer.hint.square == square)
        return flag_at(square);
    play_.press(square);
}

void ExerciseBoard::on_focus(bool gained) {
    cursor_state_ = gained ? Cursor::shown : Cursor::off;
    if (!has_focus()) task_was_said_ = false;
}

pm::Accessible ExerciseBoard::accessible() {
    if (!play_.exercise()) return {.role = pm::Accessible::Role::label, .name = tr("No position to play")};
    pm::Accessible board = InputBoard::accessible();
    if (!task_was_said_) board.name = tr("Exercise: {task}", {{"task", task_words(*play_.exercise())}});
    return board;
}

bool ExerciseBoard::on_key(const pm::Key& key) {
    if (!play_.exercise()) return false;
    if (const desk::Command* command = cursor_keys_.with_key(key)) {
        command->action();
        look_at(cursor_);
    } else if (key == keys::space || key == keys::enter) {
        uncover();
    } else if (key == 'F') {
        flag();
    } else if (key == 'G') {
        desk::announce(task_words(*play_.exercise()));
    } else if (key == 'H') {
        play_.show();
    } else if (key == 'A') {
        play_.try_again();
    } else {
        return false;
    }
    return true;
}

void ExerciseBoard::refresh() {
    const std::optional<Exercise>& exercise = play_.exercise();
    if (std::exchange(changes_, play_.changes()) != play_.changes() && exercise &&
        exercise->answer().kind == Answer::Kind::shown) {
        look_at(cursor_ = exercise->answer().hint.square);
        cursor_state_ = Cursor::shown;
    }
    const bool is_start = track(starts_, play_.starts());
    if (is_start) {
        // One Enter too many must not answer the next position.
        cursor_state_ = Cursor::off;
        pointer_.reset();
        cursor_ = {};
        task_was_said_ = exercise && has_focus();
        if (task_was_said_) desk::announce(task_words(*exercise));
    }
    BoardView::refresh();
    if (is_start && exercise && room_.w > 0 && is_cut()) {
        scope().post([this] { pm::window_of(*this).fit(); });
        // Near an answer, but rounded so as not to give it away.
        const Square answer = exercise->squares_to_find().front();
        cursor_ = middle_ = {std::min(answer.x / 8 * 8 + 4, board_size().width - 1),
                             std::min(answer.y / 8 * 8 + 4, board_size().height - 1)};
    }
}

void ExerciseBoard::paint() {
    if (play_.exercise()) BoardView::paint();
}

std::string mines_left_text(const ExercisePlay& play) {
    const std::optional<int> left = play.exercise() ? play.exercise()->mines_left() : std::nullopt;
    return left ? tr("Mines left: {count}", {{"count", *left}}) : "";
}

}  // namespace mined
