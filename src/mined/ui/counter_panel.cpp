#include "mined/ui/counter_panel.h"

#include <fmt/core.h>

#include <array>

#include "base/index.h"
#include "base/words.h"
#include "mined/play/settings.h"
#include "pm/controls/buttons.h"
#include "pm/core/program.h"
#include "pm/core/sprite.h"
#include "pm/platform/accessible.h"
#include "pm/windows/window.h"

namespace mined {
namespace {

using pm::px;
using pm::Rect;

constexpr int digit_pitch = 14;

// A bar with pointed ends, three pixels thick.
void draw_segment(pm::Point corner, int x, int y, int length, bool upright, pm::Colour colour) {
    for (int line = 0; line < 3; ++line) {
        const int indent = line == 1 ? 0 : 1;
        const Rect bar = upright ? Rect{x + line, y + indent, 1, length - 2 * indent}
                                 : Rect{x + indent, y + line, length - 2 * indent, 1};
        pm::fill({corner.x + px(bar.x), corner.y + px(bar.y), px(bar.w), px(bar.h)}, colour);
    }
}

void draw_digit(char digit, pm::Point corner, pm::Colour lit) {
    // A bit for each segment: the top, round by the right, and last the middle.
    constexpr std::array masks{0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    constexpr std::array<pm::Point, 7> places{{{2, 0}, {9, 2}, {9, 12}, {2, 20}, {0, 12}, {0, 2}, {2, 10}}};
    const int mask = digit == '-' ? 0x40 : base::nth(masks, digit - '0');
    for (int segment = 0; segment < 7; ++segment) {
        const bool upright = segment % 3 != 0;
        draw_segment(corner, base::nth(places, segment).x, base::nth(places, segment).y, upright ? 9 : 8,
                     upright, (mask >> segment & 1) != 0 ? lit : desk::blend(lit, pm::colour::black, 0.14F));
    }
}

class Digits : public pm::Control {
public:
    // `label` has the place {count}.
    Digits(desk::TopicId topic, const char* label, std::function<int()> value)
        : Control(topic), label_(label), value_(std::move(value)) {}

    pm::Extent natural_size() const override { return {px(base::count(text_) * digit_pitch + 6), px(31)}; }
    bool takes_focus() const override { return true; }
    bool focuses_on_click() const override { return false; }

    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.pressed()) next_colour();
        return pointer.pressed();
    }
    bool on_key(const pm::Key& key) override {
        if (key == keys::space) next_colour();
        return key == keys::space;
    }
    // The name stands still while it has the focus, or a screen reader would count every second aloud.
    pm::Accessible accessible() override {
        if (!has_focus()) spoken_ = value_();
        return {.role = pm::Accessible::Role::label, .name = tr(label_, {{"count", spoken_}})};
    }
    void on_focus(bool gained) override {
        spoken_ = value_();
        Control::on_focus(gained);
    }

private:
    void next_colour() const { pm::settings().set(setting::digit_colour, (colour_ + 1) % 4); }

    void refresh() override {
        const std::size_t length = text_.size();
        track(text_, fmt::format("{:03}", std::clamp(value_(), -999, 9999)));
        track(colour_, pm::settings().get(setting::digit_colour));
        if (text_.size() != length) size_changed();
    }

    void paint() override {
        constexpr std::array colours{0x30F040U, 0xE0E0E0U, 0x58A8FFU, 0xFFA020U};
        pm::fill(area(), pm::colour::black);
        pm::sunken(area());
        for (int index = 0; index < base::count(text_); ++index) {
            draw_digit(base::nth(text_, index), {area().x + px(4 + index * digit_pitch), area().y + px(4)},
                       static_cast<pm::Colour>(base::nth(colours, colour_)));
        }
        if (has_focus()) pm::draw_focus(area().inset(px(2)), pm::colour::white);
    }

    const char* label_;
    std::function<int()> value_;
    int spoken_ = 0;
    std::string text_ = "000";
    int colour_ = 0;
};

class LittleManButton : public pm::Pressable {
public:
    LittleManButton(std::function<Counters::Pose()> pose, std::function<void()> action)
        : Pressable("", "counter-man"_topic, action), pose_(std::move(pose)), action_(std::move(action)) {}

    pm::Extent natural_size() const override { return {px(36), px(36)}; }
    bool focuses_on_click() const override { return false; }
    pm::Accessible accessible() override {
        // In the order of Pose.
        constexpr std::array poses{
            tr_later("The little man is smiling."), tr_later("The little man is tense."),
            tr_later("The little man is cheering."), tr_later("The little man is covered in soot."),
            tr_later("The little man is asleep.")};
        const std::string pose = tr(poses[static_cast<std::size_t>(shown_)]);
        if (!action_) return {.role = pm::Accessible::Role::image, .name = pose};
        return {.role = pm::Accessible::Role::button,
                .name = desk::Caption(tr("~New game")).name(),
                .description = pose,
                .actions = {{"click", action_}}};
    }

private:
    void refresh() override { track(shown_, pose_()); }

    void paint() override {
        constexpr std::array names{"ready", "tense", "won", "lost", "resting"};
        const int shift = looks_pressed() ? px(1) : 0;
        pm::Sprite::named(fmt::format("mined/man-{}.png", names[static_cast<std::size_t>(shown_)]))
            .draw(area().moved(shift, shift), pm::scale(), pm::scheme().face);
        pm::outline(area(), pm::scheme().shadow);
        (looks_pressed() ? pm::sunken : pm::raised)(area().inset(px(1)), px(2));
        if (has_focus()) pm::draw_focus(area().inset(px(3)));
    }

    std::function<Counters::Pose()> pose_;
    std::function<void()> action_;
    Counters::Pose shown_ = Counters::Pose::ready;
};

}  // namespace

Counters Counters::of(const Game& game, base::Milliseconds time, bool paused) {
    Pose pose = game.mouse().pending() == Mouse::Click::none ? Pose::ready : Pose::tense;
    if (paused) pose = Pose::resting;
    if (game.field().result() == Result::won) pose = Pose::won;
    if (game.field().result() == Result::lost) pose = Pose::lost;
    return {game.field().mines_left(), static_cast<int>(time / 1000), pose};
}

CounterPanel::CounterPanel(const std::function<Counters()>& counters, std::function<void()> on_man, int width)
    : Control("counter-panel"_topic), width_(width) {
    stretch(pm::Stretch::across);
    add<Digits>("counter-mines"_topic, tr_later("Mines left: {count}"),
                [counters] { return counters().mines_left; });
    add<LittleManButton>([counters] { return counters().pose; }, std::move(on_man));
    add<Digits>("counter-time"_topic, tr_later("Seconds: {count}"),
                [counters] { return counters().seconds; });
}

void CounterPanel::arrange() {
    const Rect inside = area().inset(px(5), 0);
    for (int index = 0; index < 3; ++index) {
        Control& part = *base::nth(children(), index);
        const Rect middle = inside.centred(part.natural_size());
        part.place({inside.x + (inside.w - middle.w) * index / 2, middle.y, middle.w, middle.h});
    }
}

void CounterPanel::paint() {
    pm::sunken(area());
}

}  // namespace mined
