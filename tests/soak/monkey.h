#pragma once

#include <deque>
#include <set>

#include "base/rng.h"
#include "support/desktop.h"

namespace soak {

// Sends seeded random input to whatever windows are on a desktop.
class Monkey {
public:
    Monkey(const test::Desktop& desktop, std::string main_title, std::uint64_t seed);
    Monkey(const Monkey&) = delete;
    Monkey& operator=(const Monkey&) = delete;
    ~Monkey();

    // Clicks, keys, drags, resizes and F1s arrive several at a time, as they do on a slow machine.
    static constexpr int burst = 5;
    void act();
    // Whether the program has taken all its events. It gives up after a moment.
    bool is_answered();
    // Asks the main window to close, as the task list does.
    void close_program() const;
    // The latest actions, a line each.
    std::string diary() const;
    // The titles of the windows that it has acted on, up to any dash.
    const std::set<std::string>& windows_met() const { return windows_met_; }

private:
    void look();
    void act_once();
    void note(const std::string& action);
    test::Point somewhere();
    void press_key(const std::string& names);
    void use_pointer();
    void use_menus();
    void use_manager();
    void ask_manager(unsigned long window, const char* request, long first = 0) const;

    const test::Desktop& desktop_;
    std::string main_title_;
    base::Rng rng_;
    unsigned long own_window_;
    std::string title_;  // of the window that is acted on
    test::Rect area_;
    test::Point pointer_;
    std::deque<std::string> diary_;
    std::set<std::string> windows_met_;
};

}  // namespace soak
