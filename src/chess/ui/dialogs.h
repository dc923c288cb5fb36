#pragma once

#include <functional>

#include "chess/play/game_files.h"
#include "chess/records/setup_draft.h"
#include "chess/ui/piece_pictures.h"
#include "pm/windows/window.h"

namespace chess {

// `chosen` runs once the dialog has closed, unless it is cancelled.
void ask_for_promotion(pm::Window& owner, PiecePictures& pictures, Side side,
                       const std::function<void(Kind)>& chosen);

// `done` gets a legal position, once the dialog has closed.
void show_setup_dialog(pm::Window& owner, PiecePictures& pictures, SetupDraft& kept, const Position& position,
                       std::function<void(const Position&)> done);

// Side, level and clocks. Ok remembers them, and starts a game.
void ask_for_new_game(pm::Window& owner, Play& play);
// It is not open yet.
pm::Window& game_over_box(pm::Window& owner, Play& play, const std::function<void()>& review);

// For the shown move.
void ask_for_comment(pm::Window& owner, Play& play);
void ask_to_delete_line(pm::Window& owner, Play& play);
void ask_for_names(pm::Window& owner, Play& play);

enum class GameList { file, archive };
// Lists the games, and opens the one that the player chooses.
void choose_game(pm::Window& owner, GameFiles& files, const GameFiles::Games& games, GameList kind);
// The shown position and the whole record.
void ask_to_print(pm::Window& owner, const SavedGame& saved, PieceImages& pieces);

// Lets the player pick a UCI program, and makes it the engine.
void ask_for_engine(pm::Window& owner);

}  // namespace chess
