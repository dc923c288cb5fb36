#pragma once

#include "desk/media/sounds.h"
#include "klondike/play/narrator.h"
#include "klondike/ui/table.h"
#include "pm/app/main_window.h"

namespace klondike {

class GameWindow : public pm::MainWindow {
public:
    // With no deal, the saved game goes on.
    explicit GameWindow(std::optional<int> deal);

private:
    // In commands.cpp.
    desk::Commands command_table();
    desk::Command game_menu();
    desk::Command assist_menu();
    desk::Command options_menu();
    std::vector<desk::Command> card_commands();
    desk::Command move_menu();
    void open_card_popup(pm::Point at);
    void open_background_popup(pm::Point at);

    desk::Host host_with_sounds();
    void follow_game();
    void celebrate();
    void wake_at_next_second();
    void take_drop(const std::string& path, pm::Point at);
    // What the pointer is on, if it has moved since the keys were last used.
    std::optional<Place> pointed_place() const;

    bool before_key(const pm::Key& key) override;
    pm::GamePreview preview_of(const base::XmlElement& saved_game) override;
    void add_settings_pages(pm::Notebook& notebook) override;

    desk::OwnFiles files_;
    desk::Sounds sounds_;
    pm::Background background_;
    Deck deck_{files_, background_};
    Play play_;
    Narrator narrator_{play_};
    Assistant assistant_{play_};
    Hand hand_{play_, assistant_};
    Table& table_;
    pm::Ref<pm::Window> win_dialog_;
    pm::Point pointer_at_key_ = pm::pointer_on_screen();
    bool points_ = false;
    base::Timer next_second_{scope(), [this] { wake_at_next_second(); }};
};

}  // namespace klondike
