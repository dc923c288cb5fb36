#pragma once

#include <memory>

#include "chess/ui/play.h"
#include "pm/windows/window.h"

namespace chess {

// Brings games into the window and out of it: files and the clipboard, with the questions that they raise.
class GameFiles {
public:
    GameFiles(pm::Window& window, Play& play) : window_(window), play_(play) {}

    // Asks first, if that would drop an unfinished game, or changes to a file's game.
    void replace_game(const std::function<void()>& replace);

    void ask_to_open();
    // A large file is read off the interface thread.
    void open(const std::string& path);
    // Offers a choice if there are several.
    void open_among(const std::shared_ptr<const PgnFile>& games, bool is_file);
    void paste();

    void save();
    void ask_to_save();

private:
    void save_in(const std::string& path);
    void write(const PgnFile& file, int index);

    pm::Window& window_;
    Play& play_;
    base::Task reading_{base::Scope(pm::program().loop)};
};

}  // namespace chess
