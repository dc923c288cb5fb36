#pragma once

#include "chess/records/setup_draft.h"
#include "chess/ui/table.h"
#include "desk/media/sounds.h"
#include "pm/app/main_window.h"

namespace chess {

class GameWindow : public pm::MainWindow {
public:
    GameWindow();

    // Opens the window with the saved game.
    void start();
    void open_file(const std::string& path, const std::string& encoding);
    // Offers a choice if there are several.
    void open_among(const GameFiles::Games& games);

private:
    // The table of commands is in commands.cpp.
    desk::Command game_menu();
    desk::Command edit_menu();
    desk::Command move_menu();
    desk::Command review_menu();
    desk::Command view_menu();
    desk::Command options_menu();
    desk::Command engine_menu();
    std::vector<desk::Command> board_commands();
    std::vector<desk::Command> piece_commands(Square square);
    void show_popup(const Table::Target& target);
    void show_record_popup(pm::Point at);

    // The pages are in notebook.cpp, in this order.
    enum class SettingsPage { play, view, pieces, colours, background, sound };
    void add_settings_pages(pm::Notebook& notebook) override;

    // In preview.cpp.
    pm::GamePreview preview_of(const base::XmlElement& saved_game) override;

    // What brings games in and out is in file_commands.cpp.
    void ask_to_open();
    void show_archive();
    void paste();
    void save();
    void ask_to_save();
    void ask_to_add(const GameFiles::OtherGames& others);

    void follow_game();
    void review();
    void cancel();
    void take_drop(const std::string& path);
    void resign();
    void offer_draw();
    void tell_engine_failure(const std::string& failure);

    desk::Host host_with_sounds();
    bool on_key(const pm::Key& key) override;

    desk::OwnFiles own_files_;
    desk::Sounds sounds_;
    pm::Background background_;
    PiecePictures pictures_;
    Play play_;
    SetupDraft setup_draft_{play_.host().storage, play_.host().state_folder};
    GameFiles files_{play_};
    Reviewer reviewer_{play_};
    Adviser adviser_{play_, reviewer_};
    Table* table_ = nullptr;
    // The number of the game, while it is being played.
    std::optional<int> game_in_play_;
    pm::Ref<pm::Window> game_over_box_;
    int version_at_end_ = 0;
};

}  // namespace chess
