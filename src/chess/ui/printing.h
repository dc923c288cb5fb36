#pragma once

#include "chess/rules/game.h"
#include "chess/view/piece_images.h"
#include "pm/dialogs/print.h"
#include "pm/help/help.h"

// Diagrams, on paper and in the help. The pieces must outlive what is returned.
namespace chess {

// The shown position and the whole record.
pm::PrintJob game_print_job(const Game& game, bool flipped, PieceImages& pieces);

pm::FigurePainter diagram_painter(PieceImages& pieces);

}  // namespace chess
