#pragma once

#include <functional>

#include "mined/rules/size.h"
#include "pm/windows/window.h"

namespace mined {

// `largest` gives the most columns and rows on offer.
void ask_for_custom_size(pm::Window& owner, Size largest, std::function<void(Size)> chosen);

}  // namespace mined
