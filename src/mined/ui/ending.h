#pragma once

#include "mined/ui/assistant.h"

namespace mined {

// What follows a finished game: it goes into the history, and the Win or Lose box opens. The boxes are
// modeless, so Button 2 on the board, Ctrl+N and Ctrl+Z work beside them.
class Ending {
public:
    Ending(pm::Window& window, Play& play, Assistant& assistant)
        : window_(window), play_(play), assistant_(assistant) {}

    void game_ended(bool record);
    void close_box();
    // A game or a name is on its way to the history.
    std::function<void()> on_recorded;

private:
    // `place` is among the high scores, and `id` is set once the game is stored.
    void open_win_box(std::optional<int> place, const std::shared_ptr<std::int64_t>& id);
    void open_lose_box();

    pm::Window& window_;
    Play& play_;
    Assistant& assistant_;
    pm::Ref<pm::Window> box_;
    std::optional<Verdict> verdict_;
    pm::Task judging_;
};

}  // namespace mined
