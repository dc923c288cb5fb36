#pragma once

#include "desk/help/book.h"
#include "pm/controls/control.h"

namespace pm {

// An <exercise> as it is played inside a help page. A game that has exercises derives its own.
class ExercisePanel : public Control {
public:
    // Adds the game's panel to the page. Without it an exercise is only a diagram.
    static inline std::function<ExercisePanel&(Control& page, const desk::Span& exercise)> add_to;

    // Each has a setting of its own, so that two running copies keep each other's.
    static bool is_solved(const std::string& id) { return settings().stored("solved-" + id).has_value(); }
    static void set_solved(const std::string& id) { settings().store("solved-" + id, "yes"); }

    static constexpr int box_side = 13;  // unscaled
    static void draw_box(Point corner, bool solved) {
        const Rect box{corner.x, corner.y, px(box_side), px(box_side)};
        fill(box, solved ? scheme().title : scheme().field);
        outline(box, scheme().text);
        if (solved) draw_tick(box, scheme().title_text);
    }

    // It must not depend on the moves, or the page would shift under the pointer.
    virtual int height_for(int width) const = 0;
    // Tab has come to it.
    virtual void enter() = 0;
    // What it says of the last move. The page shows this in a field below its text.
    virtual std::string answer() const = 0;

    // Set by the page, on the one panel that the mnemonics and the answer field belong to.
    bool is_current = false;
};

}  // namespace pm
