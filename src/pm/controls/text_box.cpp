#include "pm/controls/text_box.h"

#include <algorithm>

#include "base/index.h"
#include "base/text.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace pm {
namespace {

int text_row_height() {
    return plain_font().line_height();
}

}  // namespace

TextBox::TextBox(desk::TopicId topic, Binding<std::string> value, int width, int rows, int most_characters)
    : Entry(topic, std::move(value), width, LineEditor(most_characters, LineEditor::Lines::several)),
      visible_rows_(rows),
      bar_(add<ScrollBar>([this] { repaint(); })) {
    stretch(Stretch::both);
}

Extent TextBox::natural_size() const {
    return {Entry::natural_size().w, visible_rows_ * text_row_height() + px(6)};
}

Rect TextBox::text_area() const {
    const Rect inside = area().inset(px(4), px(3));
    return {inside.x, inside.y, inside.w - px(ScrollBar::width), inside.h};
}

Rect TextBox::row_area(int row) const {
    const Rect all = text_area();
    return {all.x, all.y + (row - bar_.position()) * text_row_height(), all.w, text_row_height()};
}

int TextBox::caret_row() const {
    return static_cast<int>(std::ranges::upper_bound(rows_, editor_.caret(), {}, &TextRow::start) -
                            rows_.begin()) -
           1;
}

std::optional<Rect> TextBox::caret() {
    const TextRow& row = base::nth(rows_, caret_row());
    return caret_in(row.text, row.start, row_area(caret_row()));
}

int TextBox::place_in_row(int row, int x) const {
    if (row < 0) return 0;
    if (row >= base::count(rows_)) return editor_.length();
    const int last = row + 1 < base::count(rows_) ? base::nth(rows_, row + 1).start - 1 : editor_.length();
    return std::min(last,
                    base::nth(rows_, row).start + place_in(base::nth(rows_, row).text, x - text_area().x));
}

int TextBox::place_at(Point point) const {
    const int down = point.y - text_area().y;
    const int row = bar_.position() + (down < 0 ? -1 : down / text_row_height());
    return place_in_row(row, point.x);
}

void TextBox::wrap() {
    rows_.clear();
    int start = 0;
    for (std::string_view rest : base::split(wrapped_, '\n')) {
        do {
            std::size_t length = fitting_length(rest, plain_font(), std::max(px(100), text_area().w));
            const std::size_t space = rest.rfind(' ', length);
            if (length < rest.size() && space != std::string_view::npos) length = space + 1;
            rows_.push_back({std::string(rest.substr(0, length)), start});
            start += base::count(base::characters_of(rows_.back().text));
            rest.remove_prefix(length);
        } while (!rest.empty());
        ++start;
    }
    bar_.set_extent(base::count(rows_), std::max(1, text_area().h / text_row_height()));
    bar_.reveal(caret_row(), caret_row() + 1);
}

void TextBox::refresh() {
    Entry::refresh();
    if (track(wrapped_, editor_.text())) wrap();
    if (track(revealed_caret_, editor_.caret())) bar_.reveal(caret_row(), caret_row() + 1);
}

void TextBox::arrange() {
    const Rect inside = area().inset(px(2));
    bar_.place({inside.right() - px(ScrollBar::width), inside.y, px(ScrollBar::width), inside.h});
    wrap();
}

bool TextBox::on_pointer(const Pointer& pointer) {
    if (pointer.wheel == 0) return Entry::on_pointer(pointer);
    bar_.scroll_by(3 * pointer.wheel);
    return true;
}

bool TextBox::on_key(const Key& key) {
    refresh();
    const desk::Shortcut going = key.without_shift();
    const int page = std::max(1, text_area().h / text_row_height() - 1);
    const int rows = going.step_down() + page * going.step(keys::page_up, keys::page_down);
    const int to_edge = going.step(keys::home, keys::end);
    if (rows == 0 && to_edge == 0) return Entry::on_key(key);
    const int place = place_in_row(caret_row() + rows, caret().value_or(Rect{}).right() + to_edge * area().w);
    editor_.select(key.shift ? editor_.anchor() : place, place);
    repaint();
    return true;
}

void TextBox::paint() {
    draw_field(area(), is_enabled() ? scheme().field : scheme().face);
    const Clip inside(text_area().inset(-px(1), 0));
    for (int row = bar_.position(); row < base::count(rows_) && row_area(row).y < text_area().bottom(); ++row)
        paint_line(base::nth(rows_, row).text, base::nth(rows_, row).start, row_area(row));
    paint_caret();
}

Accessible TextBox::accessible() {
    Accessible told = Entry::accessible();
    told.role = Accessible::Role::text_box;
    for (const TextRow& row : rows_) {
        if (told.text && row.start > 0) told.text->line_starts.push_back(row.start);
    }
    return told;
}

}  // namespace pm
