#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "desk/colours.h"
#include "desk/image/image.h"
#include "pm/platform/geometry.h"

// Drawing on whatever is being painted now: a window, an Offscreen or a printed page.
namespace pm {

using desk::Colour;

void fill(const Rect& area, Colour colour);
// Much quicker than one by one.
void fill_all(const std::vector<Rect>& areas, Colour colour);
void draw_line(const std::vector<Point>& points, int width, Colour colour);

// Alpha is ignored. On paper, `fineness` of its pixels go to one each way.
void draw_pixels(const desk::Image& image, Point corner, int fineness = 1);
bool is_printing();

// Limits drawing while it lives.
class Clip {
public:
    explicit Clip(const Rect& area);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();

private:
    bool nested_;
    Rect outer_;
};

// Whether any of it is being drawn now.
bool is_exposed(const Rect& area);
// The box around the part of it that is being drawn now.
Rect exposed_part(const Rect& area);

// Draws the image with its alpha. The first call hands it to the display, and later ones cost only the area
// inside the clip. The image must outlive it.
std::function<void(Point corner)> stamp_of(const desk::Image& image);

// A picture kept by the display, so that copying from it is fast. Use it while painting.
class Offscreen {
public:
    explicit Offscreen(Extent size);
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;
    ~Offscreen();

    Extent size() const { return size_; }
    // Whatever `paint` draws lands here.
    void draw_on(const std::function<void()>& paint) const;
    void copy_to(const Rect& target, Point from = {}) const;

private:
    Extent size_;
    unsigned long handle_;
};

}  // namespace pm
