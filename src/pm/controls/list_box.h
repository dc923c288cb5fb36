#pragma once

#include <set>

#include "base/clock.h"
#include "pm/controls/sliders.h"
#include "pm/core/text.h"

namespace pm {

// Rows of text in columns. It asks for a cell only to draw it, so a list may be very long.
class ListBox : public Control {
public:
    struct Heading {
        std::string title;  // without any title there is no heading row
        int width;          // unscaled; spare room is shared in proportion
        Align align = Align::left;
    };
    using Cell = std::function<std::string(int row, int column)>;

    ListBox(desk::TopicId topic, std::vector<Heading> headings, int visible_rows);

    void set_headings(std::vector<Heading> headings);
    // The current row stays, as far as there is one; any other selection goes.
    void set_rows(int count, Cell cell);
    void set_rows(std::vector<std::string> texts);
    int count() const { return count_; }

    // -1 in an empty list.
    int current() const { return current_; }
    // Selects it alone and scrolls to it, without calling on_select.
    void select(int row);
    // Shift, Ctrl and Ctrl+A then select several.
    void allow_several() { several_ = true; }
    std::vector<int> selected() const { return {selected_.begin(), selected_.end()}; }
    // For rows that are only read. It is as high as they are, they are striped in place of a selection, and
    // the scroll bar shows only if they do not fit.
    void show_as_table() { table_ = true; }
    // Shows an arrow in that heading.
    void show_order(int column, bool descending);

    std::function<void(int row)> on_select;
    // Enter or a double click.
    std::function<void(int row)> on_open;
    // A click on a heading, or Ctrl with its number.
    std::function<void(int column)> on_sort;
    // If set, typing jumps to the first row whose text starts so; case and accents do not count.
    std::function<std::string(int row)> jump_text;

    Extent natural_size() const override;
    Extent least_size() const override;
    bool takes_focus() const override { return true; }
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    Accessible accessible() override;

protected:
    virtual int row_height() const { return px(16); }
    virtual void paint_cell(int row, int column, const Rect& cell, Colour ink);
    // For a screen reader, where paint_cell() shows more than the cell's text.
    virtual std::string spoken_cell(int row, int column) { return cell_(row, column); }
    int row_at(Point point) const;
    Rect rows_area() const;
    void choose(int row, bool extend = false);

private:
    std::string row_in_words(int row);
    int heading_height() const;
    Rect cell_area(int column, int top, int height) const;
    bool jump(const Key& key);
    void arrange() override;
    void paint() override;

    std::vector<Heading> headings_;
    int visible_rows_;
    ScrollBar& bar_;
    Cell cell_;
    int count_ = 0;
    int current_ = -1;
    int anchor_ = 0;
    std::set<int> selected_;
    bool several_ = false;
    bool table_ = false;
    int order_column_ = -1;
    bool descending_ = false;
    std::string typed_;
    base::Milliseconds typed_at_ = 0;
};

}  // namespace pm
