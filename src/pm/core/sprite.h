#pragma once

#include <cstdint>
#include <string>

#include "desk/image/image.h"
#include "pm/core/look.h"

namespace pm {

// Pixel art from bitmaps/, enlarged without smoothing.
class Sprite {
public:
    // Such as "mined/flag-13.png". It is read once. A missing or damaged file gives an empty sprite, and
    // one message.
    static const Sprite& named(const std::string& name);

    Extent size(int zoom = 1) const { return {image_.width() * zoom, image_.height() * zoom}; }
    const desk::Image& image() const { return image_; }

    // Centred in the area. Where the sprite is clear it paints `behind`, so it prints as it shows.
    void draw(const Rect& area, int zoom, Colour behind) const;

private:
    desk::Image image_;
};

// 16 or 32.
const Sprite& program_icon(int side);

}  // namespace pm
