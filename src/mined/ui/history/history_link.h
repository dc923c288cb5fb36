#pragma once

#include <functional>

#include "mined/records/history.h"

namespace mined {

// What a window on the history needs from the rest of the program.
struct HistoryLink {
    History history;
    std::function<void(const PastGame&)> watch;
    // Call it after changing the history: every such window then reads it again.
    std::function<void()> changed;
};

}  // namespace mined
