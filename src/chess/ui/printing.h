#pragma once

#include "chess/rules/game.h"
#include "chess/view/piece_images.h"
#include "pm/dialogs/print.h"

namespace chess {

// The shown position and the whole record. The pieces must outlive the job.
pm::PrintJob game_print_job(const Game& game, bool flipped, PieceImages& pieces);

}  // namespace chess
