#pragma once

#include "base/words.h"
#include "mined/ui/counter_panel.h"
#include "mined/ui/game_boxes.h"
#include "mined/ui/game_files.h"
#include "mined/ui/learn/practice_window.h"
#include "mined/ui/play_board.h"
#include "pm/app/main_window.h"

namespace mined {

class GameWindow : public pm::MainWindow {
public:
    // Throws a base::Error if the board asked for does not fit the screen.
    explicit GameWindow(Opening opening);

    GameFiles& files() { return files_; }

private:
    // In commands.cpp.
    desk::Commands command_table();
    desk::Command game_menu();
    desk::Command level_menu();
    desk::Command this_game_menu();
    desk::Command file_menu();
    desk::Command assist_menu();
    desk::Command options_menu();
    desk::Command help_menu_with_course();
    // In notebook.cpp.
    void add_settings_pages(pm::Notebook& notebook) override;
    // In preview.cpp.
    pm::GamePreview preview_of(const base::XmlElement& saved_game) override;
    // In custom_dialog.cpp.
    void ask_for_custom_size();

    void add_controls();
    void connect_parts();
    void choose_level(Size size);
    void game_started();
    void show_high_scores();
    void show_statistics();
    // On the position that was just lost, if that is given.
    void show_practice(std::optional<Position> lost = std::nullopt);
    void follow_figures_setting();
    void offer_ordinary_board(Square first);

    // The room for a board's squares in the largest window.
    pm::Extent room_for_board(bool with_counters);
    int largest_square(Size size);
    void require_fit(Size size);
    Counters counters();

    bool before_key(const pm::Key& key) override;
    bool takes_drop_at(pm::Point /*point*/) override { return &front() == this; }
    void on_drop(const std::string& text, pm::Point /*point*/) override {
        scope().post([this, text] { files_.take_text(tr("Dropped text"), text); });
    }

    Play play_{host()};
    GameFiles files_{*this, play_, [this](Size size) { require_fit(size); }};
    std::optional<GameBoxes> boxes_;
    pm::Ref<pm::Window> statistics_;
    pm::Ref<PracticeWindow> practice_;
    pm::Ref<pm::Window> high_scores_;
    pm::Ref<pm::Window> figures_;
    PlayBoard* board_ = nullptr;
    pm::Control* panel_ = nullptr;
    Size fitted_size_;
    // It only wakes the program, and the panel then reads the clock.
    base::Timer next_second_{scope()};
};

}  // namespace mined
