#include "pm/controls/layout.h"

#include "base/index.h"
#include "pm/core/text.h"

namespace pm {
namespace {

constexpr int form_gap = 6;

}  // namespace

Stack& Stack::gap(int between) {
    gap_ = between;
    return *this;
}

Stack& Stack::margin(int around) {
    margin_ = around;
    return *this;
}

std::vector<Control*> Stack::shown_children() const {
    std::vector<Control*> shown;
    for (const auto& child : children()) {
        if (child->takes_room()) shown.push_back(child.get());
    }
    return shown;
}

bool Stack::stretches_across() const {
    return Control::stretches_across() || std::ranges::any_of(shown_children(), &Control::stretches_across);
}

bool Stack::stretches_down() const {
    return Control::stretches_down() || std::ranges::any_of(shown_children(), &Control::stretches_down);
}

Extent Stack::measure(Extent (Control::*size_of)() const) const {
    const auto shown = shown_children();
    int along = px(gap_) * std::max(0, base::count(shown) - 1);
    int aside = 0;
    for (const Control* child : shown) {
        const Extent size = (child->*size_of)();
        along += across_ ? size.w : size.h;
        aside = std::max(aside, across_ ? size.h : size.w);
    }
    return {(across_ ? along : aside) + px(2 * margin_),
            (across_ ? aside : along) + px(2 * margin_) + headroom()};
}

void Stack::arrange() {
    const Rect room = area().inset(px(margin_)).below(headroom());
    const auto along = [this](Extent size) { return across_ ? size.w : size.h; };
    const auto stretches = [this](const Control* child) {
        return across_ ? child->stretches_across() : child->stretches_down();
    };
    // Spare room is shared equally; a lack of it is shared by what each child can give up.
    const auto shown = shown_children();
    int spare = along(area().extent()) - along(Stack::natural_size());
    const auto share_of = [&, shrinking = spare < 0](const Control* child) {
        return shrinking ? along(child->natural_size()) - along(child->least_size()) : int{stretches(child)};
    };
    int shares = 0;
    for (const Control* child : shown) shares += share_of(child);
    spare = std::max(spare, spare < 0 ? -shares : 0);

    int next = across_ ? room.x : room.y;
    for (Control* child : shown) {
        const Extent size = child->natural_size();
        const int share = share_of(child);
        const int extra = share == 0 ? 0 : spare * share / shares;
        spare -= extra;
        shares -= share;
        const int length = along(size) + extra;
        const bool fills = dynamic_cast<Stack*>(child) != nullptr ||
                           (across_ ? child->stretches_down() : child->stretches_across());
        const int aside = fills ? (across_ ? room.h : room.w)
                                : (across_ ? std::min(size.h, room.h) : std::min(size.w, room.w));
        child->place(across_ ? Rect{next, room.y + (room.h - aside) / 2, length, aside}
                             : Rect{room.x, next, aside, length});
        next += length + px(gap_);
    }
}

GroupBox::GroupBox(const std::string& label, desk::TopicId topic) : Column(topic), caption_(label) {
    gap(4).margin(8);
    set_accessible_name(caption_.text);
}

Extent GroupBox::natural_size() const {
    const Extent inside = Column::natural_size();
    return {std::max(inside.w, text_width(caption_.text, control_font()) + px(24)), inside.h};
}

bool GroupBox::on_mnemonic(char32_t key) {
    return key == caption_.key() && focus_first();
}

void GroupBox::paint() {
    const Rect box = area().below(px(8));
    outline({box.x + px(1), box.y + px(1), box.w - px(1), box.h - px(1)},
            scheme().tone == desk::Tone::black ? backdrop() : scheme().light);
    outline({box.x, box.y, box.w - px(1), box.h - px(1)}, scheme().shadow);
    const Rect title{box.x + px(6), area().y, text_width(caption_.text, control_font()) + px(6), px(16)};
    fill(title, backdrop());
    draw_caption(caption_, title, control_font(), ink(scheme().label), Align::centre);
}

int Form::label_width() const {
    int widest = 0;
    for (const auto& caption : captions_) widest = std::max(widest, text_width(caption.text, control_font()));
    return widest + px(8);
}

Extent Form::natural_size() const {
    Extent size{0, -px(form_gap)};
    for (const auto& field : children()) {
        size.w = std::max(size.w, field->natural_size().w);
        size.h += field->natural_size().h + px(form_gap);
    }
    return {size.w + label_width(), std::max(0, size.h)};
}

bool Form::stretches_across() const {
    return std::ranges::any_of(children(), &Control::stretches_across);
}

bool Form::on_mnemonic(char32_t key) {
    for (std::size_t index = 0; index < captions_.size(); ++index) {
        if (captions_[index].key() == key && children()[index]->focus_first()) return true;
    }
    return false;
}

void Form::arrange() {
    const int left = area().x + label_width();
    int top = area().y;
    for (const auto& field : children()) {
        const Extent size = field->natural_size();
        field->place({left, top, field->stretches_across() ? area().right() - left : size.w, size.h});
        top += size.h + px(form_gap);
    }
}

void Form::paint() {
    for (std::size_t index = 0; index < captions_.size(); ++index) {
        const Control& field = *children()[index];
        const int height = field.area().h > px(32) ? px(20) : field.area().h;
        draw_caption(captions_[index], {area().x, field.area().y, label_width(), height}, control_font(),
                     field.is_enabled() ? scheme().label : scheme().faint);
    }
}

}  // namespace pm
