#pragma once

#include "mined/rules/event.h"
#include "mined/ui/board_view.h"

namespace mined {

// What the buttons mean on any board.
Event::Kind event_kind_of(const pm::Pointer& pointer);

// A board that is played on, in a game or an exercise.
class InputBoard : public BoardView {
public:
    using BoardView::BoardView;

    // What Space and F do.
    void uncover() { play_by_key(&InputBoard::uncover_at); }
    void flag() { play_by_key(&InputBoard::flag_at); }

protected:
    virtual void uncover_at(Square square) = 0;
    virtual void flag_at(Square square) = 0;
    void follow_pointer(const pm::Pointer& pointer);
    // For touchpads and touch screens: Ctrl+click flags, and so may a long press. Call it after
    // follow_pointer(). It returns whether the event belongs to such a press, which then does nothing else.
    bool flags_with_button_one(const pm::Pointer& pointer);
    // Drops the press that is under way, and flags the square. Returns false if it is uncovered.
    virtual bool flag_instead(Square square) = 0;

private:
    void play_by_key(void (InputBoard::*move)(Square));
    pm::Accessible accessible_square(Square square) override;

    Square pressed_;
    bool press_has_flagged_ = false;
    base::Timer long_press_{scope(), [this] { press_has_flagged_ = flag_instead(pressed_); }};
};

}  // namespace mined
