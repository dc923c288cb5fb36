#pragma once

#include <gtest/gtest.h>

#include "support/desktop_parts.h"
#include "support/running.h"

// What the games' tests of keyboards, densities and workspaces have in common.
namespace test {

inline void use_keyboard(const Desktop& desktop, std::vector<std::string> options) {
    // The first key that is sent makes the X server take over the layout of the sending keyboard.
    desktop.keys("Home");
    options.insert(options.begin(), "setxkbmap");
    run_tool(desktop, options);
}

// Caps Lock changes the layout.
inline void use_dvorak_as_second_layout(const Desktop& desktop) {
    use_keyboard(desktop, {"-layout", "us,us", "-variant", ",dvorak", "-option", "grp:caps_toggle"});
    desktop.keys("#66");
}

inline void set_density(const Desktop& desktop, int dots) {
    run_tool(desktop, {"xrdb", "-nocpp", "-merge"}, "Xft.dpi: " + std::to_string(dots) + "\n");
}

inline void check_that_the_table_follows_the_density(const std::string& program, const std::string& title,
                                                     std::uint32_t table_colour) {
    Desktop desktop("openbox", "1920x1080");
    const auto height = [&] {
        const Running game(program, title, {}, desktop);
        desktop.wait_until_handled(title);
        return desktop.screenshot(title).box_of(table_colour).h;
    };
    const int usual = height();
    ASSERT_GT(usual, 400);
    for (const int dots : {120, 144}) {
        set_density(desktop, dots);
        EXPECT_NEAR(height(), usual * dots / 96.0, 10);
    }
}

// Under i3. It comes back to that window afterwards.
inline void on_another_workspace(const Desktop& desktop, const std::string& title,
                                 const std::function<void()>& meanwhile) {
    run_tool(desktop, {"i3-msg", "workspace", "2"});
    meanwhile();
    run_tool(desktop, {"i3-msg", "workspace", "1"});
    desktop.wait_until_active(title);
}

}  // namespace test
