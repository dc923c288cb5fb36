#pragma once

namespace pm {

// From now on, takes FLTK's events before its own routing does, and sends them to the menus or the right
// window.
void start_dispatching();

}  // namespace pm
