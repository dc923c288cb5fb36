#pragma once

#include <optional>

#include "pm/controls/entry.h"

namespace pm {

// Upright. It keeps the position of a view of `page` units on `total` units.
class ScrollBar : public Control {
public:
    static constexpr int width = 14;  // unscaled

    // `moved` is called after each change of position.
    explicit ScrollBar(std::function<void()> moved);

    // An arrow moves by `line`.
    void set_extent(int total, int page, int line = 1);
    int position() const { return position_; }
    void scroll_to(int position);
    void scroll_by(int amount) { scroll_to(position_ + amount); }
    // As little as shows the units from `first` up to `end`.
    void reveal(int first, int end);

    Extent natural_size() const override { return {px(width), px(48)}; }
    bool on_pointer(const Pointer& pointer) override;

private:
    static constexpr int arrow_length = 16;
    enum class Part { up, down, above, below, thumb };

    int last_position() const { return std::max(0, total_ - page_); }
    Rect track_area() const { return area().inset(0, px(arrow_length)); }
    Rect thumb() const;
    Part part_at(int y) const;
    void step();
    void paint() override;

    std::function<void()> moved_;
    int total_ = 0;
    int page_ = 1;
    int line_ = 1;
    int position_ = 0;
    std::optional<Part> held_;
    int pointer_y_ = 0;
    int grip_ = 0;
    base::Timer repeat_;
};

// A level slider. Left and Right move it by `step`; PageUp, PageDown, Home and End work too.
class Slider : public Control {
public:
    struct Mark {
        int value;
        Colour colour;
        bool tall;  // so that two kinds differ without colour
    };

    // `width` is unscaled, and the slider stretches from there.
    Slider(desk::TopicId topic, Binding<int> value, Range range, int step = 1, int width = 160);

    // They stand above the track.
    void set_marks(std::vector<Mark> marks);

    Extent natural_size() const override { return {px(width_), px(26)}; }
    bool takes_focus() const override { return true; }
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    Accessible accessible() override;

private:
    int x_of(int value) const;
    void set(long long value) const;
    void refresh() override { track(shown_, value_.get()); }
    void paint() override;

    Binding<int> value_;
    Range range_;
    int step_;
    int width_;
    int shown_ = 0;
    std::vector<Mark> marks_;
};

}  // namespace pm
