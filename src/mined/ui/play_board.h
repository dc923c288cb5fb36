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
    void follow_hint();
    void uncover();
    void mark();

    void game_started();
    // The cursor would hide the explosion, so it is back only with the next key, Undo or game.
    void field_changed() { cursor_rests_ = play_.is_over(); }
    // The square that F1 was last pressed on, while it can still be asked about.
    std::optional<Square> square_in_question() const;

    bool takes_focus() const override { return true; }
    void on_focus(bool /*gained*/) override {}
    bool on_pointer(const pm::Pointer& pointer) override;
    desk::TopicId topic_at(pm::Point point) override;
    desk::TopicId topic_at_focus() override;
    std::string lead_at(std::optional<pm::Point> point) override;

private:
    Scene scene() const;
    bool cursor_shows() const { return cursor_on_ && !cursor_rests_ && has_focus(); }
    void put_cursor(Square square);
    std::optional<Square> square_for_key();
    void follow_pointer(const pm::Pointer& pointer);
    Event event_of(const pm::Pointer& pointer) const;
    bool press_is_no_move(const pm::Pointer& pointer);

    Play& play_;
    Assistant& assistant_ = play_.assistant();
    Square cursor_;
    bool cursor_on_ = false;  // The keys were used last, not the pointer.
    bool cursor_rests_ = false;
    std::optional<pm::Point> pointer_;
    std::optional<Square> asked_;
    bool ignoring_press_ = false;
};

}  // namespace mined
