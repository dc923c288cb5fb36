#include "pm/media/colour_button.h"

#include <algorithm>
#include <array>

#include "base/index.h"
#include "base/words.h"
#include "pm/controls/label.h"
#include "pm/controls/sliders.h"
#include "pm/core/program.h"
#include "pm/dialogs/dialog.h"
#include "pm/platform/accessible.h"

namespace pm {
namespace {

constexpr int palette_columns = 10;
// Greys, woods, reds, ambers, olives, greens, teals, blues, navies and purples, from dark to light.
constexpr std::array palette_colours{
    0x000000, 0x3A2414, 0x500A14, 0x6A3A00, 0x2E3A10, 0x06381E, 0x003C40, 0x0A3058, 0x000050, 0x32124A,
    0x404040, 0x6B4226, 0x8C1428, 0xB06A00, 0x55682A, 0x0B5D34, 0x006064, 0x1C5490, 0x000090, 0x5A2A82,
    0x808080, 0xB58863, 0xC8203A, 0xE8A020, 0x7F9650, 0x13804A, 0x008080, 0x3C7EC0, 0x3848C8, 0x8650B4,
    0xCCCCCC, 0xDDBB90, 0xE87880, 0xF8D060, 0xB4C880, 0x5CB880, 0x58B8B8, 0x88B8E4, 0x8890E8, 0xB890DC,
    0xFFFFFF, 0xF4E4C8, 0xFAD0D0, 0xFFF4B8, 0xE8EED0, 0xC4E8D0, 0xC4E8E8, 0xD4E6F8, 0xD4D8FA, 0xE6D8F4};

void draw_colour_well(const Rect& area, int colour) {
    draw_field(area, static_cast<Colour>(static_cast<unsigned>(colour)));
}

class Palette : public Control {
public:
    explicit Palette(Binding<int> value) : Control("color-palette"_topic), value_(std::move(value)) {}

    Extent natural_size() const override {
        const Rect last = cell(base::count(palette_colours) - 1);
        return {last.right() - area().x, last.bottom() - area().y};
    }
    bool takes_focus() const override { return true; }

    bool on_pointer(const Pointer& pointer) override {
        if (!pointer.pressed() && !pointer.dragged()) return false;
        for (int index = 0; index < base::count(palette_colours); ++index) {
            if (cell(index).contains(pointer.at)) choose(index);
        }
        return true;
    }

    bool on_key(const Key& key) override {
        const int step = key.step_across() + palette_columns * key.step_down();
        if (step == 0 && key != keys::space) return false;
        const int next = cursor_ + step;
        if (next >= 0 && next < base::count(palette_colours)) choose(next);
        return true;
    }

    Accessible accessible() override {
        const auto well = [this](int index) {
            const int colour = base::nth(palette_colours, index);
            const auto take = [this, index] { choose(index); };
            return Accessible{
                .role = Accessible::Role::square,
                .name = tr("Red {red}, green {green}, blue {blue}",
                           {{"red", colour >> 16}, {"green", colour >> 8 & 0xFF}, {"blue", colour & 0xFF}}),
                .area = cell(index),
                .actions = {{"click", take}},
                .focus = take,
                .selected = colour == shown_};
        };
        return {.role = Accessible::Role::table,
                .name = tr("Palette"),
                .parts = base::count(palette_colours),
                .part = well,
                .columns = palette_columns,
                .focused_part = cursor_};
    }

private:
    Rect cell(int index) const {
        return {area().x + index % palette_columns * px(30), area().y + index / palette_columns * px(24),
                px(30), px(24)};
    }

    void choose(int index) {
        track(cursor_, index);
        value_.set(base::nth(palette_colours, index));
    }

    void refresh() override {
        if (!track(shown_, value_.get())) return;
        const auto* const found = std::ranges::find(palette_colours, shown_);
        if (found != palette_colours.end()) cursor_ = static_cast<int>(found - palette_colours.begin());
    }

    void paint() override {
        for (int index = 0; index < base::count(palette_colours); ++index) {
            draw_colour_well(cell(index).inset(px(3)), base::nth(palette_colours, index));
            if (base::nth(palette_colours, index) == shown_)
                outline(cell(index).inset(px(1)), scheme().text, px(2));
        }
        if (has_focus()) draw_focus(cell(cursor_));
    }

    Binding<int> value_;
    int shown_ = -1;
    int cursor_ = 0;
};

void add_primary(Form& form, const std::string& label, const std::string& name, const Binding<int>& colour,
                 int shift) {
    const Binding<int> part{
        [=] { return colour.get() >> shift & 0xFF; },
        [=](int amount) { colour.set((colour.get() & ~(0xFF << shift)) | amount << shift); }};
    Row& row = form.field<Row>(label, "color-amounts"_topic);
    row.add<Slider>(desk::TopicId{}, part, Range{0, 255}, 5, 110);
    row.add<SpinButton>(name, desk::TopicId{}, part, Range{0, 255});
}

}  // namespace

ColourButton::ColourButton(const base::NumberSetting& setting, desk::TopicId topic)
    : Button("", topic), setting_(setting) {
    setting_keys = {setting.key};
}

void ColourButton::activate() {
    auto& dialog = create<Dialog>(window_of(*this), tr("Color"), "color-dialog"_topic);
    const Binding<int> value = bind_setting(setting_);
    dialog.content().add<Palette>(value);
    Row& mixer = dialog.content().add<Row>();
    Form& amounts = mixer.add<Form>();
    add_primary(amounts, tr("~Red"), tr("The amount of red"), value, 16);
    add_primary(amounts, tr("~Green"), tr("The amount of green"), value, 8);
    add_primary(amounts, tr("~Blue"), tr("The amount of blue"), value, 0);
    mixer.add<Drawing<int>>(Extent{48, 48}, value.get, draw_colour_well).stretch(Stretch::down);
    dialog.on_cancel = [key = setting_.key, before = settings().stored(setting_.key)] {
        settings().store(key, before);
    };
    dialog.ask({});
}

void ColourButton::paint() {
    outline(area(), has_focus() ? scheme().text : scheme().shadow);
    draw_key(area().inset(px(1)), looks_pressed());
    const Rect well = area().inset(px(6), px(5));
    fill(well, static_cast<Colour>(static_cast<unsigned>(shown_)));
    outline(well, ink());
    if (has_focus()) draw_focus(area().inset(px(4), px(3)));
}

}  // namespace pm
