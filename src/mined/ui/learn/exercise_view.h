#pragma once

#include "mined/play/exercise.h"
#include "mined/rules/mouse.h"
#include "mined/ui/tile.h"
#include "pm/controls/label.h"

// The parts that show an exercise, in the help and in Practice.
namespace mined {

// It takes the game's buttons and keys, with H for Show me and A for Try again. A board that is too large
// for its room scrolls.
class ExerciseBoard : public pm::Control {
public:
    // `room` is unscaled, and so is `largest_square`. With no room the board only shrinks, to fit a page.
    ExerciseBoard(ExercisePlay& play, desk::TopicId topic, pm::Extent room, int largest_square);

    // With its border, if it may be that wide.
    pm::Extent size_within(int width) const;

    // More than its room, for a board that would be cramped there.
    pm::Extent natural_size() const override;
    pm::Extent least_size() const override { return {pm::px(room_.w / 3), pm::px(room_.h / 3)}; }
    bool takes_focus() const override { return true; }
    bool on_pointer(const pm::Pointer& pointer) override;
    bool on_key(const pm::Key& key) override;
    void on_focus(bool gained) override { cursor_on_ = gained; }

private:
    int side_within(pm::Extent room) const;
    pm::Rect board_area() const;
    std::optional<Square> square_at(pm::Point point) const;
    void look_at(Square square);
    void play_by_key(bool marks);
    void refresh() override;
    void paint() override;

    ExercisePlay& play_;
    pm::Extent room_;
    int largest_square_;
    Size size_;
    std::vector<Tile> tiles_;
    int starts_ = 0;
    int changes_ = 0;
    Mouse mouse_;
    std::optional<Square> pointed_at_;
    Square cursor_;
    Square middle_;  // of the view, as far as the board's edges allow
    bool cursor_on_ = false;
};

// A sunken field of wrapped text.
class AnswerField : public pm::Control {
public:
    AnswerField(pm::TextSource source, int least_lines)
        : source_(std::move(source)), least_lines_(least_lines) {}

    int height_for(int width) const;
    pm::Extent natural_size() const override {
        return {0, area().empty() ? height_of(least_lines_) : height_for(area().w)};
    }

private:
    static int height_of(int lines);
    void refresh() override {
        if (track(shown_, source_()) && natural_size().h != area().h) size_changed();
    }
    void paint() override;

    pm::TextSource source_;
    int least_lines_;
    std::string shown_;
};

// "Mines left: 3", or "" if they are not counted.
std::string mines_left_text(const ExercisePlay& play);

}  // namespace mined
