#pragma once

#include <optional>
#include <vector>

#include "desk/command.h"
#include "pm/platform/input.h"

// Runs the menus. While any is lit, it gets all input; the program goes on running meanwhile.
namespace pm {

class FramedWindow;
class MenuPane;

// A popup at a place in the window. F1 with no item lit gives `topic`. From the keyboard its first item is
// highlighted.
void open_popup(FramedWindow& window, std::vector<desk::Command> items, desk::TopicId topic, Point at);

// The system menu of a child window, under its button. A double click there chooses the last item.
void open_child_menu(FramedWindow& window, const desk::Command& menu, const Rect& button);

// The rest is for the toolkit.

// It stands to the left of the menu bar's first.
constexpr int system_menu = -1;
void open_menu(FramedWindow& window, int index);
// F10, Alt alone, Alt with a mnemonic, and the system menu's keys.
bool open_menu_by_key(FramedWindow& window, const Key& key);

struct OpenMenus {
    const FramedWindow* window = nullptr;  // null if none is open
    std::optional<int> on_bar{};           // nothing for a popup
    std::vector<const MenuPane*> panes{};  // each is a submenu of the one before
};
OpenMenus open_menus();
bool menus_are_open();
void menus_handle(const Key& key);
void menus_handle(const Pointer& pointer);
void close_menus();
void close_menus_of(const FramedWindow& window);

}  // namespace pm
