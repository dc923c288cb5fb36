#include "pm/controls/sliders.h"
#include "pm/platform/accessible.h"

#include <utility>

namespace pm {
namespace {

constexpr int arm_width = 14;

// value * to / from, rounded.
int rescale(long long value, long long from, long long to) {
    return from <= 0 ? 0 : static_cast<int>((2 * value * to + from) / (2 * from));
}

}  // namespace

ScrollBar::ScrollBar(std::function<void()> moved)
    : moved_(std::move(moved)), repeat_(scope(), [this] {
          step();
          repeat_.start(50);
      }) {}

void ScrollBar::set_extent(int total, int page, int line) {
    track(total_, total);
    track(page_, std::max(1, page));
    line_ = line;
    scroll_to(position_);
}

void ScrollBar::scroll_to(int position) {
    if (track(position_, std::clamp(position, 0, last_position()))) moved_();
}

void ScrollBar::reveal(int first, int end) {
    scroll_to(std::min(first, std::max(position_, end - page_)));
}

Rect ScrollBar::thumb() const {
    const Rect lane = track_area();
    const int length = std::min(lane.h, std::max(px(18), rescale(page_, std::max(total_, page_), lane.h)));
    return {lane.x, lane.y + rescale(position_, last_position(), lane.h - length), lane.w, length};
}

ScrollBar::Part ScrollBar::part_at(int y) const {
    if (y < track_area().y) return Part::up;
    if (y >= track_area().bottom()) return Part::down;
    return y < thumb().y ? Part::above : y >= thumb().bottom() ? Part::below : Part::thumb;
}

void ScrollBar::step() {
    if (held_ != part_at(pointer_y_)) return;
    const int amount = held_ == Part::up || held_ == Part::down ? line_ : std::max(line_, page_ - line_);
    scroll_by(held_ == Part::up || held_ == Part::above ? -amount : amount);
}

bool ScrollBar::on_pointer(const Pointer& pointer) {
    pointer_y_ = pointer.at.y;
    if (pointer.pressed()) {
        track(held_, std::optional(part_at(pointer_y_)));
        grip_ = pointer_y_ - thumb().y;
        if (held_ == Part::thumb) return true;
        step();
        repeat_.start(350);
    } else if (!pointer.held) {
        track(held_, {});
        repeat_.stop();
    } else if (held_ == Part::thumb) {
        scroll_to(rescale(pointer_y_ - grip_ - track_area().y, track_area().h - thumb().h, last_position()));
    }
    return pointer.wheel == 0;
}

void ScrollBar::paint() {
    fill(area(), last_position() == 0 ? scheme().face : scheme().track);
    sunken(area());
    const Rect inside = area().inset(px(1));
    for (const Part part : {Part::up, Part::down}) {
        const bool up = part == Part::up;
        const Rect key{inside.x, up ? inside.y : track_area().bottom(), inside.w, px(arrow_length - 1)};
        draw_key(key, held_ == part);
        const bool possible = up ? position_ > 0 : position_ < last_position();
        const Colour idle = scheme().is_dark() ? scheme().track : scheme().light;
        draw_chevron(key, up ? Direction::up : Direction::down, possible ? scheme().text : idle);
    }
    if (last_position() > 0) draw_key(thumb().inset(px(1), 0), false);
}

Slider::Slider(desk::TopicId topic, Binding<int> value, Range range, int step, int width)
    : Control(topic), value_(std::move(value)), range_(range), step_(step), width_(width) {
    stretch(Stretch::across);
    setting_keys = value_.setting_keys;
}

void Slider::set_marks(std::vector<Mark> marks) {
    marks_ = std::move(marks);
    repaint();
}

int Slider::x_of(int value) const {
    const long long along = std::clamp(value, range_.least, std::max(range_.least, range_.most));
    return area().x + px(arm_width / 2) +
           rescale(along - range_.least, 0LL + range_.most - range_.least, area().w - px(arm_width));
}

void Slider::set(long long value) const {
    const int kept =
        static_cast<int>(std::max<long long>(range_.least, std::min<long long>(value, range_.most)));
    if (kept != value_.get()) value_.set(kept);
}

bool Slider::on_pointer(const Pointer& pointer) {
    if (pointer.wheel != 0) set(0LL + value_.get() - pointer.wheel * step_);
    if (pointer.pressed() || pointer.dragged()) {
        const int length = area().w - px(arm_width);
        const int along = std::clamp(pointer.at.x - area().x - px(arm_width / 2), 0, length);
        set(0LL + range_.least + rescale(along, length, 0LL + range_.most - range_.least));
    }
    return pointer.pressed() || pointer.wheel != 0;
}

bool Slider::on_key(const Key& key) {
    const long long page = std::max<long long>(step_, (0LL + range_.most - range_.least) / 10);
    if (const long long amount =
            step_ * key.step_across() + page * key.step(keys::page_up, keys::page_down)) {
        set(value_.get() + amount);
    } else if (key == keys::home || key == keys::end) {
        set(key == keys::home ? range_.least : range_.most);
    } else {
        return false;
    }
    return true;
}

void Slider::paint() {
    const Rect shaft{area().x, area().y + px(10), area().w, px(10)};
    draw_field(shaft, scheme().track);
    if ((0LL + range_.most - range_.least) * px(8) <= area().w && marks_.empty()) {
        for (int value = range_.least; value <= range_.most; ++value) {
            fill({x_of(value), area().y + px(1), px(1), px(4)}, ink());
        }
    }
    for (const Mark& mark : marks_) {
        const int height = px(mark.tall ? 9 : 4);
        fill({x_of(mark.value) - px(1), shaft.y - px(1) - height, px(3), height}, mark.colour);
    }
    const Rect arm{x_of(shown_) - px(arm_width / 2), area().y + px(6), px(arm_width), px(18)};
    outline(arm, scheme().shadow);
    draw_key(arm.inset(px(1)), false);
    sunken(arm.centred({px(2), px(8)}));
    if (has_focus()) draw_focus(arm.inset(px(3)));
}

Accessible Slider::accessible() {
    return {.role = Accessible::Role::slider,
            .number = {{shown_, range_.least, range_.most, [this](int value) { set(value); }}}};
}

}  // namespace pm
