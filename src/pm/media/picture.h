#pragma once

#include <memory>

#include "desk/image/image.h"

namespace pm {

// An image ready for the screen, with its alpha. The first draw hands the pixels to the X server, and
// later ones cost only the area inside the clip. Copies share all that.
class Picture {
public:
    Picture() = default;
    explicit Picture(desk::Image image);

    void draw(int x, int y) const;

    const desk::Image& image() const;
    int width() const { return image().width(); }
    int height() const { return image().height(); }
    bool empty() const { return image().empty(); }

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

}  // namespace pm
