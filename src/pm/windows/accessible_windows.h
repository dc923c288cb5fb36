#pragma once

#include "pm/platform/atspi/modules.h"

namespace pm {

// The open windows with their controls and menus, for a screen reader.
atspi::Toolkit accessible_toolkit();

}  // namespace pm
