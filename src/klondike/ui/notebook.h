#pragma once

#include "desk/media/sounds.h"
#include "klondike/ui/deck.h"
#include "pm/dialogs/notebook.h"

namespace klondike {

// Their places among the tabs.
constexpr int faces_page = 1;
constexpr int backs_page = 2;

void fill_notebook(pm::Notebook& notebook, Deck& deck, pm::Background& background, desk::Sounds& sounds);

}  // namespace klondike
