#include "desk/media/wallpaper.h"

#include <algorithm>

namespace desk {

Image wallpaper(const Image& bitmap, Placing placing, Rgba colour, int width, int height) {
    Image paper(width, height, colour);
    if (bitmap.empty()) return paper;
    if (placing == Placing::scaled) {
        paper.draw(covering(bitmap, width, height), 0, 0);
    } else if (placing == Placing::centred) {
        paper.draw(bitmap, width / 2 - bitmap.width() / 2, height / 2 - bitmap.height() / 2);
    } else {
        for (int y = 0; y < height; y += bitmap.height()) {
            for (int x = 0; x < width; x += bitmap.width()) paper.draw(bitmap, x, y);
        }
    }
    return paper;
}

Image trimmed_for_wallpaper(Image bitmap, Placing placing, int width, int height) {
    if (placing == Placing::scaled) {
        const double factor = std::max(1.0 * width / bitmap.width(), 1.0 * height / bitmap.height());
        if (factor >= 1) return bitmap;
        return scaled(bitmap, std::max(width, static_cast<int>(bitmap.width() * factor)),
                      std::max(height, static_cast<int>(bitmap.height() * factor)));
    }
    // One more, because the middle of an even length is not a pixel.
    const int kept_width = std::min(width + 1, bitmap.width());
    const int kept_height = std::min(height + 1, bitmap.height());
    if (placing == Placing::tiled) return cropped(bitmap, 0, 0, kept_width, kept_height);
    return cropped(bitmap, bitmap.width() / 2 - kept_width / 2, bitmap.height() / 2 - kept_height / 2,
                   kept_width, kept_height);
}

}  // namespace desk
