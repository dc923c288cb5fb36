#pragma once

#include "mined/play/play.h"
#include "mined/ui/board_view.h"

namespace mined {

// The board that is played on, by the mouse or by a cursor.
class PlayBoard : public BoardView {
public:
    explicit PlayBoard(Play& play);

    // An arrow, Home or End.
    void move_cursor(const pm::Key& key);
    // Without showing it, unless it shows already.
    void put_cursor(Square square) {
        cursor_ = square;
        pointer_.reset();
    }
    void uncover_at_cursor();
    void mark();

    void game_started();
    // It would hide the explosion.
    void hide_cursor() { cursor_shows_ = false; }
    // The square that F1 was last pressed on, while it can still be asked about.
    std::optional<Square> square_in_question() const;

    bool takes_focus() const override { return true; }
    void on_focus(bool /*gained*/) override {}
    bool on_pointer(const pm::Pointer& pointer) override;
    desk::TopicId topic_at(pm::Point point) override;
    desk::TopicId topic_at_focus() override;

private:
    Scene scene() const;
    void show_cursor();
    Event event_of(const pm::Pointer& pointer) const;
    bool press_is_no_move(const pm::Pointer& pointer);

    Play& play_;
    Assistant& assistant_ = play_.assistant();
    Square cursor_;
    bool cursor_shows_ = false;
    std::optional<pm::Point> pointer_;  // if it has moved since the last key
    std::optional<Square> asked_;
    bool ignoring_press_ = false;
};

}  // namespace mined
