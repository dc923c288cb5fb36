#pragma once

#include "pm/help/help.h"

namespace mined {

// Draws the help book's diagrams. docs/help-format.md lists their signs.
pm::DiagramPainter diagram_painter();

}  // namespace mined
