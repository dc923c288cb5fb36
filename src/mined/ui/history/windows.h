#pragma once

#include "mined/records/statistics.h"
#include "mined/ui/game_files.h"

// The windows and dialogs about past games. Those that show the history keep up with its changes.
namespace mined {

// Each starts at that level and those rules.
pm::Window& open_statistics(pm::Window& middle_of, GameFiles& files, const ScoreTable& table);
pm::Window& open_high_scores(pm::Window& owner, GameFiles& files, const ScoreTable& table);

// It starts playing. `name` goes into the title. Throws a base::Error if the board does not fit the screen.
pm::Window& open_replay(pm::Window& middle_of, GameFiles& files, const std::string& name, GameFile file);

// `paths` are files and folders.
void open_import(pm::Window& owner, const Scorekeeper& keeper, std::vector<std::string> paths);

// Asks which games the statistics are to count.
void ask_for_choice(pm::Window& owner, const Scorekeeper& keeper, const GameChoice& present,
                    const std::function<void(const GameChoice&)>& take);
// Asks which names on imported games are the player's own, and stores the answer.
void ask_for_own_names(pm::Window& owner, const Scorekeeper& keeper);

}  // namespace mined
