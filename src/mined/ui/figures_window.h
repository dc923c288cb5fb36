#pragma once

#include "mined/play/play.h"
#include "mined/ui/figure_table.h"
#include "pm/windows/window.h"

namespace mined {

// The chosen figures of the game in progress, beside the main window. Those that would tell of the hidden
// board wait for the game's end.
class FiguresWindow : public pm::Window {
public:
    FiguresWindow(pm::Window& owner, const Play& play);

    void ask_to_close() override;

private:
    FigureTable::Lines lines();
    void give_keys_back();
    bool on_key(const pm::Key& key) override;

    const Play& play_;
    pm::Ref<pm::Window> had_keys_;  // before this one opened
    // Of a game that is over, as it stood after so many changes.
    Figures final_;
    int final_changes_ = 0;
    base::Timer next_tick_{scope()};
};

// For the Settings notebook.
void fill_figures_page(pm::Column& page);

}  // namespace mined
