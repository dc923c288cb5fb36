#pragma once

#include "klondike/ui/session.h"
#include "pm/controls/layout.h"

namespace klondike {

// The deal, the pass, the moves, the score and the time, as far as the rules need them.
void add_status_line(pm::Column& body, const Session& session);

}  // namespace klondike
