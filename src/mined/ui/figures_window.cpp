#include "mined/ui/figures_window.h"

#include "base/index.h"
#include "base/words.h"
#include "mined/play/settings.h"
#include "pm/controls/buttons.h"

namespace mined {

FiguresWindow::FiguresWindow(pm::Window& owner, const Play& play)
    : Window(tr("Game stats"), "figures-window"_topic, Kind::modeless, &owner),
      play_(play),
      had_keys_(owner) {
    for (pm::Window* window : pm::open_windows()) {
        if (window->is_active()) had_keys_ = *window;
    }
    body().margin(4).add<FigureTable>(topic(), 190, [this] { return lines(); });
}

FigureTable::Lines FiguresWindow::lines() {
    if (is_active() && had_keys_) give_keys_back();
    if (play_.clock_runs() && !next_tick_.running()) next_tick_.start(70);
    if (play_.is_over() && std::exchange(final_changes_, play_.changes()) != play_.changes())
        final_ = figures_of(play_.game());
    const Figures so_far{.size = {}, .time_ms = play_.elapsed(), .clicks = play_.game().clicks()};
    FigureTable::Lines lines;
    for (const FigureRow& row : figure_rows()) {
        if (!pm::settings().get(row.setting())) continue;
        const bool can_tell = play_.is_over() || row.is_harmless;
        lines.push_back(
            {row.label, can_tell ? row.text(play_.is_over() ? final_ : so_far) : tr("at the end")});
    }
    return lines;
}

// If the program starts with a replay, the viewer opens after this window and should get the focus.
void FiguresWindow::give_keys_back() {
    pm::Window* newest = pm::open_windows().back();
    (newest != this ? newest : had_keys_.get())->activate();
    had_keys_ = {};
}

void FiguresWindow::ask_to_close() {
    pm::settings().set(setting::figures_window, false);
}

// This window needs no keyboard input, so it passes keys on to the game.
bool FiguresWindow::on_key(const pm::Key& key) {
    if (key == keys::esc) {
        ask_to_close();
    } else {
        owner()->activate();
        owner()->handle_key(key);
    }
    return true;
}

void fill_figures_page(pm::Column& page) {
    auto& columns = page.add<pm::GroupBox>(tr("~Show in the Game stats window")).add<pm::Row>();
    constexpr int in_a_column = 8;
    pm::Column* column = nullptr;
    for (int index = 0; index < base::count(figure_rows()); ++index) {
        if (index % in_a_column == 0) (column = &columns.add<pm::Column>())->gap(0);
        const FigureRow& row = base::nth(figure_rows(), index);
        column->add<pm::CheckBox>(row.label, row.topic, pm::bind_setting(row.setting()));
    }
}

}  // namespace mined
