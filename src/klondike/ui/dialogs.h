#pragma once

#include "klondike/ui/session.h"
#include "pm/windows/window.h"

namespace klondike {

void show_deal_dialog(pm::Window& owner, Session& session);
void show_statistics(pm::Window& owner, StatisticsFile& file);
pm::Window& show_win(pm::Window& owner, Session& session);

}  // namespace klondike
