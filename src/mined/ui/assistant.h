#pragma once

#include "mined/ui/board_view.h"
#include "mined/ui/live_odds.h"
#include "mined/ui/play.h"
#include "pm/core/program.h"
#include "pm/windows/window.h"

namespace mined {

// The solver's part in the main window: hints, odds and Watch it play. Each marks the game assisted, and
// none makes the window wait.
class Assistant {
public:
    Assistant(pm::Window& window, Play& play, BoxOpener open_beside_board)
        : window_(window), play_(play), open_beside_board_(std::move(open_beside_board)) {}

    void hint();
    void explain(Square square);
    // Lights it on the board as that stood before the fatal move.
    void show_proof(const Hint& proof);
    // Called with the square of a hint.
    std::function<void(Square)> on_hint;

    bool shows_odds() const { return odds_.is_on(); }
    void toggle_odds();

    bool is_playing() const { return playing_; }
    void set_playing(bool playing);

    void game_started();
    void field_changed();
    void drop_hint();
    void add_to(Scene& scene) const;

private:
    void ask(std::function<Hint(const Position&, const Budget&)> question);
    void open_box(const Hint& hint);
    void think();

    pm::Window& window_;
    Play& play_;
    BoxOpener open_beside_board_;

    std::optional<Hint> hint_;
    std::optional<Field> before_loss_;
    pm::Ref<pm::Window> box_;
    base::Task hinting_{base::Scope(pm::program().loop)};

    LiveOdds odds_;

    bool playing_ = false;
    Square last_move_;
    base::Task thinking_{base::Scope(pm::program().loop)};
    base::Timer next_move_{base::Scope(pm::program().loop), [this] { think(); }};
};

}  // namespace mined
