#pragma once

#include <functional>
#include <string>

#include "pm/platform/geometry.h"

namespace pm {

// Whatever `draw` draws, on the locale's paper at 96 pixels to the inch. It is given the size inside the
// margins, whose top left is (0, 0), and calls `next_page` before each page, the first too.
std::string postscript_of(
    const std::function<void(Extent size, const std::function<void()>& next_page)>& draw);

}  // namespace pm
