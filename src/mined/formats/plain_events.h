#pragma once

#include "mined/rules/replay.h"

namespace mined {

// The same game without the events that only we know: cancel, undo and redo; and in squares of 16 pixels. It
// ends on the same field. Without an undo, its time and clicks are the same too.
Replay with_plain_events(Replay replay);

}  // namespace mined
