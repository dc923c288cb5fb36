#pragma once

// The keys of the commands that several games have. A menu shows the first; those with Backspace and Insert
// are OS/2's own.
namespace desk::keys {

constexpr const char* new_game = "Ctrl+N";
constexpr const char* pause = "P Pause";
constexpr const char* undo = "Ctrl+Z Alt+Backspace";
constexpr const char* redo = "Ctrl+Y Ctrl+Shift+Z";
constexpr const char* open = "Ctrl+O";
constexpr const char* save = "Ctrl+S";
constexpr const char* print = "Ctrl+P";
constexpr const char* copy = "Ctrl+C Ctrl+Insert";
constexpr const char* paste = "Ctrl+V Shift+Insert";
constexpr const char* popup = "Shift+F10 Menu";

}  // namespace desk::keys
