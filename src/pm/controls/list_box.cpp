#include "pm/controls/list_box.h"

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "pm/controls/surface.h"
#include "pm/platform/accessible.h"

namespace pm {
namespace {

std::string without_last_letter(const std::string& text) {
    std::size_t last = 0;
    for (std::string_view rest = text; !rest.empty(); base::take_character(rest))
        last = text.size() - rest.size();
    return text.substr(0, last);
}

}  // namespace

ListBox::ListBox(desk::TopicId topic, std::vector<Heading> headings, int visible_rows)
    : Control(topic),
      headings_(std::move(headings)),
      visible_rows_(visible_rows),
      bar_(add<ScrollBar>([this] { repaint(); })) {
    stretch(Stretch::both);
}

void ListBox::set_headings(std::vector<Heading> headings) {
    headings_ = std::move(headings);
    repaint();
}

void ListBox::set_rows(int count, Cell cell) {
    count_ = count;
    cell_ = std::move(cell);
    arrange();
    select(std::max(0, current_));
}

void ListBox::set_rows(std::vector<std::string> texts) {
    const int count = base::count(texts);
    set_rows(count, [texts = std::move(texts)](int row, int) { return base::nth(texts, row); });
}

void ListBox::select(int row) {
    anchor_ = current_ = std::min(count_ - 1, std::max(0, row));
    selected_.clear();
    if (current_ >= 0) selected_.insert(current_);
    bar_.reveal(current_, current_ + 1);
    repaint();
}

void ListBox::choose(int row, bool extend) {
    const int anchor = anchor_;
    select(row);
    if (current_ < 0) return;
    if (extend && several_) {
        anchor_ = anchor;
        for (int each = std::min(anchor, current_); each <= std::max(anchor, current_); ++each) {
            selected_.insert(selected_.end(), each);
        }
    }
    if (on_select) on_select(current_);
}

void ListBox::show_order(int column, bool descending) {
    track(order_column_, column);
    track(descending_, descending);
}

int ListBox::heading_height() const {
    const auto titled = [](const Heading& heading) { return !heading.title.empty(); };
    return std::ranges::any_of(headings_, titled) ? px(20) : 0;
}

Extent ListBox::natural_size() const {
    int width = ScrollBar::width + 2;
    for (const Heading& heading : headings_) width += heading.width;
    return {px(width),
            heading_height() + (table_ ? std::max(1, count_) : visible_rows_) * row_height() + px(2)};
}

Extent ListBox::least_size() const {
    return {natural_size().w * 2 / 3,
            heading_height() + std::min(3, table_ ? count_ : visible_rows_) * row_height() + px(2)};
}

Rect ListBox::rows_area() const {
    const Rect inside = area().inset(px(1));
    return {inside.x, inside.y + heading_height(), inside.w - std::max(0, bar_.area().w - px(1)),
            inside.h - heading_height()};
}

Rect ListBox::cell_area(int column, int top, int height) const {
    int before = 0;
    int total = 0;
    for (int each = 0; each < base::count(headings_); ++each) {
        if (each == column) before = total;
        total += base::nth(headings_, each).width;
    }
    const Rect rows = rows_area();
    const int left = rows.w * before / total;
    return {rows.x + left, top, rows.w * (before + base::nth(headings_, column).width) / total - left,
            height};
}

int ListBox::row_at(Point point) const {
    const int down = point.y - rows_area().y;
    return bar_.position() + (down < 0 ? -1 : down / row_height());
}

void ListBox::arrange() {
    const int page = area().empty() ? visible_rows_ : rows_area().h / row_height();
    const int width = table_ && count_ <= page ? 0 : px(ScrollBar::width);
    bar_.place({area().right() - width, area().y, width, area().h});
    bar_.set_extent(count_, page);
}

bool ListBox::on_pointer(const Pointer& pointer) {
    if (pointer.wheel != 0) bar_.scroll_by(3 * pointer.wheel);
    if (!pointer.pressed()) return pointer.wheel != 0;
    typed_.clear();
    if (pointer.at.y < rows_area().y) {
        for (int column = 0; column < base::count(headings_) && on_sort; ++column) {
            if (cell_area(column, area().y, area().h).contains(pointer.at)) on_sort(column);
        }
        return true;
    }
    const int row = row_at(pointer.at);
    if (row >= count_) return true;
    if (pointer.ctrl && several_) {
        anchor_ = current_ = row;
        if (selected_.erase(row) == 0) selected_.insert(row);
        repaint();
    } else if (pointer.twice && row == current_ && on_open) {
        on_open(row);
    } else {
        choose(row, pointer.shift);
    }
    return true;
}

bool ListBox::jump(const Key& key) {
    if (base::steady_ms() - std::exchange(typed_at_, base::steady_ms()) > 2000) typed_.clear();
    if (key == keys::backspace) typed_ = without_last_letter(typed_);
    // The letters so far if they fit a row; else the new one alone.
    for (const std::string& wanted : {typed_ + base::fold(key.text), base::fold(key.text)}) {
        for (int row = 0; row < count_ && !wanted.empty(); ++row) {
            if (!base::fold(jump_text(row)).starts_with(wanted)) continue;
            typed_ = wanted;
            bar_.scroll_to(row);
            choose(row);
            return true;
        }
    }
    return true;
}

bool ListBox::on_key(const Key& key) {
    if (jump_text && (!key.text.empty() || key == keys::backspace)) return jump(key);
    typed_.clear();
    const desk::Shortcut going = key.without_shift();
    const int page = std::max(1, rows_area().h / row_height() - 1);
    const int column = key == keys::ctrl(key.bare()) ? key.code - '1' : -1;
    if (const int rows = going.step_down() + page * going.step(keys::page_up, keys::page_down) +
                         count_ * going.step(keys::home, keys::end)) {
        choose(current_ + rows, key.shift);
    } else if (key == keys::ctrl('A') && several_) {
        for (int row = 0; row < count_; ++row) selected_.insert(selected_.end(), row);
        repaint();
    } else if (key == keys::enter && on_open && current_ >= 0) {
        on_open(current_);
    } else if (on_sort && column >= 0 && column < std::min(9, base::count(headings_))) {
        on_sort(column);
    } else {
        return false;
    }
    return true;
}

void ListBox::paint_cell(int row, int column, const Rect& cell, Colour ink) {
    draw_text(cell_(row, column), cell.inset(px(4), 0), plain_font(), ink,
              base::nth(headings_, column).align);
}

void ListBox::paint() {
    fill(area(), scheme().field);
    sunken(area());
    const Rect rows = rows_area();
    for (int column = 0; column < base::count(headings_) && heading_height() > 0; ++column) {
        const Heading& heading = base::nth(headings_, column);
        const Rect key = cell_area(column, rows.y - heading_height(), heading_height());
        draw_key(key, false);
        Rect words = key.inset(px(4), 0);
        if (column == order_column_) {
            const bool at_left = heading.align == Align::right;
            draw_arrow({at_left ? words.x : words.right() - px(7), key.y, px(7), key.h},
                       descending_ ? Direction::down : Direction::up, scheme().text);
            words = {words.x + (at_left ? px(8) : 0), words.y, words.w - px(8), words.h};
        }
        draw_text(heading.title, words, control_font(), ink(scheme().label), heading.align);
    }
    const Clip clip(rows);
    Rect line{rows.x, rows.y, rows.w, row_height()};
    for (int row = bar_.position(); row < count_ && line.y < rows.bottom(); ++row, line.y += line.h) {
        const bool chosen = !table_ && selected_.contains(row);
        if (chosen) fill(line, scheme().chosen);
        if (table_ && row % 2 == 1) fill(line, desk::blend(scheme().grid, scheme().field, 0.4F));
        for (int column = 0; column < base::count(headings_); ++column) {
            paint_cell(row, column, cell_area(column, line.y, line.h), chosen ? scheme().chosen_text : ink());
        }
        if (row == current_ && has_focus() && (!table_ || surface()->follows_keys()))
            draw_focus(line, chosen ? scheme().chosen_text : scheme().text);
    }
}

std::string ListBox::row_in_words(int row) {
    std::string words;
    for (int column = 0; column < base::count(headings_); ++column) {
        const std::string cell = spoken_cell(row, column);
        const std::string& heading = base::nth(headings_, column).title;
        if (cell.empty()) continue;
        if (!words.empty()) words += ", ";
        if (headings_.size() > 1 && !heading.empty()) words += heading + " ";
        words += cell;
    }
    return words;
}

Accessible ListBox::accessible() {
    const auto item = [this](int row) {
        const Rect rows = rows_area();
        Accessible told{
            .role = Accessible::Role::item,
            .name = row_in_words(row),
            .area = {rows.x, rows.y + (row - bar_.position()) * row_height(), rows.w, row_height()},
            .focus = [this, row] { choose(row); },
            .selected = selected_.contains(row)};
        told.shown = !told.area.overlap(rows).empty();
        const auto open = [this, row] {
            choose(row);
            if (on_open) on_open(row);
        };
        told.actions = {{"click", open}};
        return told;
    };
    return {.role = Accessible::Role::list,
            .name = headings_.size() == 1 ? headings_.front().title : "",
            .description = count_ == 0 ? tr("The list is empty.") : "",
            .parts = count_,
            .part = item,
            .focused_part = current_ >= 0 ? std::optional(current_) : std::nullopt};
}

}  // namespace pm
