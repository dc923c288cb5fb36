#include "mined/ui/dialogs.h"

#include "mined/rules/levels.h"
#include "mined/ui/preferences.h"
#include "pm/application.h"
#include "pm/controls/entry.h"
#include "pm/dialogs/look_controls.h"
#include "pm/dialogs/notebook.h"

namespace mined {
namespace {

using Labels = std::vector<std::string>;
using pm::bind_setting;

void fill_play_page(pm::Column& page) {
    page.gap(2);
    page.add<pm::GroupBox>("The first square")
        .add<pm::RadioGroup>(Labels{"Is ~safe", "~Opens an area"}, "setting-first-square"_topic,
                             bind_setting(preference::first_square))
        .columns(2);
    page.add<pm::GroupBox>("A click on a number clears around it")
        .add<pm::RadioGroup>(Labels{"With ~counters", "~Always", "~Never"}, "setting-click-clears"_topic,
                             bind_setting(preference::click_clears))
        .columns(3);
    page.add<pm::CheckBox>("~Question marks", "question-marks"_topic,
                           bind_setting(preference::question_marks));
    page.add<pm::CheckBox>("No-~guess boards", "no-guess"_topic, bind_setting(preference::no_guess));
    page.add<pm::CheckBox>("A win needs every ~mine marked", "setting-win-marks"_topic,
                           bind_setting(preference::win_needs_marks));
    page.add<pm::CheckBox>("Show the ~Win and Lose boxes", "setting-end-boxes"_topic,
                           bind_setting(preference::end_boxes));
}

void fill_look_page(pm::Column& page) {
    page.gap(4);
    pm::add_look_controls(page);
    page.add<pm::Form>().field<pm::SpinButton>(
        "~Square size:", "The square size", "setting-square-size"_topic,
        bind_setting(preference::square_size),
        pm::Range{preference::square_size.least, preference::square_size.most});
    auto& counters = page.add<pm::GroupBox>("Counters");
    counters.add<pm::CheckBox>("Show them at the ~classic levels too", "setting-counters"_topic,
                               bind_setting(preference::classic_counters));
    counters
        .add<pm::RadioGroup>(Labels{"~Green", "G~rey", "~Blue", "~Orange"}, "setting-digits"_topic,
                             bind_setting(preference::digit_colour))
        .columns(4);
}

}  // namespace

void ask_for_custom_size(pm::Window& owner, Size largest, std::function<void(Size)> chosen) {
    auto& dialog = pm::create<pm::Dialog>(owner, "Custom Level", "custom-dialog"_topic);
    Size& size = dialog.keep(preference::remembered(preference::custom_size));
    size.width = std::min(size.width, largest.width);
    size.height = std::min(size.height, largest.height);
    size.mines = std::min(size.mines, size.squares() - 1);

    auto& form = dialog.content().add<pm::Form>();
    form.field<pm::SpinButton>("~Width:", "The width", "custom-width"_topic, pm::bind_variable(size.width),
                               pm::Range{min_custom_side, largest.width});
    form.field<pm::SpinButton>("H~eight:", "The height", "custom-height"_topic,
                               pm::bind_variable(size.height), pm::Range{min_custom_side, largest.height});
    auto& row = form.field<pm::Row>("~Mines:");
    auto& mines = row.add<pm::SpinButton>("The number of mines", "custom-mines"_topic,
                                          pm::bind_variable(size.mines), [&size] {
                                              return pm::Range{1, size.squares() - 1};
                                          });
    row.add<pm::Button>("~Auto mines", "custom-auto"_topic,
                        [&size, &mines] {
                            size.mines = fair_mines(size.width, size.height);
                            mines.reset_text();
                        })
        .keep_focus_away();
    dialog.add_ok([&size, chosen = std::move(chosen)] {
        pm::settings().set(preference::custom_size, to_text(size));
        chosen(size);
    });
    dialog.add_cancel();
    dialog.open();
}

pm::Window& open_settings(pm::Window& owner) {
    auto& notebook = pm::create<pm::Notebook>(owner, "Mined Game - Settings", "settings-notebook"_topic);
    fill_play_page(notebook.add_page("~Play", "settings-play"_topic));
    fill_look_page(notebook.add_page("~Look", "settings-look"_topic));
    notebook.open_beside(owner.on_screen());
    return notebook;
}

}  // namespace mined
