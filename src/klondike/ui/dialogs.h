#pragma once

#include "klondike/ui/deck.h"
#include "klondike/ui/session.h"
#include "pm/dialogs/notebook.h"
#include "pm/media/background.h"

namespace klondike {

void show_deal_dialog(pm::Window& owner, Session& session);
void show_statistics(pm::Window& owner, StatisticsFile& file);
pm::Window& show_win(pm::Window& owner, Session& session);

// In the order of their tabs.
enum class SettingsPage { play, faces, backs, background, sound, look };
// It is not open yet.
pm::Notebook& make_settings(pm::Window& owner, Deck& deck, pm::Background& background, desk::Sounds& sounds);

}  // namespace klondike
