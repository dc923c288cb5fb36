// Linked into a copy of each game, the walker opens every window and prints what is wrong with its texts. The
// linker's --wrap hands it the start, the event loop and each text that is drawn, so the games need no code
// for it. docs/translating.md says how to run it. tests/gui/languages and tests/reader do.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pm/windows/window.h"

namespace walker {

using Action = std::function<void()>;

struct Options {
    std::string pictures;           // a folder for a picture of each view
    bool waits_for_reader = false;  // at each window, until the signal USR1, and checks nothing itself
};
inline Options options;

// inspection.cpp

// Once for each thing, however many windows show it.
void report(const std::string& kind, const std::string& thing, const std::string& place = "");
// Its help topic.
std::string name_of(const pm::Window& window);
// With a dialog's title too, because those for files have one topic but different buttons.
std::string kind_of(const pm::Window& window);
void inspect(pm::Window& window);

// walker.cpp

// Also answers a screen reader.
void take_events(base::Milliseconds at_most);
// The program's own loop, once round. It waits that long for an event.
void run_loop(base::Milliseconds at_most);
// The same until the program's tasks have ended, and its dialogs have their sizes.
void settle();
// Does that, and inspects every window. Returns those that it has opened.
std::vector<pm::Ref<pm::Window>> act(const Action& action);
// Does that, and then everything in the new window, which it opens afresh whenever an action has closed it.
void explore(const Action& open);
// Does nothing if the command is grey.
void run_command(pm::Window& window, const std::string& id);

// scenes.cpp: the ways to the windows that no menu leads to in a new game.

// In the working folder, which is the game's home.
void lay_out_files();
// Something that makes a game worth keeping, and enables more of the menus.
void make_moves();
void play_scenes();
// The game can save nothing afterwards.
void fail_to_save();

}  // namespace walker
