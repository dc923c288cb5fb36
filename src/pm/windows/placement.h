#pragma once

#include <vector>

#include "pm/platform/geometry.h"

namespace pm {

// A place of that size in `room`: at `gap` from a side of `avoided`, or in a corner. It covers least of each
// of `vital` in turn, and then least of `avoided`.
Rect place_beside(Extent size, const Rect& room, const Rect& avoided, int gap, std::vector<Rect> vital);

}  // namespace pm
