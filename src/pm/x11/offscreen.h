#pragma once

#include <functional>

#include "pm/geometry.h"

namespace pm {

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
    unsigned long pixmap_;
};

}  // namespace pm
