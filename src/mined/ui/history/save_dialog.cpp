#include "mined/ui/history/save_dialog.h"

#include "pm/dialogs/file_dialog.h"

namespace mined {

void save_game_as(pm::Window& owner, std::function<GameFile()> file, std::function<void()> saved) {
    pm::choose_file(owner,
                    {.title = "Save Replay or Board",
                     .endings = {".rawvf", ".mbf", ".abf", ".txt"},
                     .suggestion = "game.rawvf",
                     .saving = true},
                    [file = std::move(file), saved = std::move(saved)](const std::string& path) {
                        save_game_file(path, file());
                        if (saved) saved();
                    });
}

}  // namespace mined
