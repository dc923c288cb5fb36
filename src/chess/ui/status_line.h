#pragma once

#include "chess/ui/play.h"
#include "pm/layout.h"

namespace chess {

void add_status_line(pm::Column& column, const Play& play);

}  // namespace chess
