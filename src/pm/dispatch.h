#pragma once

class Fl_Window;

namespace pm {

// Takes FLTK's events before its own routing does, and sends them to the menus or the right window.
int dispatch(int event, Fl_Window* target);

}  // namespace pm
