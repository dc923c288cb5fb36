#pragma once

#include <memory>

#include "pm/platform/canvas.h"

namespace pm {

// An image ready for the screen, with its alpha. The first draw hands the pixels to the X server, and
// later ones cost only the area inside the clip. Copies share all that.
class Picture {
public:
    Picture() : Picture(desk::Image()) {}
    explicit Picture(desk::Image image) : image_(std::make_shared<desk::Image>(std::move(image))) {}

    void draw(int x, int y) const {
        if (!empty()) stamp_({x, y});
    }
    const desk::Image& image() const { return *image_; }
    int width() const { return image_->width(); }
    int height() const { return image_->height(); }
    bool empty() const { return image_->empty(); }

private:
    std::shared_ptr<const desk::Image> image_;
    std::function<void(Point)> stamp_ = stamp_of(*image_);
};

}  // namespace pm
