#pragma once

#include "desk/play/play.h"
#include "pm/dialogs/notebook.h"
#include "pm/windows/window.h"

namespace pm {

constexpr base::FlagSetting menu_bar_setting{"menu-bar", true};

// A game's own window. It bears the product's title and remembers its place.
class MainWindow : public Window {
public:
    explicit MainWindow(desk::TopicId topic);

    // Where it was last time; and as large, if `same_size`.
    void open_remembered(bool same_size = true);

protected:
    // What the game in progress is to be made with.
    desk::Host host() const;
    // From now on it pauses while the window is minimized, and is saved when the window closes.
    void attach(desk::Play& play) { play_ = &play; }

    // For the Game menu. Put a ~ in "Unfinished games..." where that menu has a letter free.
    desk::Command unfinished_games_command(const std::string& label);
    // Exit (F3), the last item of the first menu.
    static desk::Command exit_command();
    // The Help menu of all our games. `playing` is its first item, such as "~Playing Mined Game", which
    // opens `playing_topic`.
    desk::Command help_menu(const std::string& playing, desk::TopicId playing_topic);

    // The keys still work while the bar is hidden, and F10 opens its menus as a popup.
    static desk::Command menu_bar_command(desk::TopicId topic);
    // Settings..., the last item of the Options menu.
    desk::Command settings_command();
    // Opens the notebook, or brings it to the front.
    void show_notebook(std::optional<int> page = std::nullopt);
    virtual void add_settings_pages(Notebook& notebook) = 0;

private:
    void on_placed() override;
    void on_minimized(bool minimized) override;
    void remember_place();
    std::string place_text() const;

    desk::Play* play_ = nullptr;
    Ref<Notebook> notebook_;
    Rect normal_place_;
    std::string remembered_;
    base::Timer settle_{scope(), [this] { remember_place(); }};
};

}  // namespace pm
