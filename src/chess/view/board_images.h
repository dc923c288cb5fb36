#pragma once

#include "chess/view/projection.h"
#include "desk/image/image.h"

namespace chess {

// The empty board, to be laid on the table at board_box().
desk::Image board_image(const Projection& projection, desk::Rgba light, desk::Rgba dark);

// In the order of painting. Each has a shape of its own as well as a colour.
enum class Mark { last_move, check, hint, chosen, step, capture, landing, cursor };
constexpr int mark_count = 8;

// To be laid on the board at square_box().
desk::Image mark_image(const Projection& projection, Square square, Mark mark);
// To be laid on the board at board_box().
desk::Image arrow_image(const Projection& projection, Square from, Square to);

}  // namespace chess
