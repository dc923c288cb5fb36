#pragma once

#include <vector>

#include "pm/platform/geometry.h"

namespace pm {

// A place of that size in `room`: at `gap` from a side of `avoided`, or in a corner. It covers least of each
// of `vital` in turn, then least of `avoided`, and then least of `spared`, which it may stand beside too.
Rect place_beside(Extent size, const Rect& room, const Rect& avoided, int gap, std::vector<Rect> vital,
                  const Rect& spared = {});

// Moved off `spared` by the shortest way that `room` allows. If there is none, it stays.
Rect slid_off(const Rect& place, const Rect& room, const Rect& spared, int gap);

}  // namespace pm
