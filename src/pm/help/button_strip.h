#pragma once

#include "pm/controls/control.h"

namespace pm {

// The buttons under the cover page. In a narrow window half of them go to a second line.
class ButtonStrip : public Control {
public:
    ButtonStrip() { stretch(true, false); }

    Extent natural_size() const override { return {px(300), px(headroom + lines_ * line_height)}; }

private:
    static constexpr int gap = 2;
    static constexpr int headroom = 3;
    static constexpr int line_height = 30;

    void arrange() override {
        int width = -px(gap);
        for (const auto& button : children()) width += button->natural_size().w + px(gap);
        Point next{area().x, area().y + px(headroom + 1)};
        for (const auto& button : children()) {
            if (width > area().w && button == children()[(children().size() + 1) / 2])
                next = {area().x, next.y + px(line_height)};
            button->place({next.x, next.y, button->natural_size().w, px(line_height - 2)});
            next.x = button->area().right() + px(gap);
        }
    }

    void refresh() override {
        if (track(lines_, 1 + (children().back()->area().y - area().y) / px(line_height))) size_changed();
    }

    int lines_ = 1;
};

}  // namespace pm
