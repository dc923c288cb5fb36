#pragma once

#include <FL/Fl_Window.H>
#include <memory>
#include <vector>

#include "pm/x11/offscreen.h"

namespace pm {

// Paints only what was marked, off the screen, and then shows only that. FLTK's own double buffer swaps
// the whole window for every change.
class BufferedWindow : public Fl_Window {
public:
    BufferedWindow();

    Rect on_screen() const { return {x(), y(), w(), h()}; }
    void repaint(const Rect& area);
    void repaint() { repaint({0, 0, w(), h()}); }

protected:
    virtual void paint() = 0;

private:
    void draw() override;

    std::unique_ptr<Offscreen> buffer_;
    std::vector<Rect> stale_;
};

}  // namespace pm
