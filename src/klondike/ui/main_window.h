#pragma once

#include <optional>

namespace klondike {

// Opens the window and runs until it closes. Returns the exit status.
int play(std::optional<int> deal, int scale);

}  // namespace klondike
