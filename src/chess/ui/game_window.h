#pragma once

#include "chess/ui/game_files.h"
#include "chess/ui/table.h"
#include "pm/app/main_window.h"

namespace chess {

class GameWindow : public pm::MainWindow {
public:
    GameWindow();

    // Opens the window with the saved game.
    void start();
    GameFiles& files() { return files_; }

private:
    // The table of commands is in commands.cpp.
    desk::Command game_menu();
    desk::Command edit_menu();
    desk::Command move_menu();
    desk::Command view_menu();
    desk::Command options_menu();
    desk::Command engine_menu();
    std::vector<desk::Command> board_commands();
    std::vector<desk::Command> piece_commands(Square square);
    void show_popup(const Table::Target& target, bool from_keyboard);

    // The pages are in notebook.cpp, in this order.
    enum class SettingsPage { play, view, pieces, colours, background, sound };
    void add_settings_pages(pm::Notebook& notebook) override;

    void take_drop(const std::string& path);
    void resign();
    void offer_draw();
    void tell_engine_failure(const std::string& failure);

    bool on_key(const pm::Key& key) override;
    void on_minimized(bool minimized) override { play_.pause_clocks(minimized); }
    void before_exit() override;

    desk::OwnFiles own_files_;
    desk::Sounds sounds_;
    pm::Background background_;
    PiecePictures pictures_;
    Play play_;
    GameFiles files_;
    Table* table_ = nullptr;
};

}  // namespace chess
