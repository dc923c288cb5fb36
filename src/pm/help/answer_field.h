#pragma once

#include "base/index.h"
#include "pm/controls/label.h"
#include "pm/platform/accessible.h"

namespace pm {

// A sunken field of wrapped text, for what an exercise says of a move. It grows for a long text, and then
// keeps that height, so that the controls around it stay where they are.
class AnswerField : public Control {
public:
    AnswerField(TextSource source, int least_lines) : source_(std::move(source)), least_lines_(least_lines) {
        stretch(Stretch::across);
    }

    Extent natural_size() const override {
        return {0, std::max(least_lines_, most_lines_) * plain_font().line_height() + px(2 * margin)};
    }
    Accessible accessible() override { return {.role = Accessible::Role::label, .name = shown_}; }
    void shrink() {
        if (std::exchange(most_lines_, 0) > least_lines_) size_changed();
    }

private:
    static constexpr int margin = 5;

    std::vector<std::string> lines() const {
        return wrap_text(shown_, plain_font(), std::max(px(40), area().w - px(2 * margin + 2)));
    }
    void refresh() override {
        if (track(shown_, source_())) arrange();
    }
    void arrange() override {
        const int needed = area().empty() ? 0 : base::count(lines());
        if (needed <= std::max(least_lines_, most_lines_)) return;
        most_lines_ = needed;
        size_changed();
    }
    void paint() override {
        draw_field(area());
        draw_lines(lines(), area().inset(px(margin + 1), px(margin)), plain_font(), scheme().text);
    }

    TextSource source_;
    int least_lines_;
    int most_lines_ = 0;
    std::string shown_;
};

}  // namespace pm
