#pragma once

#include "base/index.h"
#include "pm/controls/control.h"

namespace pm {

// The buttons under the cover page. In a narrow window they take two lines, or three.
class ButtonStrip : public Control {
public:
    ButtonStrip() { stretch(Stretch::across); }

    Extent natural_size() const override { return {px(300), px(headroom + lines_ * line_height)}; }

private:
    static constexpr int gap = 2;
    static constexpr int headroom = 3;
    static constexpr int line_height = 30;

    // Returns whether they all fit.
    bool place_in_lines(int lines) {
        const int per_line = (base::count(children()) + lines - 1) / lines;
        bool fits = true;
        Point next{area().x, area().y + px(headroom + 1)};
        int placed = 0;
        for (const auto& button : children()) {
            button->place({next.x, next.y, button->natural_size().w, px(line_height - 2)});
            fits = fits && button->area().right() <= area().right();
            next.x = button->area().right() + px(gap);
            if (++placed % per_line == 0) next = {area().x, next.y + px(line_height)};
        }
        return fits;
    }

    void arrange() override {
        for (int lines = 1; !place_in_lines(lines) && lines < 3;) ++lines;
    }

    void refresh() override {
        if (track(lines_, 1 + (children().back()->area().y - area().y) / px(line_height))) size_changed();
    }

    int lines_ = 1;
};

}  // namespace pm
