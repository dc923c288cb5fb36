#pragma once

#include "mined/rules/board.h"
#include "mined/solver/hint.h"

namespace mined {

// For a loss by clearing around `number`, which only a wrong flag brings about. It names that flag, and says
// whether the player could have known. The proof is about the flag.
Verdict judge_chord(const Position& before, const Board& board, Square number,
                    const base::Budget& budget = {});

}  // namespace mined
