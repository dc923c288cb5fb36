#include "pm/controls/buttons.h"

#include "base/index.h"
#include "pm/controls/surface.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace pm {
namespace {

constexpr int choice_height = 20;
constexpr int choice_indent = 17;

int choice_width(const desk::Caption& caption) {
    return px(choice_indent + 4) + text_width(caption.text, control_font());
}

void draw_choice_label(const desk::Caption& caption, const Rect& area, Colour ink, bool focused) {
    const Rect words{area.x + px(choice_indent), area.y + px(1), choice_width(caption) - px(choice_indent),
                     area.h - px(2)};
    draw_caption(caption, words.moved(0, -px(1)), control_font(), ink, Align::centre);
    if (focused) draw_focus(words);
}

}  // namespace

void Pressable::activate() {
    if (action_ && is_enabled()) action_();
}

bool Pressable::on_pointer(const Pointer& pointer) {
    if (pointer.pressed()) armed_ = true;
    if (!armed_) return false;
    const bool inside = area().contains(pointer.at);
    armed_ = !pointer.released() && pointer.action != Pointer::Action::cancel;
    track(pressed_, armed_ && inside);
    if (pointer.released() && inside) activate();
    return true;
}

bool Pressable::on_key(const Key& key) {
    if (key == keys::space) activate();
    return key == keys::space;
}

bool Pressable::on_mnemonic(char32_t key) {
    if (key != caption_.key()) return false;
    // Not to a push button, or Enter would press that again instead of the default.
    if (dynamic_cast<Button*>(this) == nullptr) take_focus();
    activate();
    return true;
}

Button& Button::label_from(std::function<std::string()> source) {
    source_ = std::move(source);
    return *this;
}

Button& Button::keep_focus_away() {
    focuses_ = false;
    return *this;
}

Button& Button::widen() {
    wide_ = true;
    return *this;
}

Extent Button::natural_size() const {
    const int least = wide_ ? 76 : widest_text_.size() > 2 ? 50 : 28;
    return {std::max(px(least), text_width(widest_text_, control_font()) + px(16)), px(24)};
}

bool Button::on_key(const Key& key) {
    if (key == keys::enter) activate();
    return key == keys::enter || Pressable::on_key(key);
}

void Button::refresh() {
    if (source_ && track(label_, source_())) {
        caption_ = desk::Caption(label_);
        if (text_width(caption_.text, control_font()) > text_width(widest_text_, control_font())) {
            widest_text_ = caption_.text;
            size_changed();
        }
    }
    track(outlined_, has_focus() || (default_ && dynamic_cast<Button*>(surface()->focus()) == nullptr));
}

void Button::paint() {
    // The corners are left out.
    const auto ring = [](const Rect& box, Colour colour) {
        fill(box.inset(px(1), 0), colour);
        fill(box.inset(0, px(1)), colour);
    };
    const Rect body = area().inset(px(1));
    if (outlined_) {
        ring(area(), scheme().text);
        fill(body, scheme().shadow);
    }
    ring(body, scheme().shadow);
    draw_key(body.inset(px(1)), looks_pressed());
    const int shift = looks_pressed() ? px(1) : 0;
    draw_caption(caption_, body.moved(shift, shift - px(1)), control_font(), ink(), Align::centre);
    if (has_focus()) draw_focus(body.centred({text_width(caption_.text, control_font()) + px(6), px(17)}));
}

CheckBox::CheckBox(const std::string& label, desk::TopicId topic, Binding<bool> value)
    : Pressable(label, topic), value_(std::move(value)) {
    setting_keys = value_.setting_keys;
}

Extent CheckBox::natural_size() const {
    return {choice_width(caption_), px(choice_height)};
}

void CheckBox::paint() {
    const Rect box = Rect{area().x, area().y, px(15), area().h}.centred({px(15), px(15)});
    outline(box, scheme().shadow);
    draw_key(box.inset(px(1)), looks_pressed());
    if (ticked_) draw_tick(box, ink());
    draw_choice_label(caption_, area(), ink(), has_focus());
}

