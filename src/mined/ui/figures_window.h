#pragma once

#include "mined/play/play.h"
#include "pm/windows/window.h"

namespace mined {

// The Game stats window, beside the main one.
pm::Window& open_figures_window(pm::Window& owner, const Play& play);

}  // namespace mined
