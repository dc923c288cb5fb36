#pragma once

#include "mined/ui/board_view.h"

namespace mined {

// A board that is played on, in a game or an exercise. Keys act on its cursor, or on the square under the
// pointer if the mouse was used last.
class CursorBoard : public BoardView {
public:
    using BoardView::BoardView;

    // An arrow, Home or End.
    void move_cursor(const pm::Key& key);
    void go_to_next_number();
    // These speak through the screen reader.
    void read_neighbours() const;
    void read_row() const;

    bool takes_focus() const override { return true; }
    pm::Accessible accessible() override;

protected:
    bool cursor_shows() const { return cursor_on_ && !cursor_rests_ && has_focus(); }
    void put_cursor(Square square);
    // A key acts only where the player can see that it will. Otherwise this just shows the cursor.
    std::optional<Square> square_for_key();
    // What Space and F do.
    virtual void uncover_at(Square square) = 0;
    virtual void flag_at(Square square) = 0;
    void follow_pointer(const pm::Pointer& pointer);
    // For touchpads and touch screens: Ctrl+click flags, and so may a long press. Call it after
    // follow_pointer(). It returns whether the event belongs to such a press, which then does nothing else.
    bool flags_with_button_one(const pm::Pointer& pointer);
    // Drops the press that is under way, and flags the square. Returns false if it is uncovered.
    virtual bool flag_instead(Square square) = 0;
    std::optional<Square> pointed_at() const { return pointer_ ? square_at(*pointer_) : std::nullopt; }

    Square cursor_;
    bool cursor_on_ = false;     // The keys were used last, not the pointer.
    bool cursor_rests_ = false;  // It is hidden until the next key.
    std::optional<pm::Point> pointer_;

private:
    // Where the keys act, and so where the screen reader is.
    Square current_square() const;
    pm::Accessible accessible_square(Square square) override;

    Square pressed_;
    bool press_has_flagged_ = false;
    base::Timer long_press_{scope(), [this] { press_has_flagged_ = flag_instead(pressed_); }};
};

}  // namespace mined
