#include "pm/media/picture.h"

#include <FL/Fl_Image.H>

namespace pm {

struct Picture::Shared {
    explicit Shared(desk::Image pixels) : image(std::move(pixels)) {}

    desk::Image image;
    Fl_RGB_Image on_screen{reinterpret_cast<const uchar*>(image.pixels().data()), image.width(),
                           image.height(), sizeof(desk::Rgba)};
};

Picture::Picture(desk::Image image) : shared_(std::make_shared<Shared>(std::move(image))) {}

void Picture::draw(int x, int y) const {
    if (!empty()) shared_->on_screen.draw(x, y);
}

const desk::Image& Picture::image() const {
    static const desk::Image none;
    return shared_ ? shared_->image : none;
}

}  // namespace pm
