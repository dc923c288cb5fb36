#pragma once

#include "pm/controls/control.h"
#include "pm/core/text.h"

// What stands above and below the help window's page.
namespace pm {

class TitleStrip : public Control {
public:
    explicit TitleStrip(const std::string& title) : title_(title) { stretch(true, false); }

    Extent natural_size() const override { return {0, px(22)}; }

private:
    void refresh() override { track(shown_, title_); }
    void paint() override {
        fill(area(), scheme().title);
        sunken(area());
        draw_text(shown_, area().inset(px(8), 0), control_font(), scheme().title_text);
    }

    const std::string& title_;
    std::string shown_;
};

// Buttons. In a narrow window half of them go to a second line.
class ButtonStrip : public Control {
public:
    ButtonStrip() { stretch(true, false); }

    Extent natural_size() const override { return {least_size().w, lines_ * px(line_height) - px(gap)}; }
    Extent least_size() const override { return {px(300), lines_ * px(line_height) - px(gap)}; }

private:
    static constexpr int gap = 2;
    static constexpr int line_height = 30;

    void arrange() override {
        int width = -px(gap);
        for (const auto& button : children()) width += button->natural_size().w + px(gap);
        Point next{area().x, area().y};
        for (const auto& button : children()) {
            const Extent size = button->natural_size();
            if (width > area().w && button == children()[(children().size() + 1) / 2])
                next = {area().x, next.y + px(line_height)};
            button->place({next.x, next.y, size.w, size.h});
            next.x += size.w + px(gap);
        }
    }

    void refresh() override {
        if (track(lines_, 1 + (children().back()->area().y - area().y) / px(line_height))) size_changed();
    }

    int lines_ = 1;
};

}  // namespace pm
