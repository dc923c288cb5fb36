#pragma once

#include <optional>

#include "base/budget.h"
#include "mined/rules/board.h"
#include "mined/rules/grade.h"

namespace mined {

// A board that can be cleared from `first` without a guess. The first square is blank unless the board is
// too full for that. Nothing if none turns up within the budget: the board is too dense, or cannot have that
// grade. The same seed and budget give the same answer.
std::optional<Board> no_guess_board(Size size, Square first, Grade grade, base::Rng& rng,
                                    base::Budget budget = {});

// All that decides the board of a new game.
struct Deal {
    Size size;
    Square first;
    FirstSquare promise = FirstSquare::safe;
    Grade grade = Grade::any;
    std::uint64_t seed = 0;
    bool leaves_work = false;  // Boards that the first click clears are passed over.

    // Only a no-guess board can fail, or take long.
    std::optional<Board> board(const std::stop_token& stop = {}) const;
};

}  // namespace mined
