// The pages of the Settings notebook.
#include "base/encoding.h"
#include "base/index.h"
#include "mined/play/settings.h"
#include "mined/ui/figures_window.h"
#include "mined/ui/game_window.h"
#include "pm/app/look_controls.h"
#include "pm/controls/entry.h"

namespace mined {
namespace {

using Labels = std::vector<std::string>;
using pm::bind_setting;

void fill_play_page(pm::Column& page) {
    page.gap(2);
    page.add<pm::GroupBox>("The first square")
        .add<pm::RadioGroup>(Labels{"Is ~safe", "~Opens an area"}, "setting-first-square"_topic,
                             bind_setting(setting::first_square))
        .columns(2);
    page.add<pm::GroupBox>("A click on a number clears around it")
        .add<pm::RadioGroup>(Labels{"With ~counters", "~Always", "~Never"}, "setting-click-clears"_topic,
                             bind_setting(setting::click_clears))
        .columns(3);
    page.add<pm::CheckBox>("~Question marks", "question-marks"_topic, bind_setting(setting::question_marks));
    page.add<pm::CheckBox>("No-~guess boards", "no-guess"_topic, bind_setting(setting::no_guess));
    page.add<pm::CheckBox>("A win needs every ~mine marked", "setting-win-marks"_topic,
                           bind_setting(setting::win_needs_marks));
    page.add<pm::CheckBox>("Show the ~Win and Lose boxes", "setting-end-boxes"_topic,
                           bind_setting(setting::end_boxes));
}

void fill_look_page(pm::Column& page) {
    page.gap(4);
    pm::add_look_controls(page);
    page.add<pm::Form>().field<pm::SpinButton>(
        "~Square size:", "The square size", "setting-square-size"_topic, bind_setting(setting::square_size),
        pm::Range{setting::square_size.least, setting::square_size.most});
    auto& counters = page.add<pm::GroupBox>("Counters");
    counters.add<pm::CheckBox>("Show them at the ~classic levels too", "setting-counters"_topic,
                               bind_setting(setting::classic_counters));
    counters
        .add<pm::RadioGroup>(Labels{"~Green", "G~rey", "~Blue", "~Orange"}, "setting-digits"_topic,
                             bind_setting(setting::digit_colour))
        .columns(4);
}

void fill_replays_page(pm::Column& page) {
    Labels names{""};
    names.insert(names.end(), base::common_encodings.begin() + 1, base::common_encodings.end());
    const pm::Binding<int> choice{
        [names] {
            return static_cast<int>(std::ranges::find(names, pm::settings().get(setting::encoding)) -
                                    names.begin());
        },
        [names](int index) { pm::settings().set(setting::encoding, base::nth(names, index)); },
        {setting::encoding.key}};
    names.front() = "Usual";
    page.add<pm::GroupBox>("The encoding of players' names in replays")
        .add<pm::RadioGroup>(names, "setting-encoding"_topic, choice)
        .columns(3);
}

}  // namespace

// A tab's letter must be free on every page.
void GameWindow::add_settings_pages(pm::Notebook& notebook) {
    fill_play_page(notebook.add_page("~Play", "settings-play"_topic));
    fill_look_page(notebook.add_page("~Look", "settings-look"_topic));
    fill_replays_page(notebook.add_page("Repla~ys", "setting-encoding"_topic));
    fill_figures_page(notebook.add_page("Figur~es", "settings-figures"_topic));
}

}  // namespace mined
