#pragma once

#include "desk/command_line.h"
#include "desk/records/game_records.h"
#include "pm/core/program.h"
#include "pm/windows/dispatch.h"

namespace pm {

constexpr base::NumberSetting scheme_setting{"scheme", 0, 0, desk::schemes.size() - 1};
// 0 follows the screen.
constexpr base::NumberSetting scale_setting{"scale", 0, 0, 4};

// Adds --scale to a program's options.
void add_scale_option(desk::Options& options, int& scale);
bool scale_fits(int factor);

// The running program on its display. Make it, make the main window, and run().
class Application {
public:
    // Throws a base::Error if there is no display. A `scale_option` other than 0 holds until the player
    // changes the setting.
    Application(Product product, int scale_option);
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    ~Application();

    // Until the main window closes, as it also does at SIGTERM. Returns the exit status, which is 1 if a game
    // could not be saved.
    int run();

    // The main window names them here.
    static inline std::shared_ptr<desk::GameRecords> records;

private:
    void choose_look();
    int finish();

    int scale_option_;
    Program program_;
};

}  // namespace pm
