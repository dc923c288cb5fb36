#pragma once

#include "mined/play/play.h"
#include "mined/ui/board_view.h"
#include "pm/dialogs/dialog.h"

namespace mined {

// The Hint, Win and Lose boxes. They are modeless, so the board and the keys work beside them.
class GameBoxes {
public:
    GameBoxes(pm::Window& window, Play& play, const BoardView& board)
        : window_(window), play_(play), board_(board) {}

    // Opens the box of the present hint, if there is one.
    void follow_hint();
    // Returns whether it was open.
    bool close_hint();
    void show_ending(const Places& places);
    // Starts the next game, unless the key is still that of the last move.
    void go_on_by_space();
    void close_ending() { ending_.close(); }

    // With the position before the move that lost.
    std::function<void(Position)> on_practise;

private:
    void next_game();
    void open_win_box(const Places& places);
    void open_lose_box();
    pm::Dialog& create_ending(const std::string& title, desk::TopicId topic);
    void open_ending(pm::Dialog& box);
    void add_practice_button(pm::Dialog& box);
    void open_beside_board(pm::Window& box, Square vital) const;

    pm::Window& window_;
    Play& play_;
    const BoardView& board_;
    pm::Ref<pm::Window> hint_;
    pm::Ref<pm::Window> ending_;
};

}  // namespace mined
