#pragma once

#include <optional>

#include "desk/command.h"
#include "pm/platform/native_window.h"

namespace pm {

// One open menu.
class MenuPane : public NativeWindow {
public:
    explicit MenuPane(std::vector<desk::Command> items);

    // With its top left corner at `corner` if it fits on that screen; else to the left of `else_left_of`.
    void open(Point corner, int else_left_of);

    const std::vector<desk::Command>& items() const { return items_; }
    // Both in the screen's pixels. Separators and headings are no items.
    Rect item_area(int index) const;
    std::optional<int> item_at(Point point) const;

    std::optional<int> lit() const { return lit_; }
    const desk::Command* lit_item() const;
    void light(std::optional<int> index);
    // The next item, greyed or not, round the ends.
    void step(int direction);

private:
    Rect row(int index) const;
    void paint() override;
    void paint_item(int index) const;

    std::vector<desk::Command> items_;
    Extent size_;
    int notes_at_ = 0;  // where the column of keys starts, in a row
    std::optional<int> lit_;
};

}  // namespace pm
