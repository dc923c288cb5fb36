#pragma once

#include <map>
#include <ostream>

#include "base/files.h"
#include "support/running.h"

namespace soak {

class Copy;

// Under the home.
inline const std::string config_folder = ".config/mined-game/";
inline const std::string data_folder = ".local/share/mined-game/";
inline const std::string state_folder = ".local/state/mined-game/";

// An on-or-off setting, and the keys that turn it over.
struct Switch {
    const char* setting;
    std::string keys;
};

// The shortest way to a finished game in one of the programs.
struct Game {
    const char* program;
    std::string title;
    const char* settings_file;
    Switch first;
    Switch second;
    // Starts the program, and returns when a new game is saved that lacks only its end.
    void (*begin)(Copy& copy);
    // These keys end that game; after `resuming`, in a program that has just started. If it has not resumed
    // the game, they end none.
    std::string ending;
    std::string resuming;
    // What the player must press to have it recorded.
    std::string recording;
    int (*recorded)(const Copy& copy);

    std::string records_folder() const { return state_folder + base::stem_of(settings_file) + "/"; }
};

inline std::ostream& operator<<(std::ostream& stream, const Game& game) {
    return stream << game.program;
}

std::vector<Game> games();
int count_in(const std::string& text, const std::string& part);

using SettingValues = std::map<std::string, std::string>;

// One copy of a program, and what is stored in its home.
class Copy : public test::Running {
public:
    // It is not running yet.
    Copy(const Game& played, test::Desktop& screen);

    // Makes that folder its home, with known settings.
    void move_into(const std::string& folder);
    std::string in_home(const std::string& name) const { return environment.at("HOME") + "/" + name; }
    void begin_game() { game.begin(*this); }
    // Waits until a saved game has this in its text.
    void wait_for_save(const std::string& text) const;
    // All at once, on a hurried desktop.
    void press(const std::string& keys) const;
    // Presses those keys and then Exit, and waits for that. Returns what the program has complained of.
    std::string exit_after(const std::string& keys);

    int recorded() const { return game.recorded(*this); }
    // Without those that the program sets by itself, such as the window's place.
    SettingValues settings() const;

    const Game& game;
};

}  // namespace soak
