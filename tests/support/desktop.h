#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pm/platform/geometry.h"
#include "support/colours.h"
#include "support/process.h"

struct _XDisplay;

namespace test {

using pm::Point;
using pm::Rect;

// A part of the screen. Colours are 0xRRGGBB, and places are the screen's.
struct Screenshot {
    Rect area;
    std::vector<std::uint32_t> pixels;

    std::uint32_t at(Point point) const;
    // The box around every pixel of that colour; empty if there is none.
    Rect box_of(std::uint32_t colour) const;
    bool has(std::uint32_t colour) const { return !box_of(colour).empty(); }
    Screenshot part(const Rect& inner) const;
};

// Xvfb with a window manager, and real X events for it. Windows are named by their titles.
class Desktop {
public:
    enum Button { button_1 = 1, middle = 2, button_2 = 3 };

    // The program in TEST_MANAGER, if that is set, takes the place of every manager. The size may end in a
    // depth.
    explicit Desktop(const std::string& usual_manager = "openbox", const std::string& size = "1280x800");
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    // With DISPLAY set, and HOME in that folder.
    Environment environment(const std::string& home) const;
    _XDisplay* display() const { return display_; }
    // Ends the X server, as a logout does.
    void shut_down();

    // Of the windows that the manager lists, minimized ones too.
    std::vector<std::string> titles() const;
    std::string active_title() const;
    bool is_open(const std::string& title) const { return find(title) != 0; }
    bool is_visible(const std::string& title) const;
    bool has_state(const std::string& title, const char* state) const;
    // Throws if there is no such window.
    Rect area(const std::string& title) const;
    // The open menus, in the order in which they opened.
    std::vector<Rect> menus() const;
    // As a click in the task list does.
    void activate(const std::string& title) const;
    // Without waiting, since a dialog may take the keys.
    void ask_to_activate(const std::string& title) const;

    // As other managers do: a window is minimized but stays mapped, and a key reaches no program.
    void mark_minimized(const std::string& title, bool minimized) const;
    void keep_alt_key(const char* name) const;

    // Openbox keeps a window whose program died while it was being taken on, and then withholds the keys from
    // every later window of that number. Call this before a program follows one that was killed.
    void forget_dead_windows() const;

    // These throw if it never comes to pass.
    void wait_until_active(const std::string& title) const;
    void wait_until_closed(const std::string& title) const;
    // Until that window's program has handled every key and click so far, and drawn the result. Use it before
    // concluding that one of them did nothing.
    void wait_until_handled(const std::string& title) const;
    // Until the manager has handled all that was sent to it.
    void wait_for_manager() const;
    // Until the active window's title starts so; returns the rest of that title.
    std::string wait_for_title(const std::string& start) const;

    // Keys as xdotool names them, with spaces between: "alt+g n ctrl+z F1 Escape Return space". "#41" is the
    // key with that code, whatever the layout.
    void keys(const std::string& names) const;
    void hold(const std::string& name, bool down) const;
    // Holds it down until that window has got it three times, which only repeating can bring. `meanwhile` is
    // called after each.
    void hold_until_it_repeats(const std::string& name, const std::string& title,
                               const std::function<void()>& meanwhile = {}) const;
    // ASCII only.
    void type(const std::string& text) const;
    void move(Point point) const;
    void press(int button = button_1) const;
    void release(int button = button_1) const;
    void click(Point point, int button = button_1) const;
    // Both clicks reach the X server together, so they count as a double click however busy the machine is.
    void double_click(Point point) const;
    void drag(Point from, Point to) const;
    // As a file manager would. Returns when the program has fetched the file's name. A long list of names
    // goes in parts, with the mouse moving between them.
    void drop_file(const std::string& path, const std::string& title, Point point) const;

    Screenshot screenshot(const Rect& area) const;
    Screenshot screenshot(const std::string& title) const { return screenshot(area(title)); }
    // "" if it holds no text.
    std::string clipboard() const;
    // What those keys, sent once to the active window, put on the clipboard.
    std::string copied_by(const std::string& names) const;
    // It stays there while the process lives.
    std::unique_ptr<Process> offer_clipboard(const std::string& text) const;

    // The X window, or 0.
    unsigned long find(const std::string& title) const;

    std::vector<unsigned long> numbers_in(unsigned long window, const char* property) const;

    // Keys and clicks are then only queued, until the next question to the server.
    bool hurried = false;

private:
    std::vector<unsigned long> windows_in(const char* property) const;
    std::string title_of(unsigned long window) const;
    void wait(const std::string& what, const std::function<bool()>& condition) const;

    TempFolder home_;
    std::unique_ptr<Process> server_;
    std::unique_ptr<Process> manager_;
    std::string name_;
    _XDisplay* display_ = nullptr;
};

// One Openbox desktop for all the tests that need nothing special.
Desktop& shared_desktop();

}  // namespace test
