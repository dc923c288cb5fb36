#pragma once

#include "mined/solver/hint.h"

// The one place that puts a proof into words, for hints, exercises and Practice alike.
namespace mined {

// The least effort of a chain that is too long to be told step by step.
constexpr int untold_effort = 100;

// Why a covered square is a mine (`risk` is 1) or safe (0). That must be provable, and so must every flag of
// the position, because the reason builds on them.
Hint reason_for(const Position& position, Square square, double risk, const base::Budget& budget = {});

}  // namespace mined
