#pragma once

#include <optional>

#include "base/budget.h"
#include "mined/rules/board.h"

namespace mined {

// A board that can be cleared from `first` without a guess. The first square is blank unless the board is
// too full for that. Nothing if none turns up within the budget: the board is too dense. The same seed and
// budget give the same answer.
std::optional<Board> no_guess_board(Size size, Square first, base::Rng& rng, base::Budget budget = {});

}  // namespace mined
