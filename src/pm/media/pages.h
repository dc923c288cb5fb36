#pragma once

#include <functional>
#include <string>

#include "desk/media/sounds.h"
#include "pm/controls/control.h"
#include "pm/media/background.h"
#include "pm/windows/window.h"

// The notebook pages that Klondike and Chess share. Each function fills a page; what it is given must
// outlive that. Their topics are in help/common-media.xml.
namespace pm {

// The page's topic is "background-page".
void fill_background_page(Control& page, Background& background);

// The page's topic is "sound-page".
void fill_sound_page(Control& page, desk::Sounds& sounds);

struct SetChoice {
    base::TextSetting setting;
    desk::SetKind kind;
    std::string default_name;  // such as "Standard deck"
    // Paints some pictures of the set that the game now uses. The area is about 300 by 110, times the scale.
    std::function<void(const Rect& area)> paint_preview;
    // A new number whenever something other than the set changes that preview.
    std::function<int()> look_version = [] { return 0; };
};

// The set's name, a preview, and buttons to choose another. It takes drops.
// The page's topic is "set-page", or one of the game's own.
void fill_set_page(Control& page, desk::OwnFiles& files, const SetChoice& choice);

// Takes files that are dropped anywhere on a notebook's page.
void take_drops(Control& page, const base::FileWork& take);

// Asks for a BMP, PNG or JPEG file.
void ask_for_picture(Window& owner, const std::string& title, const base::FileWork& chosen);

}  // namespace pm
