#pragma once

#include "mined/play/play.h"
#include "mined/ui/input_board.h"

namespace mined {

// The board that is played on, by the mouse or by a cursor.
class PlayBoard : public InputBoard {
public:
    explicit PlayBoard(Play& play);

    void follow_hint();
    void game_started();
    void field_changed();
    // The square that F1 was last pressed on, while it can still be asked about.
    std::optional<Square> square_in_question() const;

    void on_focus(bool /*gained*/) override {}
    bool on_pointer(const pm::Pointer& pointer) override;
    desk::TopicId topic_at(pm::Point point) override;
    desk::TopicId topic_at_focus() override;

private:
    Scene scene() const;
    Event event_of(const pm::Pointer& pointer) const;
    void uncover_at(Square square) override { play_.uncover_by_key(square); }
    void flag_at(Square square) override { play_.make({Move::Kind::mark, square}); }
    bool flag_instead(Square square) override;
    bool press_is_no_move(const pm::Pointer& pointer);

    Play& play_;
    Assistant& assistant_ = play_.assistant();
    std::optional<Square> asked_;
    bool ignoring_press_ = false;
};

}  // namespace mined
