#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pm/look.h"

namespace pm {

// Pixel art from bitmaps/, enlarged without smoothing.
class Sprite {
public:
    // Such as "mined/flag-13.png". It is read once. A missing or damaged file gives an empty sprite, and
    // one message.
    static const Sprite& named(const std::string& name);

    Extent size() const { return size_; }
    Extent size(int zoom) const { return {size_.w * zoom, size_.h * zoom}; }
    const std::vector<std::uint8_t>& rgba() const { return rgba_; }

    // Centred in the area. Where the sprite is clear it paints `behind`, so it prints as it shows.
    void draw(const Rect& area, int zoom, Colour behind) const;

private:
    Extent size_;
    std::vector<std::uint8_t> rgba_;
};

}  // namespace pm
