#include "pm/frame/pane.h"

#include "base/index.h"
#include "pm/core/text.h"
#include "pm/platform/display.h"

namespace pm {
namespace {

constexpr int pane_edge = 2;
constexpr int tick_column = 15;
constexpr int arrow_column = 14;

int row_height(const desk::Command& item) {
    return px(item.label.empty() ? 7 : 18);
}

std::string right_hand_text(const desk::Command& item) {
    return item.keys.empty() ? desk::Caption(item.label).note : item.keys.front().name();
}

}  // namespace

MenuPane::MenuPane(std::vector<desk::Command> items) : NativeWindow(Role::menu), items_(std::move(items)) {
    int labels = 0;
    int notes = 0;
    for (const desk::Command& item : items_) {
        labels = std::max(labels, text_width(desk::Caption(item.label).text, control_font()));
        notes = std::max(notes, text_width(right_hand_text(item), control_font()));
    }
    notes_at_ = labels + px(tick_column + 20);
    size_ = {labels + notes + px((notes > 0 ? 20 : 0) + tick_column + arrow_column + 2 * pane_edge),
             (items_.empty() ? 0 : row(base::count(items_) - 1).bottom()) + px(pane_edge)};
}

void MenuPane::open(Point corner, int else_left_of) {
    const Rect screen = screen_at(Point{else_left_of, corner.y});
    if (corner.x + size_.w > screen.right()) corner.x = else_left_of - size_.w;
    move_to(Rect{corner.x, corner.y, size_.w, size_.h}.kept_inside(screen));
    show();
}

Rect MenuPane::row(int index) const {
    Rect area{px(pane_edge), px(pane_edge), size_.w - px(2 * pane_edge), 0};
    for (int each = 0; each <= index; ++each) {
        area.y += area.h;
        area.h = row_height(base::nth(items_, each));
    }
    return area;
}

Rect MenuPane::item_area(int index) const {
    return to_screen(row(index));
}

std::optional<int> MenuPane::item_at(Point point) const {
    for (int index = 0; index < base::count(items_); ++index) {
        if (base::nth(items_, index).is_item() && item_area(index).contains(point)) return index;
    }
    return std::nullopt;
}

const desk::Command* MenuPane::lit_item() const {
    return lit_ ? &base::nth(items_, *lit_) : nullptr;
}

void MenuPane::light(std::optional<int> index) {
    if (index == lit_) return;
    if (lit_) mark_for_painting(row(*lit_));
    lit_ = index;
    if (index) mark_for_painting(row(*index));
}

void MenuPane::step(int direction) {
    const int count = base::count(items_);
    int index = lit_.value_or(direction > 0 ? -1 : 0);
    for (int tried = 0; tried < count; ++tried) {
        index = (index + direction + count) % count;
        if (base::nth(items_, index).is_item()) return light(index);
    }
}

void MenuPane::paint() {
    const Rect all{0, 0, size_.w, size_.h};
    fill(all, scheme().face);
    outline(all, scheme().shadow);
    bevel(all.inset(px(1)), scheme().light, scheme().shadow, px(1));
    for (int index = 0; index < base::count(items_); ++index) {
        if (is_exposed(row(index))) paint_item(index);
    }
}

void MenuPane::paint_item(int index) const {
    const desk::Command& item = base::nth(items_, index);
    const Rect area = row(index);
    if (item.label.empty()) return fill(area.centred({area.w - px(2), px(1)}), scheme().shadow);
    if (!item.is_item()) return draw_text(item.label, area.inset(px(4), 0), control_font(), scheme().label);

    const Colour ink = item.is_enabled() ? scheme().text : scheme().faint;
    if (lit_ == index) draw_chosen_item(area);
    if (item.is_checked()) draw_tick({area.x + px(1), area.y, px(tick_column), area.h}, ink);
    draw_caption(desk::Caption(item.label), area.moved(px(tick_column), -px(1)), control_font(), ink);
    draw_text(right_hand_text(item), area.moved(notes_at_, -px(1)), control_font(), ink);
    if (item.items.empty()) return;
    const Rect arrow{area.right() - px(arrow_column), area.y, px(arrow_column), area.h};
    draw_arrow(arrow, Direction::right, ink, 5);
}

}  // namespace pm
