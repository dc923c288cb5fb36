#pragma once

#include "mined/ui/counter_panel.h"
#include "mined/ui/ending.h"
#include "mined/ui/history/archive.h"
#include "mined/ui/play_board.h"
#include "pm/app/main_window.h"

namespace mined {

// What the command line asks for. With none of it, the saved game goes on.
struct Opening {
    std::optional<Size> size;
    std::optional<std::uint64_t> seed;
    std::optional<Board> board;
};

class GameWindow : public pm::MainWindow {
public:
    // Throws a base::Error if the board asked for does not fit the screen.
    explicit GameWindow(const Opening& opening);

    Archive& archive() { return archive_; }

private:
    // In commands.cpp.
    desk::Commands command_table();
    desk::Command game_menu();
    desk::Command level_menu();
    desk::Command assist_menu();
    desk::Command options_menu();
    // In notebook.cpp.
    void add_settings_pages(pm::Notebook& notebook) override;

    void add_controls();
    void connect_parts();
    BoxOpener box_opener();
    void new_game();
    void choose_level(Size size);
    // A given board, or a game to play on from; it is assisted. Throws a base::Error if it does not fit the
    // screen.
    void play_from(Replay replay);
    void set_paused(bool paused);
    void game_started();
    void setting_changed(const std::string& key);
    void offer_ordinary_board(Square first);

    // The room for a board's squares in the largest window.
    pm::Extent room_for_board(bool with_counters);
    int largest_square(Size size);
    void require_fit(Size size);
    Counters counters();

    bool before_key(const pm::Key& key) override;
    void on_minimized(bool minimized) override;
    void before_exit() override { play_.save(); }

    Play play_;
    Assistant assistant_{*this, play_, box_opener()};
    Ending ending_{*this, play_, box_opener()};
    Archive archive_{*this, play_, [this](Replay replay) { play_from(std::move(replay)); },
                     [this] { set_paused(true); }};
    PlayBoard* board_ = nullptr;
    pm::Control* panel_ = nullptr;
    Size fitted_size_;
    bool paused_by_minimizing_ = false;
    // It only wakes the program, and the panel then reads the clock.
    base::Timer next_second_{scope()};
};

}  // namespace mined
