#pragma once

#include "mined/rules/game.h"

namespace mined {

// A game being played: its events so far, and what stands outside undo, which is the clock and the
// "assisted" mark. It is told the time. Positions are in a Replay's 16-pixel squares.
class Session {
public:
    using Time = base::Milliseconds;
    static constexpr int square_size = 16;

    // The mines are laid at the first uncover.
    Session(Size size, Mode mode, bool question_marks, std::uint64_t seed);
    // Goes on from a replay, paused if it has events. Its board has no mines if none were laid.
    Session(Replay replay, Size size, std::uint64_t seed, Time elapsed);

    const Replay& replay() const { return replay_; }
    const Game& game() const { return game_; }
    const Field& field() const { return game_.field(); }
    const Size& size() const { return field().size(); }
    std::uint64_t seed() const { return seed_; }
    bool is_over() const { return field().result() != Result::unfinished; }

    bool assisted() const { return assisted_; }
    void mark_assisted() { assisted_ = true; }

    // It has no effect once the game has started.
    void set_mode(Mode mode);
    // A plain click on a number then clears around it, and is recorded as a Shift click.
    void set_click_clears(bool clears) { click_clears_ = clears; }

    // The square that this event would uncover while there are no mines yet. Call lay() first, then.
    std::optional<Square> first_square_of(const Event& event) const;
    void lay(Board board, FirstSquare promise);

    // The event's time is set here. Returns whether the field changed; while paused it never does.
    bool handle(Event event, Time now);
    // The press and release that make a move at the centre of its square.
    static std::array<Event, 2> click_for(Move made);
    std::vector<Square> pressed() const;

    bool paused() const { return paused_; }
    void set_paused(bool paused, Time now);
    bool clock_runs() const { return clock_.running(); }
    // Since the first uncover, without pauses.
    Time elapsed(Time now) const { return clock_.elapsed(now); }

private:
    bool clears_on_release(Square square) const;
    bool is_worth_recording(const Event& event) const;
    void run_clock(Time now);

    Replay replay_;
    Game game_;
    std::uint64_t seed_;
    base::Stopwatch clock_;
    bool assisted_ = false;
    bool paused_ = false;
    bool click_clears_ = false;
};

}  // namespace mined
