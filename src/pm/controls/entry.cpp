#include "pm/controls/entry.h"

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "pm/controls/surface.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace pm {
namespace {

// There are several only where the text changes direction.
std::vector<Rect> selected_parts(const std::vector<LetterPlace>& places, int from, int to, const Rect& line) {
    std::vector<Rect> parts;
    for (int index = std::max(0, from); index < std::min(to, base::count(places)); ++index) {
        const auto [start, end] = base::nth(places, index);
        const Rect letter{line.x + std::min(start, end), line.y, std::abs(end - start), line.h};
        if (parts.empty() || (letter.x != parts.back().right() && letter.right() != parts.back().x))
            parts.push_back(letter);
        parts.back() = parts.back().joined(letter);
    }
    return parts;
}

// For each place of the caret, how far it is from the left of the text.
std::vector<int> caret_stops(std::string_view text) {
    const std::vector<LetterPlace> places = letter_places(text, plain_font());
    std::vector<int> stops{places.empty() ? 0 : places.front().start};
    for (const LetterPlace& place : places) stops.push_back(place.end);
    return stops;
}

}  // namespace

Entry::Entry(desk::TopicId topic, Binding<std::string> value, int width, int most_characters)
    : Entry(topic, std::move(value), width, LineEditor(most_characters)) {}

Entry::Entry(desk::TopicId topic, Binding<std::string> value, int width, LineEditor editor)
    : Control(topic), editor_(std::move(editor)), value_(std::move(value)), width_(width) {
    stretch(Stretch::across);
    setting_keys = value_.setting_keys;
}

void Entry::select_all() {
    refresh();
    editor_.select(0, editor_.length());
    repaint();
}

void Entry::refresh() {
    if (track(shown_, value_.get())) editor_.set_text(shown_);
}

void Entry::edited() {
    repaint();
    if (const std::string typed = editor_.text(); std::exchange(shown_, typed) != typed) value_.set(typed);
}

void Entry::paste(Clipboard from) {
    const auto insert = [this](const std::string& text) {
        if (text.empty()) return;
        editor_.insert(text);
        edited();
    };
    paste_text(scope(), insert, base::mebibyte, from);
}

void Entry::on_focus(bool gained) {
    if (gained && !was_focused_) select_all();
    was_focused_ = has_focus();
    repaint();
}

Rect Entry::text_area() const {
    return area().inset(px(4), px(2));
}

Rect Entry::line_area() const {
    return text_area().centred({text_area().w, plain_font().line_height()}).moved(-scroll_, 0);
}

int Entry::place_in(std::string_view text, int x) {
    const std::vector<int> stops = caret_stops(text);
    const auto distance = [&](int stop) { return std::abs(stop - x); };
    return static_cast<int>(std::ranges::min_element(stops, {}, distance) - stops.begin());
}

int Entry::place_at(Point point) const {
    return place_in(shown_, point.x - line_area().x);
}

void Entry::scroll_to_caret() {
    const std::vector<int> stops = caret_stops(shown_);
    const int room = std::max(0, text_area().w);
    const int caret = base::nth(stops, editor_.caret());
    // Some text stays in sight on both sides of the caret.
    const int margin = std::min(px(16), room / 4);
    scroll_ = std::clamp(scroll_, caret - room + margin, caret - margin);
    scroll_ = std::clamp(scroll_, 0, std::max(0, std::ranges::max(stops) - room));
}

Rect Entry::caret_in(std::string_view text, int start, const Rect& line) const {
    const std::vector<int> stops = caret_stops(text);
    const int place = std::clamp(editor_.caret() - start, 0, base::count(stops) - 1);
    return {line.x + base::nth(stops, place) - px(1), line.y, px(1), line.h};
}

std::optional<Rect> Entry::caret() {
    scroll_to_caret();
    return caret_in(shown_, 0, line_area());
}

bool Entry::on_pointer(const Pointer& pointer) {
    if (pointer.wheel != 0) return false;
    const int place = place_at(pointer.at);
    if (pointer.pressed() && pointer.twice) {
        editor_.select_word(place);
    } else if (pointer.pressed() || (pointer.dragged() && selecting_)) {
        editor_.select(pointer.shift || pointer.dragged() ? editor_.anchor() : place, place);
        selecting_ = true;
    } else if (pointer.pressed(Pointer::Button::middle)) {
        take_focus();
        editor_.select(place, place);
        paste(Clipboard::selection);
    } else {
        if (pointer.released() && editor_.anchor() != editor_.caret())
            copy_text(editor_.selected_text(), Clipboard::selection);
        selecting_ = selecting_ && pointer.held;
        return pointer.released();
    }
    repaint();
    return true;
}

bool Entry::on_key(const Key& key) {
    refresh();
    const bool cuts = key.is_one_of({keys::ctrl('X'), keys::shift(keys::del)});
    if (cuts || key.is_one_of(keys::copy)) {
        if (editor_.anchor() != editor_.caret()) copy_text(editor_.selected_text());
        if (cuts) editor_.insert("");
    } else if (key.is_one_of(keys::paste)) {
        paste(Clipboard::copied);
    } else if (!editor_.take(key)) {
        return false;
    }
    edited();
    return true;
}

void Entry::paint_line(std::string_view text, int start, const Rect& line) const {
    const Font font = plain_font();
    const Point baseline{line.x, font.baseline_in(line)};
    draw_text(text, baseline, font, ink());
    if (!has_focus()) return;
    for (const Rect& part : selected_parts(letter_places(text, font), editor_.selection_start() - start,
                                           editor_.selection_end() - start, line)) {
        const Clip clip(part.overlap(area()));
        fill(part.overlap(area()), scheme().chosen);
        draw_text(text, baseline, font, scheme().chosen_text);
    }
}

void Entry::paint_caret() {
    if (has_focus() && editor_.anchor() == editor_.caret()) fill(caret().value_or(Rect{}), ink());
}

void Entry::paint() {
    draw_field(area(), is_enabled() ? scheme().field : scheme().face);
    scroll_to_caret();
    const Clip inside(text_area().inset(-px(1), 0));
    paint_line(shown_, 0, line_area());
    paint_caret();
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

        // Translators: {field} is the subject, such as "The width".
        tr("{field} must be a number from {least} to {most}.",
           {{"field", name_}, {"least", range_().least}, {"most", range_().most}}));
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
    const int amount = -key.step_down() + 10 * key.step(keys::page_down, keys::page_up);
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

Accessible Entry::accessible() {
    const auto select = [this](int anchor, int caret) {
        editor_.select(anchor, caret);
        repaint();
    };
    const auto replace = [this](const std::string& text) {
        select_all();
        editor_.insert(text);
        edited();
    };
    return {.role = Accessible::Role::entry,
            .text = {{.letters = editor_.text(),
                      .caret = editor_.caret(),
                      .anchor = editor_.anchor(),
                      .select = select,
                      .replace = replace}}};
}

Accessible SpinButton::accessible() {
    Accessible told = entry_.accessible();
    told.role = Accessible::Role::spin_button;
    told.number = {shown_, range_().least, range_().most, value_.set};
    told.whole = true;
    return told;
}

}  // namespace pm
