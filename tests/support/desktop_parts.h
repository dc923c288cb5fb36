#pragma once

#include <string>

#include "support/desktop.h"

// Other parts of a desktop, acted out for the tests.
namespace test {

// A panel along the top of the screen and another along the bottom. Returns when the manager has made room.
void add_panels(const Desktop& desktop, int height);

// Makes the X screen that large, as unplugging a monitor does.
void resize_screen(const Desktop& desktop, pm::Extent size);

// Runs one of X's tools, such as setxkbmap, and throws if it fails.
void run_tool(const Desktop& desktop, const std::vector<std::string>& command, const std::string& input = "");

// It asks for the text as Xfce's and GNOME's do, by the target MULTIPLE.
class ClipboardManager {
public:
    explicit ClipboardManager(const Desktop& desktop);

    // Waits for a program to hand its clipboard over, and returns the text.
    std::string take() const;

private:
    _XDisplay* display_;
    unsigned long window_;
};

}  // namespace test
