#pragma once

#include <cstdint>
#include <string>

#include "desk/image/image.h"
#include "pm/look.h"

namespace pm {

// Pixel art from bitmaps/, enlarged without smoothing.
class Sprite {
public:
    // Such as "mined/flag-13.png". It is read once. A missing or damaged file gives an empty sprite, and
    // one message.
    static const Sprite& named(const std::string& name);

    Extent size(int zoom = 1) const { return {image_.width() * zoom, image_.height() * zoom}; }
    std::span<const std::uint8_t> rgba() const {
        return {reinterpret_cast<const std::uint8_t*>(image_.pixels().data()), image_.pixels().size_bytes()};
    }

    // Centred in the area. Where the sprite is clear it paints `behind`, so it prints as it shows.
    void draw(const Rect& area, int zoom, Colour behind) const;

private:
    desk::Image image_;
};

}  // namespace pm