RadioGroup::RadioGroup(const std::vector<std::string>& labels, desk::TopicId topic, Binding<int> value)
    : Control(topic), captions_(labels.begin(), labels.end()), value_(std::move(value)) {
    setting_keys = value_.setting_keys;
}

RadioGroup& RadioGroup::columns(int count) {
    columns_ = count;
    return *this;
}

RadioGroup& RadioGroup::allow_if(std::function<bool(int)> allowed) {
    allowed_ = std::move(allowed);
    return *this;
}

Rect RadioGroup::option(int index) const {
    Rect cell{area().x - px(8), area().y + index / columns_ * px(choice_height), 0, px(choice_height)};
    for (int column = 0; column <= index % columns_; ++column) {
        cell.x += std::exchange(cell.w, 0) + px(8);
        for (int each = column; each < base::count(captions_); each += columns_) {
            cell.w = std::max(cell.w, choice_width(base::nth(captions_, each)));
        }
    }
    return cell;
}

Extent RadioGroup::natural_size() const {
    return {option(columns_ - 1).right() - area().x, option(base::count(captions_) - 1).bottom() - area().y};
}

bool RadioGroup::on_pointer(const Pointer& pointer) {
    for (int index = 0; index < base::count(captions_) && pointer.released(); ++index) {
        if (option(index).contains(pointer.at) && allows(index)) value_.set(index);
    }
    return pointer.pressed();
}

bool RadioGroup::on_key(const Key& key) {
    const int step = key.step_across() + key.step_down();
    const int count = base::count(captions_);
    for (int tried = 1; tried < count && step != 0; ++tried) {
        const int index = (value_.get() + step * tried + count) % count;
        if (!allows(index)) continue;
        value_.set(index);
        break;
    }
    return step != 0;
}

bool RadioGroup::on_mnemonic(char32_t key) {
    for (int index = 0; index < base::count(captions_); ++index) {
        if (base::nth(captions_, index).key() != key || !allows(index)) continue;
        take_focus();
        value_.set(index);
        return true;
    }
    return false;
}

void RadioGroup::paint() {
    for (int index = 0; index < base::count(captions_); ++index) {
        const Rect cell = option(index);
        const Colour shade = allows(index) ? ink() : scheme().faint;
        const auto disc = [&](int inset, Colour top_left, Colour bottom_right) {
            draw_disc({cell.x + px(inset), cell.y + px(3 + inset)}, 14 - 2 * inset, top_left, bottom_right);
        };
        const bool chosen = index == chosen_;
        disc(0, scheme().shadow, scheme().shadow);
        disc(1, scheme().light, scheme().shadow);
        disc(3, scheme().face, scheme().face);
        if (chosen) disc(4, shade, shade);
        draw_choice_label(base::nth(captions_, index), cell, shade, chosen && has_focus());
    }
}

Accessible Pressable::accessible() {
    return {.role = Accessible::Role::button,
            .name = caption_.text,
            .actions = {{"click", [this] { activate(); }}}};
}

Accessible CheckBox::accessible() {
    Accessible told = Pressable::accessible();
    told.role = Accessible::Role::check_box;
    told.checked = ticked_;
    return told;
}

Accessible RadioGroup::accessible() {
    const auto button = [this](int index) {
        return Accessible{.role = Accessible::Role::radio_button,
                          .name = base::nth(captions_, index).text,
                          .area = option(index),
                          .actions = {{"click", [this, index] { value_.set(index); }}},
                          .focus = [this, index] { value_.set(index); },
                          .checked = index == chosen_,
                          .enabled = allows(index)};
    };
    // Where none is chosen, the focus is said to be on the first.
    const int count = base::count(captions_);
    return {.parts = count, .part = button, .focused_part = chosen_ >= 0 && chosen_ < count ? chosen_ : 0};
}

}  // namespace pm
