#pragma once

#include "desk/play/play.h"
#include "pm/windows/window.h"

namespace pm {

// How a saved game looks in the list.
struct GamePreview {
    static constexpr Extent picture_size{96, 64};  // unscaled

    std::string title;
    std::string progress;
    std::function<void(const Rect& area)> paint;
};
using Previewer = std::function<GamePreview(const base::XmlElement& root)>;

// Lets the player go on with another saved game, or delete one.
void show_unfinished_games(Window& owner, desk::Play& play, std::vector<desk::Record> games,
                           Previewer previewer);

// Offers the ways to leave while a game is not saved. Each of them ends in `exit`.
Window& ask_about_unsaved_games(Window& owner, desk::Play& play, std::function<void()> try_again,
                                const std::function<void()>& exit);

}  // namespace pm
