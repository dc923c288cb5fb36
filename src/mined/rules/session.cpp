#include "mined/rules/session.h"

#include <limits>

namespace mined {
namespace {

// Past this many events the pointer's path is no longer kept, so that a save stays quick.
constexpr std::size_t most_recorded_moves = 500'000;

// In our squares, and with the first uncover at time 0.
Replay in_our_units(Replay replay, Size size) {
    const base::Milliseconds start = play(replay, size).start_ms().value_or(std::numeric_limits<int>::max());
    const auto ours = [&](std::int32_t place) {
        return place < 0 ? place
                         : static_cast<std::int32_t>(std::min<std::int64_t>(
                               1 << 20, 1LL * place * Session::square_size / replay.square_size));
    };
    for (Event& event : replay.events) {
        const auto time =
            std::clamp<base::Milliseconds>(event.time_ms - start, 0, std::numeric_limits<int>::max());
        event = {event.kind, static_cast<std::int32_t>(time), ours(event.x), ours(event.y)};
    }
    replay.square_size = Session::square_size;
    return replay;
}

}  // namespace

Session::Session(Size size, Mode mode, bool question_marks, std::uint64_t seed)
    : Session({Board(size.width, size.height), mode, question_marks, square_size, {}, {}}, size, seed, 0) {}

Session::Session(Replay replay, Size size, std::uint64_t seed, Time elapsed)
    : replay_(in_our_units(std::move(replay), size)),
      game_(play(replay_, size)),
      seed_(seed),
      clock_(std::max(elapsed, game_.time_ms())) {
    set_paused(!replay_.events.empty(), 0);
}

void Session::set_mode(Mode mode) {
    if (game_.started()) return;
    replay_.mode = mode;
    game_ = play(replay_, size());
}

std::optional<Square> Session::first_square_of(const Event& event) const {
    const auto move = paused_ || field().is_laid() ? std::nullopt : game_.move_of(event);
    if (!move || move->kind != Move::Kind::uncover || field().targets(*move).empty()) return std::nullopt;
    return move->square;
}

void Session::lay(Board board, FirstSquare promise) {
    replay_.mode.first_square = promise;
    replay_.board = board;
    game_.lay(std::move(board));
}

bool Session::clears_on_release(Square square) const {
    return click_clears_ && game_.mouse().pending() == Mouse::Click::uncover && size().contains(square) &&
           field().picture(square) == Picture::number;
}

bool Session::is_worth_recording(const Event& event) const {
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
        return clock_runs() && replay_.events.size() < most_recorded_moves &&
               event.time_ms - last.time_ms >= 8;
    }
    return event.is_press() ? !is_over() : held;
}

bool Session::handle(Event event, Time now) {
    event.time_ms = static_cast<std::int32_t>(std::min<Time>(elapsed(now), std::numeric_limits<int>::max()));
    if ((paused_ && event.kind != Event::Kind::toggle_marks) || !is_worth_recording(event)) return false;
    if (const auto move = game_.move_of(event);
        move && event.kind == Event::Kind::left_release && clears_on_release(move->square)) {
        const auto press =
            std::find_if(replay_.events.rbegin(), replay_.events.rend(),
                         [](const Event& each) { return each.kind == Event::Kind::left_press; });
        press->kind = Event::Kind::shift_press;
        game_.handle(*press);
    }
    if (event.kind == Event::Kind::undo || event.kind == Event::Kind::redo) mark_assisted();
    replay_.events.push_back(event);
    const bool changed = game_.handle(event);
    run_clock(now);
    return changed;
}

std::array<Event, 2> Session::click_for(Move made) {
    using enum Event::Kind;
    const int x = made.square.x * square_size + square_size / 2;
    const int y = made.square.y * square_size + square_size / 2;
    if (made.marks()) return {{{right_press, 0, x, y}, {right_release, 0, x, y}}};
    return {
        {{made.kind == Move::Kind::uncover ? left_press : shift_press, 0, x, y}, {left_release, 0, x, y}}};
}

std::vector<Square> Session::pressed() const {
    return clears_on_release(game_.pointer()) ? game_.pressed_for(Mouse::Click::clear_around)
                                              : game_.pressed();
}

void Session::set_paused(bool paused, Time now) {
    handle({Event::Kind::cancel, 0, -1, -1}, now);
    paused_ = paused && !is_over();
    run_clock(now);
}

void Session::run_clock(Time now) {
    game_.started() && !paused_ && !is_over() ? clock_.start(now) : clock_.stop(now);
}

}  // namespace mined
