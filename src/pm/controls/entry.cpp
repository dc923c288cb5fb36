#include "pm/controls/entry.h"

#include <FL/Fl.H>
#include <FL/Fl_Input.H>
#include <fmt/core.h>

#include "base/error.h"
#include "base/text.h"
#include "pm/text.h"
#include "pm/window.h"

namespace pm {

Entry::Entry(desk::TopicId topic, Binding<std::string> value, int width, int most_characters)
    : Control(topic),
      value_(std::move(value)),
      width_(width),
      input_(std::make_unique<Fl_Input>(0, 0, 1, 1)) {
    stretch(true, false);
    setting_keys = value_.setting_keys;
    input_->box(FL_FLAT_BOX);
    input_->selection_color(colour::title);
    input_->maximum_size(most_characters);
    input_->when(FL_WHEN_CHANGED);
    input_->callback(
        [](Fl_Widget*, void* raw) {
            Entry& self = *static_cast<Entry*>(raw);
            // A paste may bring line ends and other controls; refresh() then shows the clean text.
            std::string text = base::decode_text(self.input_->value());
            std::erase_if(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
            self.value_.set(text);
            self.choose_face();
        },
        this);
}

Entry::~Entry() = default;

void Entry::choose_face() {
    input_->textfont(face_for(input_->value(), plain_font()));
    input_->textsize(plain_font().size);
    repaint();
}

void Entry::select_all() {
    refresh();
    input_->position(input_->size(), 0);
    repaint();
}

void Entry::refresh() {
    if (input_->parent() == nullptr) window()->add(input_.get());
    if (const std::string now = value_.get(); now != input_->value()) {
        input_->value(now.c_str());
        choose_face();
    }
}

void Entry::arrange() {
    const Rect inside = area().inset(px(4), px(2));
    input_->resize(inside.x, inside.y, inside.w, inside.h);
    choose_face();
}

void Entry::on_focus(bool gained) {
    if (gained && !was_focused_) select_all();
    was_focused_ = has_focus();
    if (gained) {
        Fl::focus(input_.get());
    } else if (Fl::focus() == input_.get()) {
        Fl::focus(nullptr);
    }
    repaint();
}

bool Entry::on_pointer(const Pointer& pointer) {
    const int event = pointer.action == Pointer::Action::press     ? FL_PUSH
                      : pointer.action == Pointer::Action::release ? FL_RELEASE
                      : pointer.dragged()                          ? FL_DRAG
                                                                   : FL_NO_EVENT;
    if (event == FL_NO_EVENT) return false;
    Fl::dnd_text_ops(0);
    input_->handle(event);
    repaint();
    return true;
}

bool Entry::on_key(const Key& key) {
    for (const char* not_ours : {"Enter", "Esc", "Tab", "Up", "Down"}) {
        if (key.name.ends_with(not_ours)) return false;
    }
    if (key.name.find("Alt+") != std::string::npos) return false;
    if (key == "Ctrl+A") {
        select_all();
        return true;
    }
    Fl::focus(input_.get());
    repaint();
    return input_->handle(FL_KEYDOWN) != 0 || key == "Left" || key == "Right" || !key.text.empty();
}

void Entry::paint() {
    const Colour inside = is_enabled() ? colour::white : colour::face;
    draw_field(area(), inside);
    input_->color(inside);
    input_->textcolor(ink());
    input_->clear_damage(FL_DAMAGE_ALL);
    static_cast<Fl_Widget&>(*input_).draw();
    input_->clear_damage();
}

SpinButton::SpinButton(std::string name, desk::TopicId topic, Binding<int> value,
                       std::function<Range()> range)
    : Control(topic),
      name_(std::move(name)),
      value_(std::move(value)),
      range_(std::move(range)),
      shown_(value_.get()),
      text_(std::to_string(shown_)),
      entry_(add<Entry>(desk::TopicId{},
                        Binding<std::string>{[this] { return text_; },
                                             [this](const std::string& text) {
                                                 text_ = text;
                                                 if (const auto number = typed_number())
                                                     value_.set(shown_ = *number);
                                             }},
                        0, 11)),
      repeat_([this] {
          step(held_);
          repeat_.start(60);
      }) {
    setting_keys = value_.setting_keys;
}

std::optional<int> SpinButton::typed_number() const {
    const auto number = base::parse_number<int>(base::trim(text_));
    return number && *number >= range_().least && *number <= range_().most ? number : std::nullopt;
}

void SpinButton::reset_text() {
    text_ = std::to_string(shown_ = value_.get());
}

void SpinButton::validate() {
    if (const auto number = typed_number()) return value_.set(*number);
    entry_.take_focus();
    entry_.select_all();
    throw base::Error(
        fmt::format("{} must be a number from {} to {}.", name_, range_().least, range_().most));
}

void SpinButton::refresh() {
    // Where changes apply at once there is no Ok to refuse a wrong number, so it goes when the focus does.
    const bool abandoned = window()->kind() != Window::Kind::blocking && !entry_.has_focus();
    if (value_.get() != shown_ || (abandoned && !typed_number())) reset_text();
}

void SpinButton::step(int amount) {
    const long long from = base::parse_number<int>(base::trim(text_)).value_or(value_.get());
    value_.set(static_cast<int>(std::clamp<long long>(from + amount, range_().least, range_().most)));
    reset_text();
    entry_.take_focus();
    entry_.select_all();
}

Extent SpinButton::natural_size() const {
    const std::size_t digits = std::max<std::size_t>(4, std::to_string(range_().most).size());
    return {text_width(std::string(digits, '0'), plain_font()) + px(14 + 16), px(22)};
}

Rect SpinButton::arrow(int direction) const {
    const int half = area().h / 2;
    return {area().right() - px(16), area().y + (direction > 0 ? 0 : half), px(16), half};
}

void SpinButton::arrange() {
    entry_.place({area().x, area().y, area().w - px(16), area().h});
}

bool SpinButton::on_pointer(const Pointer& pointer) {
    if (pointer.wheel != 0) step(-pointer.wheel);
    if (pointer.pressed()) {
        track(held_, arrow(1).contains(pointer.at) ? 1 : -1);
        step(held_);
        repeat_.start(400);
    } else if (!pointer.held) {
        track(held_, 0);
        repeat_.stop();
    }
    return true;
}

bool SpinButton::on_key(const Key& key) {
    const int amount = key == "Up"         ? 1
                       : key == "Down"     ? -1
                       : key == "PageUp"   ? 10
                       : key == "PageDown" ? -10
                                           : 0;
    if (amount != 0) step(amount);
    return amount != 0;
}

void SpinButton::paint() {
    for (const int direction : {1, -1}) {
        outline(arrow(direction), colour::shadow);
        draw_key(arrow(direction).inset(px(1)), held_ == direction);
        draw_arrow(arrow(direction), direction > 0 ? Direction::up : Direction::down, ink());
    }
}

}  // namespace pm
