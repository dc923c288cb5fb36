#include "pm/platform/canvas.h"

#include <FL/Fl_PostScript.H>

#include "pm/platform/fltk.h"

namespace pm {

void fill(const Rect& area, Colour colour) {
    if (!area.empty()) fl_rectf(area.x, area.y, area.w, area.h, fltk_colour(colour));
}

void fill_all(const std::vector<Rect>& areas, Colour colour) {
    // One request to X is quickest, but it would pass by the clip and the queue of Cairo.
    if (FLTK_1_4 || is_printing()) {
        for (const Rect& area : areas) fill(area, colour);
        return;
    }
    std::vector<XRectangle> shown;
    shown.reserve(areas.size());
    for (const auto& [x, y, w, h] : areas) {
        // X counts in 16 bits, and a long text runs past that.
        if (std::abs(x) > 0x7000 || std::abs(y) > 0x7000) continue;
        shown.push_back({static_cast<short>(x), static_cast<short>(y), static_cast<unsigned short>(w),
                         static_cast<unsigned short>(h)});
    }
    fl_color(fltk_colour(colour));
    XFillRectangles(fl_display, fl_window, fl_gc, shown.data(), static_cast<int>(shown.size()));
}

void draw_line(const std::vector<Point>& points, int width, Colour colour) {
    fl_color(fltk_colour(colour));
    fl_line_style(FL_SOLID | FL_CAP_ROUND | FL_JOIN_ROUND, width);
    fl_begin_line();
    for (const Point point : points) fl_vertex(point.x, point.y);
    fl_end_line();
    fl_line_style(FL_SOLID);
}

bool is_printing() {
    return dynamic_cast<Fl_PostScript_File_Device*>(Fl_Surface_Device::surface()) != nullptr;
}

void draw_pixels(const desk::Image& pixels, Point corner, int fineness) {
    const int width = pixels.width();
    const int height = pixels.height();
    if (!is_printing()) return fl_draw_image(pixels.bytes(), corner.x, corner.y, width, height, 4);
    Fl_RGB_Image image(pixels.bytes(), width, height, 4);
#if FLTK_1_4
    image.scale(width / fineness, height / fineness, 0, 1);
    image.draw(corner.x, corner.y);
#else
    static_cast<Fl_PostScript_Graphics_Driver*>(fl_graphics_driver)
        ->draw_scaled(&image, corner.x, corner.y, width / fineness, height / fineness);
#endif
}

std::function<void(Point)> stamp_of(const desk::Image& image) {
    const auto kept = std::make_shared<Fl_RGB_Image>(image.bytes(), image.width(), image.height(), 4);
    return [kept](Point corner) { kept->draw(corner.x, corner.y); };
}

// FLTK's stack holds only nine clips, and controls nest deeper. So an inner clip takes the outer one's place.
Clip::Clip(const Rect& area) : nested_(fl_clip_region() != nullptr) {
    if (nested_) {
        outer_ = exposed_part({0, 0, 0x7FFF, 0x7FFF});
        fl_pop_clip();
    }
    const Rect inner = nested_ ? area.overlap(outer_) : area;
    fl_push_clip(inner.x, inner.y, inner.w, inner.h);
}

Clip::~Clip() {
    fl_pop_clip();
    if (nested_) fl_push_clip(outer_.x, outer_.y, outer_.w, outer_.h);
}

bool is_exposed(const Rect& area) {
    return fl_not_clipped(area.x, area.y, area.w, area.h) != 0;
}

Rect exposed_part(const Rect& area) {
    Rect part;
    fl_clip_box(area.x, area.y, area.w, area.h, part.x, part.y, part.w, part.h);
    return part;
}

Offscreen::Offscreen(Extent size)
    : size_(size), handle_(fl_create_offscreen(std::max(1, size.w), std::max(1, size.h))) {}

Offscreen::~Offscreen() {
    fl_delete_offscreen(handle_);
}

void Offscreen::draw_on(const std::function<void()>& paint) const {
    fl_begin_offscreen(handle_);
    paint();
    fl_end_offscreen();
}

void Offscreen::copy_to(const Rect& target, Point from) const {
    // Else the display answers every copy with an event.
    XSetGraphicsExposures(fl_display, fl_gc, False);
    if (!target.empty()) fl_copy_offscreen(target.x, target.y, target.w, target.h, handle_, from.x, from.y);
}

}  // namespace pm
