#include "desk/image/image.h"

#include <algorithm>

#include "base/error.h"
#include "base/words.h"

namespace desk {

PictureSize checked_size(std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) {
        throw base::Error(
            tr("a picture cannot be {width} by {height} pixels", {{"width", width}, {"height", height}}));
    }
    if (width > max_picture_side || height > max_picture_side) {
        throw base::Error(tr("the picture is {width} by {height} pixels, and the limit is {limit} a side",
                             {{"width", width}, {"height", height}, {"limit", max_picture_side}}));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Image::Image(int width, int height, Rgba fill)
    : width_(std::max(width, 0)),
      height_(std::max(height, 0)),
      pixels_(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_), fill) {}

void Image::draw(const Image& top, int x, int y) {
    const int right = std::min(width_, x + top.width());
    const int bottom = std::min(height_, y + top.height());
    for (int row = std::max(y, 0); row < bottom; ++row) {
        for (int column = std::max(x, 0); column < right; ++column) {
            at(column, row) = over(top.at(column - x, row - y), at(column, row));
        }
    }
}

Rgba over(Rgba top, Rgba bottom) {
    if (top.alpha == 0) return bottom;
    if (top.alpha == 255 || bottom.alpha == 0) return top;
    const int upper = top.alpha * 255;
    const int lower = bottom.alpha * (255 - top.alpha);
    const int both = upper + lower;
    const auto mix = [&](int above, int below) {
        return static_cast<std::uint8_t>((above * upper + below * lower + both / 2) / both);
    };
    return {mix(top.red, bottom.red), mix(top.green, bottom.green), mix(top.blue, bottom.blue),
            static_cast<std::uint8_t>((both + 127) / 255)};
}

Image cropped(const Image& image, int x, int y, int width, int height) {
    Image part(width, height);
    part.draw(image, -x, -y);
    return part;
}

Image dimmed(Image image, float brightness) {
    if (brightness >= 1) return image;
    for (Rgba& pixel : image.pixels()) {
        for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue})
            *channel = static_cast<std::uint8_t>(static_cast<float>(*channel) * brightness);
    }
    return image;
}

Image upside_down(Image image) {
    std::ranges::reverse(image.pixels());
    return image;
}

Image without_colour(Image image, Rgba colour) {
    std::ranges::replace(image.pixels(), colour, Rgba{});
    return image;
}

}  // namespace desk
