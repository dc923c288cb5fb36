#pragma once

#include <string_view>

#include "pm/core/look.h"

// The border and title bar of a window. The help's child windows wear them too.
namespace pm {

// Unscaled. A title bar's buttons are square.
constexpr int border_width = 4;
constexpr int title_height = 18;

enum class TitleSign { none, chevron, minimize, maximize, restore };

// Just inside the area.
void draw_border(const Rect& area, bool active);
void draw_dialog_border(const Rect& area, bool active);
// The part between the buttons.
void draw_title(const Rect& area, std::string_view title, bool active);
void draw_title_button(const Rect& area, TitleSign sign, bool pressed = false);

}  // namespace pm
