#pragma once

#include "mined/ui/board_view.h"
#include "mined/ui/play.h"
#include "pm/timer.h"
#include "pm/window.h"

namespace mined {

// The solver's part in the main window: hints, odds and Watch it play. Each marks the game assisted, and
// none makes the window wait.
class Assistant {
public:
    Assistant(pm::Window& window, Play& play) : window_(window), play_(play) {}

    void hint();
    void explain(Square square);
    // Lights it on the board as that stood before the fatal move.
    void show_proof(const Hint& proof);
    // Opens a box where it leaves the board in view, or at least the part around that square.
    std::function<void(pm::Window& box, Square vital)> open_beside_board;
    // Called with the square of a hint.
    std::function<void(Square)> on_hint;

    bool shows_odds() const { return shows_odds_; }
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
    void work_out_odds();
    void think();

    pm::Window& window_;
    Play& play_;

    std::optional<Hint> hint_;
    std::optional<Field> before_loss_;
    pm::Ref<pm::Window> box_;
    pm::Task hinting_;

    bool shows_odds_ = false;
    std::optional<Odds> odds_;
    pm::Task reckoning_;
    pm::Timer odds_expiry_{[this] { odds_.reset(); }};

    bool playing_ = false;
    Square last_move_;
    pm::Task thinking_;
    pm::Timer next_move_{[this] { think(); }};
};

}  // namespace mined
