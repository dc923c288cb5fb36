#pragma once

#include "mined/records/history.h"
#include "mined/ui/board_view.h"
#include "mined/ui/play.h"
#include "pm/dialogs/dialog.h"

namespace mined {

// What follows a finished game: it goes into the history, and the Win or Lose box opens. The boxes are
// modeless, so Button 2 on the board, Ctrl+N and Ctrl+Z work beside them.
class Ending {
public:
    Ending(pm::Window& window, Play& play, BoxOpener open_beside_board)
        : window_(window), play_(play), open_beside_board_(std::move(open_beside_board)) {}

    void game_ended(bool record);
    void close_box();
    // A game or a name is on its way to the history.
    std::function<void()> on_recorded;
    // Show me is pressed.
    std::function<void(const Hint& proof)> on_show_proof;

private:
    void find_place_for_win_box();
    // `place` is among the high scores.
    void open_win_box(std::optional<int> place);
    void open_lose_box();
    void open_with_figures(pm::Dialog& box);

    pm::Window& window_;
    Play& play_;
    BoxOpener open_beside_board_;
    pm::Ref<pm::Window> box_;
    History::Ticket ticket_;  // of the latest game
    std::optional<Verdict> verdict_;
    base::Task judging_{base::Scope(pm::program().loop)};
};

}  // namespace mined
