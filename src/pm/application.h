#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/settings.h"
#include "base/storage.h"
#include "desk/command_line.h"

namespace pm {

class Sprite;
class Window;

struct Product {
    std::string game;     // names its help book, its folder in bitmaps/ and its settings
    std::string program;  // the window class
    std::string title;
    std::string credits;
};

// 0 follows the screen.
constexpr base::NumberSetting scale_setting{"scale", 0, 0, 4};
constexpr base::FlagSetting desktop_frame_setting{"desktop-frame"};

// Adds --scale to a program's options.
void add_scale_option(desk::Options& options, int& scale);
bool scale_fits(int factor);

// The one running program: its display, settings and windows. The first window made is the main one.
class Application {
public:
    // Throws a base::Error if there is no display. A `scale_option` other than 0 holds until the player
    // changes the setting.
    Application(Product product, int scale_option);
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    ~Application();

    // Until the main window closes. Returns the exit status.
    int run();
    // Closes the main window, as SIGTERM and the end of the display do too. Save in its on_closed.
    void quit();

    const Product& product() const { return product_; }
    base::Storage& storage() { return storage_; }
    base::Settings& settings() { return settings_; }
    // 16 or 32.
    const Sprite& icon(int side) const;

    Window& main_window() const { return *windows_.front(); }
    // The open ones, oldest first.
    std::vector<Window*> windows() const;

    // Runs the action, and shows a base::Error from it as a message.
    void guarded(const std::function<void()>& action) const;

    // For Window.
    void adopt(std::unique_ptr<Window> window);
    void retire(Window& window);

private:
    void choose_scale();
    void set_icons() const;
    void refresh();

    Product product_;
    int scale_option_;
    base::Storage storage_;
    base::Settings settings_;
    std::vector<std::unique_ptr<Window>> windows_;
    std::vector<std::unique_ptr<Window>> retired_;  // closed, but perhaps still on the call stack
};

Application& app();

inline base::Settings& settings() {
    return app().settings();
}

}  // namespace pm
