#pragma once

#include "chess/ui/play.h"
#include "pm/controls/layout.h"

namespace chess {

void add_status_line(pm::Column& column, const Play& play);

}  // namespace chess
