#pragma once

#include "pm/controls/layout.h"

// A game's windows speak the language of its settings, or else the desktop's. Its commands always speak the
// desktop's.
namespace pm {

// Once, before any window is made. If no font has the language's letters, it is English.
void use_chosen_language();

void add_language_choice(Column& page);

}  // namespace pm
