#pragma once

#include "pm/controls/control.h"
#include "pm/platform/accessible.h"

namespace pm {

// What the control says of itself, with all that the toolkit knows of it. The controls inside follow its own
// parts.
Accessible accessible_tree(Control& control);

}  // namespace pm
