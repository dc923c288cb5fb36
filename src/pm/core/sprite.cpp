#include "pm/core/sprite.h"

#include <array>
#include <map>

#include "base/error.h"
#include "desk/image/shipped_picture.h"
#include "pm/core/program.h"

namespace pm {

const Sprite& Sprite::named(const std::string& name) {
    static std::map<std::string, Sprite> sprites;
    const auto [found, is_new] = sprites.try_emplace(name);
    Sprite& sprite = found->second;
    try {
        if (is_new) sprite.image_ = desk::read_shipped_picture(shipped_bitmap(name));
    } catch (const base::Error& error) {
        program().storage.tell_once(error.what());
    }
    return sprite;
}

void Sprite::draw(const Rect& area, int zoom, Colour behind) const {
    const Rect box = area.centred(size(zoom));
    if (box.empty()) return;
    const std::array back{behind >> 16, behind >> 8 & 0xFF, behind & 0xFF};
    std::vector<std::uint8_t> pixels;
    pixels.reserve(static_cast<std::size_t>(box.w * box.h) * 4);
    for (int y = 0; y < box.h; ++y) {
        for (int x = 0; x < box.w; ++x) {
            const std::uint8_t* source = this->pixels().rgba + 4 * (y / zoom * image_.width() + x / zoom);
            for (std::size_t channel = 0; channel < 3; ++channel) {
                pixels.push_back(static_cast<std::uint8_t>(
                    (source[channel] * source[3] + back[channel] * (255U - source[3])) / 255));
            }
            pixels.push_back(255);
        }
    }
    draw_pixels({pixels.data(), box.extent()}, {box.x, box.y});
}

const Sprite& program_icon(int side) {
    return Sprite::named(program().product.game + "/icon-" + std::to_string(side) + ".png");
}

}  // namespace pm
