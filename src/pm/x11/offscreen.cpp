#include "pm/x11/offscreen.h"

#include <FL/Fl.H>
#include <FL/fl_draw.H>
#include <FL/x.H>

namespace pm {

Offscreen::Offscreen(Extent size)
    : size_(size), pixmap_(fl_create_offscreen(std::max(1, size.w), std::max(1, size.h))) {}

Offscreen::~Offscreen() {
    fl_delete_offscreen(pixmap_);
}

void Offscreen::draw_on(const std::function<void()>& paint) const {
    fl_begin_offscreen(pixmap_);
    paint();
    fl_end_offscreen();
}

void Offscreen::copy_to(const Rect& target, Point from) const {
    // Else the display answers every copy with an event.
    XSetGraphicsExposures(fl_display, fl_gc, False);
    if (!target.empty()) fl_copy_offscreen(target.x, target.y, target.w, target.h, pixmap_, from.x, from.y);
}

}  // namespace pm
