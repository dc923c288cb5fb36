#pragma once

#include "pm/controls/layout.h"

namespace pm {

// The settings that every game's notebook offers: the scale, and the desktop's own frame. Their mnemonics
// are A, 1 to 4, and F.
void add_look_controls(Column& page);

}  // namespace pm
