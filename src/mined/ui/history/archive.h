#pragma once

#include "mined/formats/game_file.h"
#include "mined/ui/history/history_link.h"
#include "mined/ui/play.h"
#include "pm/windows/window.h"

namespace mined {

class HighScoresDialog;
class ReplayWindow;
class StatisticsWindow;

// The main window's way to files, past games and high scores. It reads nothing until it is asked to.
class Archive {
public:
    // `play_from` starts an assisted game in the main window, or throws a base::Error.
    Archive(pm::Window& window, Play& play, std::function<void(Replay)> play_from,
            std::function<void()> pause);

    // The Game menu's commands.
    void paste();
    void choose_and_open();
    void save_as();
    void watch_present_game() { watch("this game", present_game()); }
    void show_high_scores();
    void show_statistics();

    // Plays a board, or shows a replay. Each throws a base::Error for a file that will not do.
    void open(const std::string& path);
    void watch(const std::string& name, GameFile file);

    // Once the writes that wait are done, the open windows read the history again.
    void history_changed();

private:
    void take(const std::string& source, GameFile file);
    void play_on(pm::Window& viewer, Replay replay);
    HistoryLink link();
    GameFile present_game() const;

    pm::Window& window_;
    Play& play_;
    std::function<void(Replay)> play_from_;
    std::function<void()> pause_;
    pm::Ref<ReplayWindow> viewer_;
    pm::Ref<StatisticsWindow> statistics_;
    pm::Ref<HighScoresDialog> high_scores_;
};

}  // namespace mined
