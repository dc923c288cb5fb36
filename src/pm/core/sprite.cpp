#include "pm/core/sprite.h"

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
    desk::Image enlarged(box.w, box.h, desk::opaque(static_cast<int>(behind)));
    for (int y = 0; y < box.h; ++y) {
        for (int x = 0; x < box.w; ++x)
            enlarged.at(x, y) = over(image_.at(x / zoom, y / zoom), enlarged.at(x, y));
    }
    draw_pixels(enlarged, box.corner());
}

const Sprite& program_icon(int side) {
    return Sprite::named(program().product.game + "/icon-" + std::to_string(side) + ".png");
}

}  // namespace pm
