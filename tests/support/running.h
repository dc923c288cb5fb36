#pragma once

#include "support/desktop.h"

namespace test {

// One of our programs on a desktop, with a home of its own.
class Running {
public:
    // Returns when a window of that title has the keys.
    Running(const std::string& program, const std::string& title,
            const std::vector<std::string>& arguments = {}, Desktop& screen = shared_desktop());
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running();

    // In the same home, after `kill -9` if it still runs. It waits for `first_title`, if that is given.
    void restart(const std::vector<std::string>& arguments = {}, const std::string& first_title = "");
    void kill();
    Process& process() { return *process_; }

    // Until the program has handled all input so far, finished the tasks that this started, and shown their
    // results. It does not wait for timers.
    void wait_until_idle() const;
    // For a command that is gray until a task is done. Returns when the window of that title has the keys.
    void open_when_idle(const std::string& keys, const std::string& title) const;

    // Presses F1, returns the topic's title, and closes the help window again.
    std::string f1() const;
    // The same, but it returns all that the page says, by way of the clipboard.
    std::string f1_text() const;
    // F1 on each of the first `stops` controls of the active dialog, by Tab.
    std::vector<std::string> f1_on_controls(int stops) const;
    // F1 on every menu of the active window and every item in them, found by arrow keys alone.
    std::vector<std::string> f1_on_menus() const;

    Desktop& desktop;
    const TempFolder home;
    Environment environment;

private:
    std::string f1_after(const std::string& keys, bool whole_text = false) const;
    void f1_on_items(const std::string& opening, const std::string& next_menu,
                     std::vector<std::string>& titles) const;

    std::string program_;
    std::string title_;
    std::unique_ptr<Process> process_;
};

}  // namespace test
