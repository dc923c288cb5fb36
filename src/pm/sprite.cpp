#include "pm/sprite.h"

#include <FL/Fl.H>
#include <FL/fl_draw.H>

#include <array>
#include <map>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "desk/image/png.h"
#include "pm/application.h"

namespace pm {
namespace {

desk::Image read_shipped_picture(const std::string& name) {
    const std::string path = base::shipped_file("bitmaps/" + name);
    // One message then serves for all the pictures of a missing folder.
    if (!base::exists(path)) base::list_folder(base::folder_of(path));
    return base::naming_file(path,
                             [&] { return desk::decode_png(base::read_file(path, 64 * base::mebibyte)); });
}

}  // namespace

const Sprite& Sprite::named(const std::string& name) {
    static std::map<std::string, Sprite> sprites;
    const auto [found, is_new] = sprites.try_emplace(name);
    Sprite& sprite = found->second;
    try {
        if (is_new) sprite.image_ = read_shipped_picture(name);
    } catch (const base::Error& error) {
        app().storage().tell_once(error.what());
    }
    return sprite;
}

void Sprite::draw(const Rect& area, int zoom, Colour behind) const {
    const Rect box = area.centred(size(zoom));
    if (box.empty()) return;
    std::array<std::uint8_t, 3> back{};
    Fl::get_color(behind, back[0], back[1], back[2]);
    std::vector<std::uint8_t> pixels;
    pixels.reserve(static_cast<std::size_t>(box.w * box.h) * 3);
    for (int y = 0; y < box.h; ++y) {
        for (int x = 0; x < box.w; ++x) {
            const std::uint8_t* source = rgba().data() + 4 * (y / zoom * image_.width() + x / zoom);
            for (std::size_t channel = 0; channel < 3; ++channel) {
                pixels.push_back(static_cast<std::uint8_t>(
                    (source[channel] * source[3] + back[channel] * (255 - source[3])) / 255));
            }
        }
    }
    fl_draw_image(pixels.data(), box.x, box.y, box.w, box.h);
}

}  // namespace pm
