#pragma once

#include "chess/rules/position.h"
#include "chess/view/piece_images.h"
#include "pm/help/help.h"

namespace chess {

// The whole board, as seen from that side.
std::string diagram_rows(const Position& position, Side near);
// On the screen or on paper. `rows` are the lines that diagram() takes.
void paint_diagram(PieceImages& pieces, const std::string& rows, pm::Point corner, int square_size);

// For the diagrams of the help. The pieces must outlive it.
pm::DiagramPainter diagram_painter(PieceImages& pieces);

}  // namespace chess
