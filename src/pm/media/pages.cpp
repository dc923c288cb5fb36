#include "pm/media/pages.h"

#include "base/words.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/media/colour_button.h"
#include "pm/media/picture.h"
#include "pm/platform/accessible.h"
#include "pm/windows/window.h"

namespace pm {
namespace {

// The name of what a setting has chosen. A long one is cut short, so that it cannot widen the notebook.
class ChosenName : public Control {
public:
    ChosenName(desk::TopicId topic, const desk::OwnFiles& files, const base::TextSetting& setting,
               std::string otherwise)
        : Control(topic), files_(files), setting_(setting), otherwise_(std::move(otherwise)) {
        setting_keys = {setting.key};
    }

    Extent natural_size() const override {
        return {std::max(px(84), text_width(otherwise_, plain_font()) + px(10)), px(22)};
    }
    Accessible accessible() override {
        return {.role = Accessible::Role::label, .name = name_.empty() ? otherwise_ : name_};
    }

private:
    void refresh() override { track(name_, files_.name(setting_)); }
    void paint() override {
        draw_field(area(), scheme().face);
        draw_text(name_.empty() ? otherwise_ : name_, area().inset(px(5), 0), plain_font(), ink());
    }

    const desk::OwnFiles& files_;
    base::TextSetting setting_;
    std::string otherwise_;
    std::string name_;
};

void add_preview(Control& row, Background& background) {
    // The picture is kept, because making it scales the whole table down.
    const auto draw = [&background, picture = Picture(), made_for = 0](const Rect& area,
                                                                       int version) mutable {
        const Rect inside = area.inset(px(2));
        if (std::exchange(made_for, version) != version || picture.width() != inside.w)
            picture = Picture(background.preview(inside.extent()));
        draw_field(area);
        picture.draw(inside.x, inside.y);
    };
    row.add<Drawing<int>>(
        Extent{128, 96}, [&background] { return background.version(); }, draw);
}

void add_preview(Control& page, const SetChoice& choice) {
    using Look = std::pair<std::string, int>;
    const auto look = [choice] { return Look{settings().get(choice.setting), choice.look_version()}; };
    const auto draw = [choice](const Rect& area, const Look&) {
        fill(area, scheme().face);
        outline(area, scheme().shadow);
        const Clip inside(area.inset(px(2)));
        choice.paint_preview(area.inset(px(2)));
    };
    page.add<Drawing<Look>>(Extent{304, 114}, look, draw, "set-preview"_topic).stretch(Stretch::across);
}

void add_forget_button(Control& row, const std::string& label, desk::TopicId topic,
                       const base::TextSetting& setting) {
    // It stays enabled, so that it does not lose the focus by being used.
    row.add<Button>(label, topic, [setting] { settings().store(setting.key, std::nullopt); });
}

void add_sound_row(Control& list, desk::Sounds& sounds, const desk::SoundEvent& event) {
    const base::FileWork choose = [&sounds, &event](const std::string& path) {
        return [&sounds, &event, adopt = sounds.files().choosing_sound(event.file())(path)] {
            adopt();
            sounds.try_out(event);
        };
    };
    Row& row = list.add<Row>();
    row.set_accessible_name(desk::Caption(event.label()).name());
    row.gap(2);
    row.on_drop = [&row, choose](const std::string& path, Point) {
        window_of(row).work_on_file(choose, path);
    };
    row.add<CheckBox>(event.label(), "sound-event"_topic, bind_setting(event.on())).enable_if([] {
        return settings().get(desk::sound_setting);
    });
    row.add<Spacer>();
    row.add<ChosenName>("sound-file"_topic, sounds.files(), event.file(), tr_in("sound", "Standard"));
    row.add<Button>(tr_in("play a sound", "Try"), "sound-try"_topic,
                    [&sounds, &event] { sounds.try_out(event); });
    row.add<Button>(tr("File..."), "sound-file"_topic, [&row, &event, choose] {
        work_on_chosen_file(window_of(row),
                            {tr("Sound for {event}", {{"event", event.label()}}),
                             {".wav", ".ogg", ".oga", ".opus", ".flac", ".mp3", ".au", ".aiff"}},
                            choose);
    });
    add_forget_button(row, tr("Reset"), "sound-reset"_topic, event.file());
}

}  // namespace

void fill_background_page(Control& page, Background& background) {
    const base::FileWork choose = background.choosing();
    take_drops(page, choose);
    page.add<Form>().field<ColourButton>(tr("Co~lor"), background.colour_setting(), "background-color"_topic);
    Row& sides = page.add<GroupBox>(tr("Bitmap"), "background-bitmap"_topic).add<Row>();
    Column& fields = sides.add<Column>();
    fields.gap(4);
    fields
        .add<ChosenName>(desk::TopicId{}, background.files(), background_bitmap_setting,
                         tr_in("picture", "None"))
        .stretch(Stretch::across);
    Row& buttons = fields.add<Row>();
    buttons.gap(6);
    buttons.add<Button>(tr("~Open..."), desk::TopicId{}, [&page, choose] {
        ask_for_picture(window_of(page), tr("Background Bitmap"), choose);
    });
    add_forget_button(buttons, tr("~Remove"), {}, background_bitmap_setting);
    fields
        .add<RadioGroup>(std::vector<std::string>{tr("~Tiled"), tr("C~entered"), tr("Sc~aled")},
                         "background-placing"_topic, bind_setting(background_placing_setting))
        .enable_if([&background] { return background.has_bitmap(); });
    add_preview(sides, background);
    page.add<Label>(tr("You can drop a picture on this page.")).plain();
}

void fill_sound_page(Control& page, desk::Sounds& sounds) {
    page.add<CheckBox>(tr("P~lay sounds"), "sound-switch"_topic, bind_setting(desk::sound_setting));
    Column& list = page.add<Column>();
    list.gap(2);
    for (const desk::SoundEvent& event : sounds.events()) add_sound_row(list, sounds, event);
}

void fill_set_page(Control& page, desk::OwnFiles& files, const SetChoice& choice) {
    const base::FileWork choose = files.choosing_set(choice.setting, choice.kind);
    take_drops(page, choose);
    Row& row = page.add<Row>();
    row.gap(4);
    row.add<ChosenName>("set-preview"_topic, files, choice.setting, choice.default_name)
        .stretch(Stretch::across);
    row.add<Button>(tr("~Open..."), "set-open"_topic, [&page, choose] {
        work_on_chosen_file(
            window_of(page),
            {.title = tr("Open a Library or a Folder"), .endings = {".dll", ".xml"}, .folders_too = true},
            choose);
    });
    add_forget_button(row, tr("~Reset"), "set-reset"_topic, choice.setting);
    add_preview(page, choice);
    page.add<Label>(
            tr("A set is an OS/2 Warp library (DLL) or a folder of pictures. You can drop one on this page."))
        .plain()
        .wrap(304);
}

void take_drops(Control& page, const base::FileWork& take) {
    // What the notebook hands out is only the part of the page above its buttons.
    page.parent()->on_drop = [&page, take](const std::string& path, Point) {
        window_of(page).work_on_file(take, path);
    };
}

void ask_for_picture(Window& owner, const std::string& title, const base::FileWork& chosen) {
    work_on_chosen_file(owner, {title, {".bmp", ".png", ".jpg", ".jpeg"}}, chosen);
}

}  // namespace pm
