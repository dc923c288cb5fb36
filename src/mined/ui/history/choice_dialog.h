#pragma once

#include "mined/records/statistics.h"
#include "pm/windows/window.h"

namespace mined {

// Asks which games the statistics are to count.
void ask_for_choice(pm::Window& owner, const GameChoice& present,
                    const std::function<void(const GameChoice&)>& take);

}  // namespace mined
