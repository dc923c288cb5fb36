#pragma once

#include "desk/image/image.h"

namespace desk {

// Settings store these numbers.
enum class Placing { tiled, centred, scaled };

// An opaque picture of that size: the colour, and the bitmap over it.
Image wallpaper(const Image& bitmap, Placing placing, Rgba colour, int width, int height);

// Only as much of the bitmap as a wallpaper of up to that size can show.
Image trimmed_for_wallpaper(Image bitmap, Placing placing, int width, int height);

}  // namespace desk
