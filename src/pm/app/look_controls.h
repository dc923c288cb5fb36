#pragma once

#include "pm/controls/layout.h"

namespace pm {

// The settings that every game's notebook offers: the scheme, the scale, the desktop's own frame and the
// language. Their mnemonics are 9, T, I, A, 1 to 4, and F.
void add_look_controls(Column& page);

}  // namespace pm
