#pragma once

#include <functional>

#include "chess/ui/board_control.h"
#include "chess/ui/play.h"
#include "pm/media/background.h"
#include "pm/window.h"

namespace chess {

// `chosen` runs once the dialog has closed, unless it is cancelled.
void ask_for_promotion(pm::Window& owner, PiecePictures& pictures, Side side,
                       const std::function<void(Kind)>& chosen);

void show_setup_dialog(pm::Window& owner, PiecePictures& pictures, const Position& position,
                       std::function<void(const Position&)> done);

void ask_for_engine(pm::Window& owner);

enum class SettingsPage { play, view, pieces, colours, background, sound };

struct NotebookParts {
    Play& play;
    PiecePictures& pictures;
    pm::Background& background;
    desk::Sounds& sounds;
};
// Opens the notebook, or brings it to the front.
void show_settings(pm::Window& owner, const NotebookParts& parts, std::optional<SettingsPage> page);

}  // namespace chess
