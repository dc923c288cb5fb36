#pragma once

#include <optional>

#include "pm/frame/framed_window.h"

namespace pm {

// Shows the names of a window's menus. The tracker runs them.
class MenuBar : public Control {
public:
    explicit MenuBar(FramedWindow& window) : owner_(window) {}

    Rect item_area(int index) const;
    std::optional<int> item_at(Point point) const;
    void light(std::optional<int> index) { track(lit_, index); }

    Extent natural_size() const override;
    bool on_pointer(const Pointer& pointer) override;
    desk::TopicId topic_at(Point point) override;

private:
    int count() const;
    void paint() override;

    FramedWindow& owner_;
    std::optional<int> lit_;
};

}  // namespace pm
