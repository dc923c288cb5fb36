#include "pm/controls/entry.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/text.h"
#include "pm/controls/surface.h"
#include "pm/core/text.h"

namespace pm {

Entry::Entry(desk::TopicId topic, Binding<std::string> value, int width, int most_characters)
    : Control(topic),
      value_(std::move(value)),
      width_(width),
      editor_(most_characters, [this](const std::string& typed) {
          // A paste may bring line ends and other controls; refresh() then shows the clean text.
          std::string text = base::decode_text(typed);
          std::erase_if(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
          value_.set(text);
          repaint();
      }) {
    stretch(true, false);
    setting_keys = value_.setting_keys;
}

void Entry::select_all() {
    refresh();
    editor_.select_all();
    repaint();
}

void Entry::refresh() {
    if (const std::string now = value_.get(); now != editor_.text()) {
        editor_.set_text(now);
        repaint();
    }
}

void Entry::arrange() {
    editor_.place(dynamic_cast<NativeWindow&>(*surface()), area().inset(px(4), px(2)));
}

void Entry::on_focus(bool gained) {
    if (gained && !was_focused_) select_all();
    was_focused_ = has_focus();
    editor_.set_focus(gained);
    repaint();
}

bool Entry::on_pointer(const Pointer& pointer) {
    if (!editor_.take(pointer)) return false;
    repaint();
    return true;
}

bool Entry::on_key(const Key& key) {
    for (const int not_ours :
         {keys::enter, keys::esc, keys::tab, keys::up, keys::down, keys::page_up, keys::page_down}) {
        if (key.code == not_ours || key.alt) return false;
    }
    if (key == keys::ctrl('A')) {
        select_all();
        return true;
    }
    repaint();
    return editor_.take_key() || key == keys::left || key == keys::right || !key.text.empty();
}

void Entry::paint() {
    const Colour inside = is_enabled() ? scheme().field : scheme().face;
    draw_field(area(), inside);
    editor_.draw(plain_font(), ink(), inside, scheme().chosen);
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
      repeat_(scope(), [this] {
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
    const bool abandoned = !surface()->checks_fields() && !entry_.has_focus();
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
    const int amount = key == keys::up          ? 1
                       : key == keys::down      ? -1
                       : key == keys::page_up   ? 10
                       : key == keys::page_down ? -10
                                                : 0;
    if (amount != 0) step(amount);
    return amount != 0;
}

void SpinButton::paint() {
    for (const int direction : {1, -1}) {
        outline(arrow(direction), scheme().shadow);
        draw_key(arrow(direction).inset(px(1)), held_ == direction);
        draw_chevron(arrow(direction), direction > 0 ? Direction::up : Direction::down, ink());
    }
}

}  // namespace pm
