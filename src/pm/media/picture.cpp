#include "pm/media/picture.h"

#include "pm/platform/canvas.h"

namespace pm {

struct Picture::Shared {
    explicit Shared(desk::Image pixels) : image(std::move(pixels)) {}

    desk::Image image;
    std::function<void(Point)> stamp = stamp_of(
        {reinterpret_cast<const std::uint8_t*>(image.pixels().data()), {image.width(), image.height()}});
};

Picture::Picture(desk::Image image) : shared_(std::make_shared<Shared>(std::move(image))) {}

void Picture::draw(int x, int y) const {
    if (!empty()) shared_->stamp({x, y});
}

const desk::Image& Picture::image() const {
    static const desk::Image none;
    return shared_ ? shared_->image : none;
}

}  // namespace pm
