#include "mined/ui/figures_window.h"

#include "base/words.h"
#include "mined/play/settings.h"
#include "mined/ui/figure_table.h"

namespace mined {
namespace {

// The chosen figures of the game in progress, beside the main window. Those that would tell of the hidden
// board wait for the game's end.
class FiguresWindow : public pm::Window {
public:
    FiguresWindow(pm::Window& owner, const Play& play)
        : Window(tr("Game stats"), "figures-window"_topic, Kind::modeless, &owner),
          play_(play),
          had_keys_(owner) {
        for (pm::Window* window : pm::open_windows()) {
            if (window->is_active()) had_keys_ = *window;
        }
        body().margin(4).add<FigureTable>(topic(), [this] { return lines(); });
    }

    void ask_to_close() override { pm::settings().set(setting::figures_window, false); }

private:
    FigureTable::Lines lines() {
        if (is_active() && had_keys_) give_keys_back();
        if (play_.clock_runs() && !next_tick_.running()) next_tick_.start(70);
        if (play_.is_over() && std::exchange(final_changes_, play_.changes()) != play_.changes())
            final_ = figures_of(play_.game());
        const Figures so_far{.size = {}, .time_ms = play_.elapsed(), .clicks = play_.game().clicks()};
        FigureTable::Lines lines;
        for (const FigureRow& row : figure_rows()) {
            if (!pm::settings().get(row.setting())) continue;
            const bool can_tell = play_.is_over() || row.told == FigureRow::Told::during_play;
            lines.push_back(
                {row.label, can_tell ? row.text(play_.is_over() ? final_ : so_far) : tr("at the end")});
        }
        return lines;
    }

    // If the program starts with a replay, the viewer opens after this window and should get the focus.
    void give_keys_back() {
        pm::Window* newest = pm::open_windows().back();
        (newest != this ? newest : had_keys_.get())->activate();
        had_keys_ = {};
    }

    // The table would take these two for itself.
    bool before_key(const pm::Key& key) override {
        return key.is_one_of({keys::home, keys::end}) && on_key(key);
    }

    // This window needs no keyboard input, so it passes keys on to the game.
    bool on_key(const pm::Key& key) override {
        if (key == keys::esc) {
            ask_to_close();
        } else {
            owner()->activate();
            owner()->handle_key(key);
        }
        return true;
    }

    const Play& play_;
    pm::Ref<pm::Window> had_keys_;  // before this one opened
    // Of a game that is over, as it stood after so many changes.
    Figures final_;
    int final_changes_ = 0;
    base::Timer next_tick_{scope()};
};

}  // namespace

pm::Window& open_figures_window(pm::Window& owner, const Play& play) {
    auto& window = pm::create<FiguresWindow>(owner, play);
    const pm::Extent size = window.natural_size();
    const pm::Rect game = owner.on_screen();
    // The Win and Lose boxes prefer the right.
    const int left = game.x - size.w - pm::px(4);
    window.open_at({left >= owner.desktop().x ? left : game.right() + pm::px(4), game.y, size.w, size.h});
    return window;
}

}  // namespace mined
