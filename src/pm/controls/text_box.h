#pragma once

#include <utility>

#include "pm/controls/entry.h"
#include "pm/controls/sliders.h"

namespace pm {

// An entry of several lines, which wrap at spaces. Enter starts a new paragraph. The keyboard focus selects
// nothing here, so a key never replaces a long text by surprise.
class TextBox : public Entry {
public:
    // `width` is unscaled. The box stretches both ways.
    TextBox(desk::TopicId topic, Binding<std::string> value, int width, int rows, int most_characters);

    Extent natural_size() const override;
    void on_focus(bool /*gained*/) override { repaint(); }
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    std::optional<Rect> caret() override;
    Accessible accessible() override;

private:
    // A wrapped row ends with its space. `start` counts characters.
    struct TextRow {
        std::string text;
        int start = 0;
    };

    Rect text_area() const;
    Rect row_area(int row) const;
    int caret_row() const;
    int place_in_row(int row, int x) const;
    int place_at(Point point) const override;
    void wrap();
    void refresh() override;
    void arrange() override;
    void paint() override;

    int visible_rows_;
    ScrollBar& bar_;
    std::vector<TextRow> rows_{1};
    std::string wrapped_;
    int revealed_caret_ = -1;
};

}  // namespace pm
