#pragma once

#include "mined/play/scorekeeper.h"
#include "mined/records/statistics.h"
#include "pm/windows/window.h"

namespace mined {

// Asks which games the statistics are to count.
void ask_for_choice(pm::Window& owner, const Scorekeeper& keeper, const GameChoice& present,
                    const std::function<void(const GameChoice&)>& take);

// Asks which names on imported games are the player's own, and stores the answer.
void ask_for_own_names(pm::Window& owner, const Scorekeeper& keeper);

}  // namespace mined
