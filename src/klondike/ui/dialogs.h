#pragma once

#include "klondike/play/play.h"
#include "pm/windows/window.h"

namespace klondike {

void show_deal_dialog(pm::Window& owner, Play& play);
void show_statistics(pm::Window& owner, const Play& play);
pm::Window& show_win(pm::Window& owner, Play& play);

}  // namespace klondike
