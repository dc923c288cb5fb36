#include "mined/ui/learn/exercise_view.h"

#include "base/index.h"
#include "mined/play/settings.h"
#include "mined/ui/board_input.h"
#include "mined/ui/board_view.h"

namespace mined {
namespace {

using pm::px;
using pm::Rect;

constexpr int exercise_border = 2;
constexpr int answer_margin = 5;

Tile tile_showing(int value) {
    if (value >= Position::covered) return {value == Position::flagged ? Picture::marked : Picture::covered};
    return {value == 0 ? Picture::blank : Picture::number, static_cast<std::uint8_t>(value)};
}

void light_subject(Tile& tile, const Answer& answer) {
    if (answer.kind == Answer::Kind::wrong) {
        tile = {.picture = answer.mine ? Picture::exploded : Picture::wrong_mark,
                .light = Tile::Light::subject};
    } else if (answer.kind == Answer::Kind::remark || !answer.risks.empty() ||
               tile.picture != Picture::covered) {
        tile.light = Tile::Light::subject;
    } else {
        tile.light = answer.mine ? Tile::Light::mine : Tile::Light::safe;
    }
}

std::vector<Tile> tiles_of_exercise(const Exercise& exercise) {
    const Size& size = exercise.position().size();
    const Answer& answer = exercise.answer();
    std::vector<Tile> tiles;
    for (int index = 0; index < size.squares(); ++index) {
        Tile& tile = tiles.emplace_back(tile_showing(exercise.position().at(size.square(index))));
        if (tile.picture == Picture::covered && answer.layout && answer.layout->is_mine(size.square(index)))
            tile.picture = Picture::mine;
    }
    // A square that the move has opened stays covered for as long as its letter is needed.
    char letter = 'A';
    for (const Square square : answer.reason.lettered) tiles[size.index(square)] = {.letter = letter++};
    for (const Square square : answer.reason.numbers) tiles[size.index(square)].light = Tile::Light::reason;
    for (const auto& [square, risk] : answer.risks)
        tiles[size.index(square)].percent = static_cast<std::int8_t>(risk_percent(risk));
    if (answer.square) light_subject(tiles[size.index(*answer.square)], answer);
    return tiles;
}

std::vector<std::string> answer_lines(const std::string& text, int width) {
    return pm::wrap_text(text, pm::plain_font(), std::max(px(40), width - px(2 * answer_margin + 2)));
}

}  // namespace

ExerciseBoard::ExerciseBoard(ExercisePlay& play, desk::TopicId topic, pm::Extent room, int largest_square)
    : Control(topic), play_(play), room_(room), largest_square_(largest_square) {
    stretch(true, true);
}

int ExerciseBoard::side_within(pm::Extent room) const {
    const Size size = play_.exercise() ? play_.exercise()->position().size() : Size{1, 1, 0};
    const int border = px(2 * exercise_border);
    return std::clamp(std::min((room.w - border) / size.width, (room.h - border) / size.height),
                      room_.w > 0 ? BoardView::least_square : 1, px(largest_square_));
}

pm::Extent ExerciseBoard::size_within(int width) const {
    if (!play_.exercise()) return {};
    const Size size = play_.exercise()->position().size();
    const int side = side_within({width, px(10'000)});
    return {size.width * side + px(2 * exercise_border), size.height * side + px(2 * exercise_border)};
}

pm::Extent ExerciseBoard::natural_size() const {
    const auto length = [](int room, int squares) {
        return std::max(px(room), squares * BoardView::least_square + px(2 * exercise_border));
    };
    return {length(room_.w, size_.width), length(room_.h, size_.height)};
}

Rect ExerciseBoard::board_area() const {
    const int side = side_within(area().extent());
    const Rect view = area().inset(px(exercise_border));
    Rect board = view.centred({size_.width * side, size_.height * side});
    if (board.w > view.w) board.x = view.x - std::clamp(middle_.x * side - view.w / 2, 0, board.w - view.w);
    if (board.h > view.h) board.y = view.y - std::clamp(middle_.y * side - view.h / 2, 0, board.h - view.h);
    return board;
}

// Scrolls only if the square, or one that is near it, is out of view.
void ExerciseBoard::look_at(Square square) {
    const Rect board = board_area();
    const int side = board.w / size_.width;
    const Rect near =
        Rect{board.x + square.x * side, board.y + square.y * side, side, side}.inset(-2 * side).overlap(
            board);
    if (near.overlap(area()) == near) return;
    middle_ = square;
    repaint();
}

std::optional<Square> ExerciseBoard::square_at(pm::Point point) const {
    const Rect board = board_area();
    if (!play_.exercise() || !board.overlap(area()).contains(point)) return std::nullopt;
    return Square{(point.x - board.x) * size_.width / board.w, (point.y - board.y) * size_.height / board.h};
}

bool ExerciseBoard::on_pointer(const pm::Pointer& pointer) {
    using Action = pm::Pointer::Action;
    if (pointer.action == Action::wheel) {
        const Rect board = board_area();
        if (tiles_.empty() || board.overlap(area()) == board) return false;
        const int side = board.w / size_.width;
        const bool across = pointer.shift || board.h <= area().h;
        middle_ = {(area().x + area().w / 2 - board.x) / side + (across ? 3 * pointer.wheel : 0),
                   (area().y + area().h / 2 - board.y) / side + (across ? 0 : 3 * pointer.wheel)};
        repaint();
        return true;
    }
    const bool is_gone = pointer.action == Action::leave || pointer.action == Action::cancel;
    pointed_at_ = is_gone ? std::nullopt : square_at(pointer.at);
    if (pointer.action == Action::press) cursor_on_ = false;
    // The answer to the first click of two may have moved the page.
    if (pointer.twice && !mouse_.any_button_down()) return true;
    const Mouse::Click click = mouse_.handle(event_kind_of(pointer));
    if (click == Mouse::Click::none || !pointed_at_) return true;
    cursor_ = *pointed_at_;
    if (click != Mouse::Click::uncover) {
        play_.play({click == Mouse::Click::mark ? Move::Kind::mark : Move::Kind::clear_around, cursor_});
    } else if (setting::plain_click_clears(pm::settings(),
                                           setting::remembered(pm::settings(), setting::level))) {
        play_.press(cursor_);
    } else {
        play_.play({Move::Kind::uncover, cursor_});
    }
    return true;
}

// As in the game, a key acts only where the player can see that it will, and marks a mine that is lit.
void ExerciseBoard::play_by_key(bool marks) {
    if (!cursor_on_ && pointed_at_) {
        cursor_ = *pointed_at_;
    } else if (!std::exchange(cursor_on_, true)) {
        return;
    }
    const Answer& answer = play_.exercise()->answer();
    const bool is_lit_mine = answer.kind == Answer::Kind::shown && answer.mine && answer.square == cursor_;
    marks || is_lit_mine ? play_.play({Move::Kind::mark, cursor_}) : play_.press(cursor_);
}

bool ExerciseBoard::on_key(const pm::Key& key) {
    if (tiles_.empty() || !play_.exercise()) return false;
    if (key.is_one_of({keys::left, keys::right, keys::up, keys::down, keys::home, keys::end})) {
        cursor_ = cursor_after(key, cursor_, size_);
        look_at(cursor_);
        cursor_on_ = true;
    } else if (key.is_one_of({keys::space, keys::enter, 'F'})) {
        if (!key.repeats) play_by_key(key == 'F');
    } else if (key == 'H') {
        play_.show();
        cursor_on_ = true;
    } else if (key == 'A') {
        play_.try_again();
    } else {
        return false;
    }
    return true;
}

void ExerciseBoard::refresh() {
    const std::optional<Exercise>& exercise = play_.exercise();
    // One Enter too many must not answer the next position.
    const bool is_start = std::exchange(starts_, play_.starts()) != play_.starts();
    if (is_start) {
        cursor_on_ = false;
        pointed_at_.reset();
    }
    const bool is_resized = track(size_, exercise ? exercise->position().size() : Size());
    const bool is_cut = exercise && room_.w > 0 && board_area().overlap(area()) != board_area();
    if (is_resized && is_cut) scope().post([this] { pm::window_of(*this).fit(); });
    if (is_start && is_cut) {
        // Near an answer, but rounded so as not to give it away.
        const Square answer = exercise->squares_to_find().front();
        cursor_ = middle_ = {std::min(answer.x / 8 * 8 + 4, size_.width - 1),
                             std::min(answer.y / 8 * 8 + 4, size_.height - 1)};
    }
    std::vector<Tile> tiles = exercise ? tiles_of_exercise(*exercise) : std::vector<Tile>();
    if (exercise) {
        const bool is_new = std::exchange(changes_, play_.changes()) != play_.changes();
        if (is_new && exercise->answer().kind == Answer::Kind::shown)
            look_at(cursor_ = exercise->answer().square.value_or(cursor_));
        if (!size_.contains(cursor_)) cursor_ = {};
        tiles[size_.index(cursor_)].cursor = cursor_on_;
        if (pointed_at_ && size_.contains(*pointed_at_) && mouse_.pending() == Mouse::Click::uncover)
            tiles[size_.index(*pointed_at_)].pressed =
                exercise->position().at(*pointed_at_) == Position::covered;
    }
    track(tiles_, tiles);
}

void ExerciseBoard::paint() {
    if (tiles_.empty()) return;
    const Rect board = board_area();
    const int side = board.w / size_.width;
    pm::sunken(board.inset(-px(exercise_border)), px(exercise_border));
    for (int index = 0; index < size_.squares(); ++index) {
        const Square square = size_.square(index);
        draw_tile(base::nth(tiles_, index),
                  {board.x + square.x * side, board.y + square.y * side, side, side});
    }
}

int AnswerField::height_of(int lines) {
    return lines * pm::plain_font().line_height() + px(2 * answer_margin);
}

int AnswerField::height_for(int width) const {
    return height_of(std::max(least_lines_, base::count(answer_lines(source_(), width))));
}

void AnswerField::paint() {
    pm::draw_field(area());
    Rect line = area().inset(px(answer_margin + 1), px(answer_margin));
    line.h = pm::plain_font().line_height();
    for (const std::string& text : answer_lines(shown_, area().w)) {
        pm::draw_text(text, line, pm::plain_font(), pm::scheme().text);
        line.y += line.h;
    }
}

std::string mines_left_text(const ExercisePlay& play) {
    const std::optional<int> left = play.exercise() ? play.exercise()->mines_left() : std::nullopt;
    return left ? "Mines left: " + std::to_string(*left) : "";
}

}  // namespace mined
