// The pages of the Settings notebook.
#include "base/words.h"
#include "mined/play/settings.h"
#include "mined/ui/figure_table.h"
#include "mined/ui/game_window.h"
#include "pm/app/look_controls.h"
#include "pm/controls/entry.h"

namespace mined {
namespace {

using Labels = std::vector<std::string>;
using pm::bind_setting;

void fill_play_page(pm::Column& page) {
    page.gap(2);
    // Translators: the two choices complete the heading, "The first square".
    page.add<pm::GroupBox>(tr("The first square"))
        .add<pm::RadioGroup>(Labels{tr("Is ~safe"), tr("~Opens an area")}, "setting-first-square"_topic,
                             bind_setting(setting::first_square))
        .columns(2);
    const pm::Binding<bool> click_clears{
        [] { return setting::plain_click_clears(pm::settings()); },
        [](bool on) { pm::settings().set(setting::click_clears, on ? 1 : 2); },
        {setting::click_clears.key}};
    page.add<pm::CheckBox>(tr("A ~click on a number clears around it"), "setting-click-clears"_topic,
                           click_clears);
    page.add<pm::CheckBox>(tr("A lon~g press flags a square"), "setting-long-press"_topic,
                           bind_setting(setting::long_press_flags));
    page.add<pm::CheckBox>(tr("Every ~mine must be flagged to win"), "setting-win-marks"_topic,
                           bind_setting(setting::win_needs_marks));
    page.add<pm::CheckBox>(tr("Show the ~Win and Lose boxes"), "setting-end-boxes"_topic,
                           bind_setting(setting::end_boxes));
    page.add<pm::Form>().field<pm::SpinButton>(
        tr("Watch ~it play, moves per second:"), tr("The speed"), "watch-speed"_topic,
        bind_setting(setting::watch_speed), pm::Range{setting::watch_speed.least, setting::watch_speed.most});
}

void fill_look_page(pm::Column& page) {
    page.gap(4);
    pm::add_look_controls(page);
    page.add<pm::Form>().field<pm::SpinButton>(
        tr("~Square size:"), tr("The square size"), "setting-square-size"_topic,
        bind_setting(setting::square_size), pm::Range{setting::square_size.least, setting::square_size.most});
}

void fill_figures_page(pm::Column& page) {
    auto& columns = page.add<pm::GroupBox>(tr("~Show in the Game stats window")).add<pm::Row>();
    constexpr int in_a_column = 8;
    pm::Column* column = nullptr;
    for (int index = 0; const FigureRow& row : figure_rows()) {
        if (index++ % in_a_column == 0) (column = &columns.add<pm::Column>())->gap(0);
        column->add<pm::CheckBox>(row.label, row.topic, bind_setting(row.setting()));
    }
}

}  // namespace

// A tab's letter must be free on every page.
void GameWindow::add_settings_pages(pm::Notebook& notebook) {
    fill_play_page(notebook.add_page(tr_in("settings page", "~Play"), "settings-play"_topic));
    fill_look_page(notebook.add_page(tr_in("settings page", "~Look"), "settings-look"_topic));
    fill_figures_page(notebook.add_page(tr("Gam~e stats"), "settings-figures"_topic));
}

}  // namespace mined
