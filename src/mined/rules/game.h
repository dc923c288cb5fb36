#pragma once

#include <optional>
#include <vector>

#include "base/clock.h"
#include "mined/rules/field.h"
#include "mined/rules/mouse.h"
#include "mined/rules/replay.h"

namespace mined {

// Clicks made on the board, whether or not they changed it.
struct Clicks {
    int left = 0;
    int right = 0;
    int chord = 0;

    bool operator==(const Clicks&) const = default;
    int total() const { return left + right + chord; }
};

// The one state machine that plays events, live or from a replay. It is a plain value.
class Game {
public:
    Game() = default;
    // Stands before the replay's first event. With `size`, the replay's board may have no mines yet.
    explicit Game(const Replay& replay) : Game(replay, replay.board.size()) {}
    Game(const Replay& replay, Size size);

    bool operator==(const Game&) const = default;

    void lay(Board board);

    // Returns whether the field changed.
    bool handle(const Event& event);
    // The move that an event would make.
    std::optional<Move> move_of(const Event& event) const;

    const Field& field() const { return field_; }
    const Mouse& mouse() const { return mouse_; }
    const Clicks& clicks() const { return clicks_; }
    // Each click or chord that uncovered a safe square, and each mine's first flag.
    int effective_clicks() const;
    bool question_marks() const { return question_marks_; }
    // The square at the pointer's last place; it may be off the board.
    Square pointer() const { return pointer_; }
    // The squares that look pressed.
    std::vector<Square> pressed() const { return pressed_for(mouse_.pending()); }
    std::vector<Square> pressed_for(Mouse::Click click) const;

    // The moves that changed the field and are not undone.
    const std::vector<Move>& moves() const { return moves_; }
    bool can_undo() const { return !moves_.empty(); }
    bool can_redo() const { return !undone_.empty(); }
    Field field_before_last_move() const;
    // Such a win took no time and no thought, so it does not rank.
    bool won_by_one_click() const;

    // The clock runs from the first uncover to the end, or to the latest event. Undo does not turn it back.
    bool started() const { return start_ms_.has_value(); }
    std::optional<base::Milliseconds> start_ms() const { return start_ms_; }
    base::Milliseconds time_ms() const {
        return start_ms_ ? std::max<base::Milliseconds>(0, latest_ms_ - *start_ms_) : 0;
    }

private:
    Square square_at(const Event& event) const;
    std::optional<Move> move_of(Mouse::Click click, Square square) const;
    bool click(Move move);
    void count_chord_once(Event::Kind kind, const std::optional<Move>& move, bool changed);
    bool undo();
    bool redo();

    Field start_;
    Field field_;
    Mouse mouse_;
    Clicks clicks_;
    int uncovering_clicks_ = 0;
    std::vector<bool> ever_marked_;  // by square, since the mines may come later
    bool idle_right_press_ = false;
    int square_size_ = 16;
    bool question_marks_ = false;
    Square pointer_{-1, -1};
    std::vector<Move> moves_;
    std::vector<Move> undone_;
    std::optional<base::Milliseconds> start_ms_;
    base::Milliseconds latest_ms_ = 0;
};

// The game after all of a replay's events.
Game play(const Replay& replay);
// The same for a board that may have no mines yet.
Game play(const Replay& replay, Size size);

}  // namespace mined
