#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace desk {

// One pixel. The colour is not multiplied by the alpha.
struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    bool operator==(const Rgba&) const = default;
};

// From 0xRRGGBB, which is how settings hold a colour.
constexpr Rgba opaque(int rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
}

constexpr int max_picture_side = 8192;

struct PictureSize {
    int width = 0;
    int height = 0;
};

// Refuses a size that is empty or past the limit.
PictureSize checked_size(std::int64_t width, std::int64_t height);

// A picture in memory, top row first.
class Image {
public:
    Image() = default;
    Image(int width, int height, Rgba fill = {});

    int width() const { return width_; }
    int height() const { return height_; }
    bool empty() const { return pixels_.empty(); }

    Rgba& at(int x, int y) { return pixels_[index(x, y)]; }
    const Rgba& at(int x, int y) const { return pixels_[index(x, y)]; }
    std::span<Rgba> pixels() { return pixels_; }
    std::span<const Rgba> pixels() const { return pixels_; }
    const std::uint8_t* bytes() const { return reinterpret_cast<const std::uint8_t*>(pixels_.data()); }

    // Lays `top` over this picture, with its corner at x, y. What falls outside is left out.
    void draw(const Image& top, int x, int y);

    bool operator==(const Image&) const = default;

private:
    std::size_t index(int x, int y) const { return static_cast<std::size_t>(std::ptrdiff_t{y} * width_ + x); }

    int width_ = 0;
    int height_ = 0;
    std::vector<Rgba> pixels_;
};

Rgba over(Rgba top, Rgba bottom);

enum class Scaling {
    smooth,  // for photographs and drawings
    crisp,   // for pixel art: an enlarged pixel stays a square
};

// The colour of transparent pixels never bleeds into their neighbours.
Image scaled(const Image& image, int width, int height, Scaling scaling = Scaling::smooth);
// As large as fits, in its own proportions.
Image fitted(const Image& image, int width, int height, Scaling scaling = Scaling::smooth);
// Exactly that size, in its own proportions: the middle is kept and the rest cut off.
Image covering(const Image& image, int width, int height, Scaling scaling = Scaling::smooth);

// What lies outside the picture is transparent.
Image cropped(const Image& image, int x, int y, int width, int height);
// `brightness` is from 0 to 1.
Image dimmed(Image image, float brightness);
Image upside_down(Image image);
// Every pixel of that colour becomes transparent.
Image without_colour(Image image, Rgba colour);

}  // namespace desk
