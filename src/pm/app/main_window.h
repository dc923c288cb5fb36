#pragma once

#include "pm/app/unfinished_games.h"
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
    // Closes once the game is saved, or else asks the player what to do.
    void ask_to_close() override;

protected:
    // What the game in progress is to be made with.
    desk::Host host() const;
    // From now on it pauses while the window is minimized, and is saved when the window closes.
    void attach(desk::Play& play);
    // For the list of unfinished games.
    virtual GamePreview preview_of(const base::XmlElement& saved_game) = 0;
    // In place of the product's title. The window adds a warning to it while saving fails.
    void set_game_title(std::string title);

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
    void show_title();
    void close_if_saved();
    void remember_place();
    std::string place_text() const;

    desk::Play* play_ = nullptr;
    std::string game_title_ = program().product.title;
    Ref<Notebook> notebook_;
    Ref<Window> unsaved_box_;
    base::Task reading_{scope()};
    base::Task last_save_{scope()};
    base::Timer save_overdue_{scope(), [this] { close_if_saved(); }};
    Rect normal_place_;
    std::string remembered_;
    base::Timer settle_{scope(), [this] { remember_place(); }};
};

}  // namespace pm
