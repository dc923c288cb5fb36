#include "mined/rules/recording.h"

#include <utility>

namespace mined {
namespace {

// Past this many events the pointer's path is no longer kept, so that a save stays quick.
constexpr std::size_t most_recorded_moves = 500'000;

// The first uncover is then at time 0.
Replay from_first_uncover(Replay replay, Size size) {
    const base::Milliseconds start = play(replay, size).start_ms().value_or(INT32_MAX);
    for (Event& event : replay.events)
        event.time_ms =
            static_cast<std::int32_t>(std::clamp<base::Milliseconds>(event.time_ms - start, 0, INT32_MAX));
    return replay;
}

}  // namespace

Replay Recording::in_its_squares(Replay replay) {
    const int side = std::exchange(replay.square_size, square_size);
    for (Event& event : replay.events) {
        for (std::int32_t* place : {&event.x, &event.y}) {
            const std::int64_t scaled =
                (std::int64_t{*place} * square_size - (*place < 0 ? side - 1 : 0)) / side;
            *place = static_cast<std::int32_t>(std::clamp<std::int64_t>(scaled, INT32_MIN, INT32_MAX));
        }
    }
    return replay;
}

Recording::Recording(Replay replay, Size size)
    : replay_(from_first_uncover(in_its_squares(std::move(replay)), size)), game_(play(replay_, size)) {}

void Recording::set_mode(Mode mode) {
    if (game_.started()) return;
    replay_.mode = mode;
    game_ = play(replay_, field().size());
}

std::optional<Square> Recording::first_square_of(const Event& event) const {
    const auto move = field().is_laid() ? std::nullopt : game_.move_of(event);
    if (!move || move->kind != Move::Kind::uncover || field().targets(*move).empty()) return std::nullopt;
    return move->square;
}

void Recording::lay(Board board, FirstSquare promise) {
    replay_.mode.first_square = promise;
    if (promise != FirstSquare::no_guess) replay_.mode.grade = Grade::any;
    replay_.board = board;
    game_.lay(std::move(board));
}

bool Recording::clears_on_release(Square square) const {
    return click_clears_ && game_.mouse().pending() == Mouse::Click::uncover &&
           field().size().contains(square) && field().picture(square) == Picture::number;
}

bool Recording::is_worth_recording(const Event& event) const {
    using enum Event::Kind;
    if (event.kind == undo) return game_.can_undo();
    if (event.kind == redo) return game_.can_redo();
    if (event.kind == toggle_marks) return true;
    const bool held = game_.mouse().any_button_down();
    if (event.kind == move) {
        if (replay_.events.empty()) return false;
        const Event& last = replay_.events.back();
        const bool same_square =
            event.x / square_size == last.x / square_size && event.y / square_size == last.y / square_size;
        if (held && !same_square) return true;
        return game_.started() && !is_over() && replay_.events.size() < most_recorded_moves &&
               event.time_ms - last.time_ms >= 8;
    }
    return event.is_press() ? !is_over() : held;
}

bool Recording::handle(Event event, base::Milliseconds time) {
    event.time_ms = static_cast<std::int32_t>(std::min<base::Milliseconds>(time, INT32_MAX));
    if (!is_worth_recording(event)) return false;
    if (const auto move = game_.move_of(event);
        move && event.kind == Event::Kind::left_release && clears_on_release(move->square)) {
        const auto press =
            std::find_if(replay_.events.rbegin(), replay_.events.rend(),
                         [](const Event& each) { return each.kind == Event::Kind::left_press; });
        press->kind = Event::Kind::shift_press;
        game_.handle(*press);
    }
    replay_.events.push_back(event);
    return game_.handle(event);
}

std::array<Event, 2> Recording::click_for(Move made) {
    using enum Event::Kind;
    const int x = made.square.x * square_size + square_size / 2;
    const int y = made.square.y * square_size + square_size / 2;
    if (made.marks()) return {{{right_press, 0, x, y}, {right_release, 0, x, y}}};
    return {
        {{made.kind == Move::Kind::uncover ? left_press : shift_press, 0, x, y}, {left_release, 0, x, y}}};
}

std::vector<Square> Recording::pressed() const {
    return clears_on_release(game_.pointer()) ? game_.pressed_for(Mouse::Click::clear_around)
                                              : game_.pressed();
}

}  // namespace mined
