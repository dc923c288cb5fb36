#include "pm/controls/label.h"

#include "base/index.h"
#include "base/text.h"
#include "pm/controls/surface.h"
#include "pm/platform/accessible.h"

namespace pm {

Label& Label::wrap(int width) {
    wrap_ = width;
    return *this;
}

Label& Label::fix_width(int width) {
    fixed_width_ = true;
    return wrap(width);
}

Label& Label::plain() {
    plain_ = true;
    return *this;
}

Label& Label::size(int font_size) {
    font_size_ = font_size;
    return *this;
}

Label& Label::align(Align align) {
    align_ = align;
    return *this;
}

const std::vector<std::string>& Label::lines() const {
    if (std::exchange(lines_look_, look_version()) == look_version()) return lines_;
    const auto whole = base::split(text_, '\n');
    return lines_ = wrap_ > 0 ? wrap_text(text_, font(), px(wrap_))
                              : std::vector<std::string>(whole.begin(), whole.end());
}

Extent Label::natural_size() const {
    int width = fixed_width_ ? px(wrap_) : 0;
    for (const std::string& line : lines()) width = std::max(width, text_width(line, font()));
    return {width, base::count(lines()) * font().line_height()};
}

void Label::refresh() {
    if (!source_) return;
    std::string now = source_();
    if (now == text_) return;
    const Extent before = natural_size();
    track(text_, now);
    lines_look_ = 0;
    // One that stretches has its room already, so a ticking clock lays nothing out.
    const Extent after = natural_size();
    if (after.h != before.h || (stretches_across() ? after.w > area().w : after.w != before.w))
        size_changed();
}

void Label::paint() {
    draw_lines(lines(), area(), font(), ink(plain_ ? scheme().text : scheme().label), align_);
}

Readout::Readout(std::string label, desk::TopicId topic, TextSource source, std::string widest)
    : Control(topic), label_(std::move(label)), source_(std::move(source)), widest_(std::move(widest)) {}

Extent Readout::natural_size() const {
    return {(label_.empty() ? 0 : text_width(label_, control_font()) + px(8)) + field().w, px(22)};
}

Rect Readout::field() const {
    const int width = text_width(widest_, control_font()) + px(14);
    return {area().right() - width, area().y, width, area().h};
}

void Readout::refresh() {
    const std::string now = source_();
    if (std::exchange(shown_, now) != now) repaint(field().inset(px(2)));
}

void Readout::paint() {
    draw_text(label_, area(), control_font(), scheme().label);
    draw_field(field());
    draw_text(shown_, field().inset(px(6), 0), control_font(), scheme().text, Align::right);
    if (has_focus() && surface()->follows_keys()) draw_focus(field().inset(px(3)));
}

Accessible Label::accessible() {
    return {.role = Accessible::Role::label, .name = text_};
}

Accessible Readout::accessible() {
    return {.role = Accessible::Role::label, .name = label_.empty() ? shown_ : label_ + " " + shown_};
}

}  // namespace pm
