#pragma once

#include "mined/rules/game.h"

namespace mined {

// A game and its replay, which grow together. It keeps only the events that a replay needs.
class Recording {
public:
    // Events are in squares of this many pixels.
    static constexpr int square_size = 16;

    // The same game in such squares. Each event stays on its square, or off the board.
    static Replay in_its_squares(Replay replay);

    // Goes on from a replay. Its board has no mines if none are laid yet.
    Recording(Replay replay, Size size);

    const Replay& replay() const { return replay_; }
    const Game& game() const { return game_; }
    const Field& field() const { return game_.field(); }
    bool is_over() const { return field().result() != Result::unfinished; }

    // It has no effect once the game has started.
    void set_mode(Mode mode);
    // A plain click on a number then clears around it, and is recorded as a Shift click.
    void set_click_clears(bool clears) { click_clears_ = clears; }

    // The square that this event would uncover while there are no mines yet. Call lay() first, then.
    std::optional<Square> first_square_of(const Event& event) const;
    void lay(Board board, FirstSquare promise);

    // `time` counts from the first uncover. Returns whether the field changed.
    bool handle(Event event, base::Milliseconds time);
    // The press and release that make a move at the centre of its square.
    static std::array<Event, 2> click_for(Move made);
    std::vector<Square> pressed() const;

private:
    bool clears_on_release(Square square) const;
    bool is_worth_recording(const Event& event) const;

    Replay replay_;
    Game game_;
    bool click_clears_ = false;
};

}  // namespace mined
