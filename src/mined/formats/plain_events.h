#pragma once

#include "mined/rules/replay.h"

namespace mined {

// The same game without the events that only we know: cancel, undo and redo. It ends on the same field.
// Without an undo, its time and clicks are the same too.
Replay with_plain_events(Replay replay);

// The same game in squares of 16 pixels. Each event stays on its square, or off the board.
Replay in_usual_squares(Replay replay);

}  // namespace mined
