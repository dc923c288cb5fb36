#pragma once

#include "mined/play/exercise.h"
#include "mined/rules/mouse.h"
#include "mined/ui/input_board.h"

// The parts that show an exercise, in the help and in Practice.
namespace mined {

// It takes the game's buttons and keys, with H for Show me and A for Try again. A board that is too large
// for its room scrolls.
class ExerciseBoard : public InputBoard {
public:
    // `room` is unscaled, and so is `largest_square`. With no room the board only shrinks, to fit a page.
    ExerciseBoard(ExercisePlay& play, desk::TopicId topic, pm::Extent room, int largest_square);

    // With its border, if it may be that wide.
    pm::Extent size_within(int width) const;

    // More than its room, for a board that would be cramped there.
    pm::Extent natural_size() const override;
    pm::Extent least_size() const override { return {pm::px(room_.w / 3), pm::px(room_.h / 3)}; }
    int square_size() const override;
    pm::Rect board_area() const override;
    desk::TopicId topic_at(pm::Point /*point*/) override { return topic_at_focus(); }
    bool on_pointer(const pm::Pointer& pointer) override;
    bool on_key(const pm::Key& key) override;
    void on_focus(bool gained) override;
    pm::Accessible accessible() override;

private:
    void uncover_at(Square square) override;
    void flag_at(Square square) override { play_.play({Move::Kind::mark, square}); }
    bool flag_instead(Square square) override;
    Scene scene() const;
    bool is_cut() const { return board_area().overlap(area()) != board_area(); }
    void look_at(Square square);
    void refresh() override;
    void paint() override;

    ExercisePlay& play_;
    pm::Extent room_;
    int largest_square_;
    int starts_ = 0;
    int changes_ = 0;
    bool task_was_said_ = false;  // so a screen reader need not find it in the name as well
    desk::Commands cursor_keys_{{}, cursor_commands()};
    Mouse mouse_;
    Square middle_;  // of the view, as far as the board's edges allow
};

// "Mines left: 3", or "" if they are not counted.
std::string mines_left_text(const ExercisePlay& play);

}  // namespace mined
